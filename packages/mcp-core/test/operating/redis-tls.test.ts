import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE } from "@fintech-mcp/test-support/redis-server";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { certificateFor, startTlsFront, trusting } from "@fintech-mcp/test-support/tls-front";
import { until } from "@fintech-mcp/test-support/until";
import { expect, it } from "vitest";
import { liveSettings, ownRedis, runCli } from "./set-up.ts";

const [NAMED, NUMBERED, FOREIGN] = await Promise.all(
  [
    { type: 2, value: "localhost" },
    { type: 7, ip: "127.0.0.1" },
    { type: 2, value: "other.example" },
  ].map(certificateFor),
);

async function single(certificate) {
  return { REDIS_URL: `rediss://localhost:${await startTlsFront(await ownRedis(), certificate)}` };
}

/** The Sentinel announces its primary by address. */
async function sentinel(certificate) {
  const primaryPort = await startTlsFront(await ownRedis(), certificate);
  const watcher = await ownRedis(["--sentinel"], `sentinel monitor main 127.0.0.1 ${primaryPort} 1`);
  return { REDIS_URL: `rediss://localhost:${await startTlsFront(watcher, NAMED)}`, REDIS_SENTINEL_NAME: "main" };
}

/** The Cluster announces its node by address, at another port than the configured one. */
async function cluster(certificate) {
  const node = await ownRedis([...DURABLE, "--cluster-enabled", "yes", "--cluster-port", String(await freePort())]);
  const port = await startTlsFront(node, certificate);
  const announced = ["cluster-announce-ip", "127.0.0.1", "cluster-announce-port", port];
  await ask(node, "CONFIG", "SET", ...announced);
  await ask(node, "CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
  await until("the Cluster is up", async () => (await ask(node, "CLUSTER", "INFO")).includes("cluster_state:ok"));
  return { REDIS_URL: `rediss://localhost:${await startTlsFront(node, NAMED)}`, REDIS_CLUSTER: "true" };
}

async function diagnose(settings) {
  const NODE_EXTRA_CA_CERTS = await trusting(NAMED, NUMBERED, FOREIGN);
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
