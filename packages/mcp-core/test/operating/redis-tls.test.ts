import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE } from "@fintech-mcp/test-support/redis-server";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { generate } from "selfsigned";
import { expect, it, onTestFinished } from "vitest";
import { liveSettings, ownRedis, runCli } from "./set-up.ts";

const [NAMED, NUMBERED, FOREIGN] = await Promise.all(
  [
    { type: 2, value: "localhost" },
    { type: 7, ip: "127.0.0.1" },
    { type: 2, value: "other.example" },
  ].map((name) =>
    generate([{ name: "commonName", value: `test ${name.value ?? name.ip}` }], {
      keyType: "ec",
      algorithm: "sha256",
      extensions: [{ name: "subjectAltName", altNames: [name] }],
    }),
  ),
);

/** Ends TLS in front of a node and, as a hosted service does, drops a client that sends no server name. */
async function front(node, { cert, private: key }) {
  const server = createServer({ cert, key }, (socket) => {
    if (socket.servername === "localhost") pipeline(socket, connect(node.port, "127.0.0.1"), socket, () => {});
    else socket.destroy();
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  return server.address().port;
}

async function single(certificate) {
  return { REDIS_URL: `rediss://localhost:${await front(await ownRedis(), certificate)}` };
}

/** The Sentinel announces its primary by address. */
async function sentinel(certificate) {
  const primaryPort = await front(await ownRedis(), certificate);
  const watcher = await ownRedis(["--sentinel"], `sentinel monitor main 127.0.0.1 ${primaryPort} 1`);
  return { REDIS_URL: `rediss://localhost:${await front(watcher, NAMED)}`, REDIS_SENTINEL_NAME: "main" };
}

/** The Cluster announces its node by address, at another port than the configured one. */
async function cluster(certificate) {
  const node = await ownRedis([...DURABLE, "--cluster-enabled", "yes", "--cluster-port", String(await freePort())]);
  const port = await front(node, certificate);
  const announced = ["cluster-announce-ip", "127.0.0.1", "cluster-announce-port", port];
  await ask(node, "CONFIG", "SET", ...announced);
  await ask(node, "CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
  await until("the Cluster is up", async () => (await ask(node, "CLUSTER", "INFO")).includes("cluster_state:ok"));
  return { REDIS_URL: `rediss://localhost:${await front(node, NAMED)}`, REDIS_CLUSTER: "true" };
}

async function diagnose(settings) {
  const folder = await mkdtemp(join(tmpdir(), "ca-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const NODE_EXTRA_CA_CERTS = join(folder, "ca.pem");
  await writeFile(NODE_EXTRA_CA_CERTS, [NAMED, NUMBERED, FOREIGN].map(({ cert }) => cert).join("\n"));
  const environment = await liveSettings({ ...settings, NODE_EXTRA_CA_CERTS, PROVIDER_TOKEN: "key-owner" });
  return (await runCli(["doctor"], environment)).stdout;
}

it.each([
  ["one node", single, NAMED],
  ["Sentinel and its primary", sentinel, NAMED],
  ["a primary whose certificate is for its address", sentinel, NUMBERED],
  ["a Cluster", cluster, NAMED],
  ["a Cluster node whose certificate is for its address", cluster, NUMBERED],
])("sends a server name to %s", async (_name, start, certificate) => {
  expect(await diagnose(await start(certificate))).toContain("ok    Redis is durable");
});

it.each([
  ["one node", single],
  ["Sentinel's primary", sentinel],
  ["a Cluster node", cluster],
])("refuses a trusted certificate for another name from %s", async (_name, start) => {
  expect(await diagnose(await start(FOREIGN))).toMatch(/^FAIL.*does not match certificate/);
});
