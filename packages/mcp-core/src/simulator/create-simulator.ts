import { Hono } from "hono";
import { except } from "hono/combine";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { addFaults } from "./faults.ts";
import { addRequestLog } from "./request-log.ts";

export interface SimulatorClock {
  /** Epoch milliseconds: real time plus whatever `POST /_sim/clock` has added. */
  now(): number;
}

export interface Simulator {
  /** Add the provider's routes here, and further controls under `/_sim/`. */
  app: Hono;
  clock: SimulatorClock;
}

/**
 * The frame of a provider simulator, with the controls that all of them share:
 *
 * | Route | Does |
 * |---|---|
 * | `GET /_sim/identity` | `{ simulator: name }`, which sandbox mode requires |
 * | `POST`, `DELETE /_sim/faults` | Scripts one `Fault`; clears all |
 * | `POST /_sim/release` | Ends the delay of every request that a fault is holding |
 * | `POST /_sim/clock` | `{ advanceMs }` |
 * | `GET`, `DELETE /_sim/requests` | The provider requests seen; forgets them |
 *
 * A route refuses a request by throwing Hono's `HTTPException` or letting a zod `parse` fail (400).
 */
export function createSimulator(options: {
  /** The name of the app that it serves. */
  name: string;
  /** The provider's error shape. */
  errorBody(status: number, message: string): unknown;
}): Simulator {
  const app = new Hono();
  let offsetMs = 0;
  const clock = { now: () => Date.now() + offsetMs };
  const refusal = (status: number, message: string): Response =>
    Response.json(options.errorBody(status, message), { status });

  app.use(except((c) => c.req.path.startsWith("/_sim"), addRequestLog(app), addFaults(app, options.errorBody)));
  app.notFound(() => refusal(404, "Not found"));
  app.onError((error) => {
    if (error instanceof HTTPException) return error.res ?? refusal(error.status, error.message);
    if (error instanceof z.ZodError) return refusal(400, z.prettifyError(error));
    if (error instanceof SyntaxError) return refusal(400, "The body is not JSON");
    console.error(error);
    return refusal(500, "Internal error");
  });

  app.get("/_sim/identity", (c) => c.json({ simulator: options.name }));
  app.post("/_sim/clock", async (c) => {
    offsetMs += z.object({ advanceMs: z.int().min(0) }).parse(await c.req.json()).advanceMs;
    return c.json({ now: new Date(clock.now()).toISOString() });
  });
  return { app, clock };
}
