import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { UsageError } from "../app/usage-error.ts";

export interface Listener {
  server: Server;
  /** Where this machine reaches it. */
  url: string;
  /** Drops every connection. */
  close(): Promise<void>;
}

/** Opens a port. Attach the request handler before the next `await`. */
export async function listen(host: string, port: number): Promise<Listener> {
  // Longer than the idle limit of common load balancers, which otherwise reuse a connection as it closes.
  const server = createServer({ keepAliveTimeout: 75_000 }).listen(port, host);
  try {
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? "it is in use; choose another with --port" : code;
    throw new UsageError(`Cannot listen on ${host} port ${port}: ${reason}`);
  }
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  const hostname = reachable.includes(":") ? `[${reachable}]` : reachable;
  return {
    server,
    url: `http://${hostname}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
