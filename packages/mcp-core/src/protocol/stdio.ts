import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { limitedStdio } from "../limits/limited-stdio.ts";
import { localCaller } from "../oauth/local-caller.ts";
import { declarationOf } from "../session/declaration.ts";
import { createHandshakeServer, progressSender } from "./handshake-server.ts";
import { createService } from "./service.ts";

/** Serves one local user until their input ends or `stopped` resolves, and then lets running calls finish. */
export async function serveStdio(app: App, runtime: Runtime, stopped: Promise<unknown>): Promise<void> {
  const service = createService(app, runtime);
  const caller = localCaller(app, runtime);
  const server = createHandshakeServer(service, (extra) => ({
    caller,
    header: () => undefined,
    client: async () => declarationOf(server.getClientCapabilities()),
    signal: () => extra.signal,
    progress: progressSender(extra),
  }));
  // The message of a parse error quotes the line, which may hold anything.
  server.onerror = (error) => runtime.log.warn({ problem: error.name }, "a line of input was not a JSON-RPC message");
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
    // A host that goes away must not take down a payment that is still recording its outcome.
    process.stdout.on("error", () => resolve());
  });
  await server.connect(limitedStdio(() => runtime.rateLimiter.take(caller.userId, 1)));
  await Promise.race([once(process.stdin, "end"), closed, stopped]);
  process.stdin.pause();
  // One turn for the last line read to reach its tool, and one for the last answer to be written.
  await setImmediate();
  await service.idle();
  await setImmediate();
  await server.close();
}
