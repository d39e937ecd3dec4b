import { setTimeout as sleep } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import type { Hono, MiddlewareHandler } from "hono";
import { z } from "zod";

const faultSchema = z.strictObject({
  method: z.string().optional(),
  /** Matches every request whose path starts with this. */
  path: z.string().default("/"),
  /** `before` keeps the request from its route. `after` lets it commit, then spoils or delays the reply. */
  when: z.enum(["before", "after"]).default("before"),
  /** Matching requests to let through first. */
  skip: z.int().min(0).default(0),
  /** Requests to affect. `null` means until the faults are cleared. */
  times: z.int().min(1).nullable().default(1),
  /** Alone, this only slows the request down. */
  delayMs: z.int().min(0).max(120_000).default(0),
  /** Closes the connection with no reply. */
  drop: z.boolean().default(false),
  status: z.int().min(200).max(599).optional(),
  headers: z.record(z.string(), z.string()).optional(),
  /** A string is sent as it is, anything else as JSON. The default is the provider's error shape. */
  body: z.unknown().optional(),
});

export type Fault = z.input<typeof faultSchema>;
type ScriptedFault = z.output<typeof faultSchema>;

/** Adds the faults' controls, and gives the middleware that applies to each request the oldest fault that matches it. */
export function addFaults(
  app: Hono,
  errorBody: (status: number, message: string) => unknown,
): MiddlewareHandler<{ Bindings: HttpBindings }> {
  const script: ScriptedFault[] = [];
  const held = new Set<AbortController>();
  app.post("/_sim/faults", async (c) => c.json({ scripted: script.push(faultSchema.parse(await c.req.json())) }));
  app.delete("/_sim/faults", (c) => c.json({ cleared: script.splice(0).length }));
  app.post("/_sim/release", (c) => {
    for (const hold of held) hold.abort();
    return c.json({});
  });
  return async (c, next) => {
    const fault = takeFault(script, c.req.method, c.req.path);
    if (!fault) return next();
    if (fault.when === "after") await next();
    if (fault.delayMs > 0) {
      const hold = new AbortController();
      held.add(hold);
      await sleep(fault.delayMs, undefined, { ref: false, signal: hold.signal }).catch(() => {});
      held.delete(hold);
    }
    if (!fault.drop && fault.status === undefined) return fault.when === "before" ? next() : undefined;

    if (fault.drop) c.env.incoming.socket.destroy();
    const status = fault.status ?? 500;
    const body = fault.body ?? errorBody(status, "Scripted fault");
    c.res = undefined;
    c.res = new Response(typeof body === "string" ? body : JSON.stringify(body), {
      status,
      headers: { "content-type": "application/json", ...fault.headers },
    });
  };
}

function takeFault(script: ScriptedFault[], method: string, path: string): ScriptedFault | undefined {
  for (const [index, fault] of script.entries()) {
    if ((fault.method ?? method) !== method || !path.startsWith(fault.path)) continue;
    if (fault.skip-- > 0) continue;
    if (fault.times !== null && --fault.times === 0) script.splice(index, 1);
    return fault;
  }
  return undefined;
}
