import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, request } from "node:http";
import type { AddressInfo } from "node:net";

export interface Balancer {
  url: string;
  /** The origins that take requests in turn. Add them once they know this balancer's URL. */
  targets: string[];
  close(): Promise<void>;
}

/** A reverse proxy on loopback. It passes headers on as they came, `Host` included, unless `rewrite` changes them. */
export async function startBalancer(
  rewrite: (headers: IncomingHttpHeaders) => IncomingHttpHeaders = (headers) => headers,
): Promise<Balancer> {
  const targets: string[] = [];
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, path: incoming.url, headers: rewrite(incoming.headers), agent: false };
    const forwarded = request(targets[turn++ % targets.length] as string, options, (reply) => {
      outgoing.writeHead(reply.statusCode as number, reply.headers).flushHeaders();
      reply.on("error", () => outgoing.destroy()).pipe(outgoing);
    });
    incoming.pipe(forwarded).on("error", () => outgoing.destroy());
    outgoing.on("close", () => forwarded.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    targets,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
