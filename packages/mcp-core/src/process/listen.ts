import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { UsageError } from "./usage-error.ts";

const SERVER_OPTIONS = {
  // Longer than the idle limit of common load balancers, which otherwise reuse a connection as it closes.
  keepAliveTimeout: 75_000,
  // A client that sends slowly gets a 408.
  headersTimeout: 10_000,
  requestTimeout: 20_000,
  connectionsCheckingInterval: 1000,
};
/** Ends a connection on which nothing moves, such as one whose client does not read its reply. */
const SILENCE_LIMIT_MS = 150_000;
const MAX_CONNECTIONS = 10_000;

export interface Listener {
  server: Server;
  /** Where this machine reaches it. */
  url: string;
  /** Drops every connection. */
  close(): Promise<void>;
}

/** Opens a port. Attach the request handler before the next `await`. */
export async function listen(host: string, port: number, portSetting = "--port"): Promise<Listener> {
  const server = createServer(SERVER_OPTIONS).setTimeout(SILENCE_LIMIT_MS).listen(port, host);
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server, "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const reason = code === "EADDRINUSE" ? `it is in use; choose another with ${portSetting}` : code;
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
