import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { generate } from "selfsigned";
import { onTestFinished } from "vitest";

export interface Certificate {
  cert: string;
  private: string;
}

export function certificateFor(name: { type: 2; value: string } | { type: 7; ip: string }): Promise<Certificate> {
  return generate([{ name: "commonName", value: `test ${name.type === 2 ? name.value : name.ip}` }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [name] }],
  });
}

/** A file for `NODE_EXTRA_CA_CERTS`, which lasts until the test ends. */
export async function trusting(...certificates: Certificate[]): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "ca-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const file = join(folder, "ca.pem");
  await writeFile(file, certificates.map(({ cert }) => cert).join("\n"));
  return file;
}

/**
 * Ends TLS in front of a loopback port until the test ends, and gives its own port. As a hosted service does, it drops a
 * client that does not send its server name, which is `localhost`.
 */
export async function startTlsFront({ port }: { port: number }, { cert, private: key }: Certificate): Promise<number> {
  const server = createServer({ cert, key }, (socket) => {
    if (socket.servername === "localhost") pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
    else socket.destroy();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return (server.address() as AddressInfo).port;
}
