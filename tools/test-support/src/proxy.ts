import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";

export interface TestProxy {
  url: string;
  /** The target and the `Proxy-Authorization` of each CONNECT. */
  targets: (string | undefined)[];
  logins: (string | undefined)[];
  /** All that clients have written into its tunnels. */
  sent: string;
  /** Set it to refuse every CONNECT with this status. */
  answer?: number;
  /** Set it to hold every CONNECT until it resolves. */
  gate?: Promise<unknown>;
  /** Stops listening, and breaks every tunnel. */
  close(): void;
}

/** A CONNECT proxy on loopback that tunnels to the loopback origin `only`, and refuses any other target. */
export async function startProxy(only: string): Promise<TestProxy> {
  const { host, port } = new URL(only);
  const sockets: Duplex[] = [];
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const proxy: TestProxy = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    targets: [],
    logins: [],
    sent: "",
    close(): void {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  server.on("connect", async (request, client) => {
    sockets.push(client.on("error", () => {}));
    proxy.targets.push(request.url);
    proxy.logins.push(request.headers["proxy-authorization"]);
    await proxy.gate;
    if (proxy.answer || request.url !== host) return void client.end(`HTTP/1.1 ${proxy.answer ?? 403} No\r\n\r\n`);
    const target = connect(Number(port), "127.0.0.1").on("error", () => client.destroy());
    sockets.push(target);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.on("data", (bytes: Buffer) => {
      proxy.sent += bytes;
    });
    client.pipe(target).pipe(client);
  });
  return proxy;
}
