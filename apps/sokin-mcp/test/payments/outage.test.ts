import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { expect, it, onTestFinished } from "vitest";
import { startSandbox } from "../support/sandbox.ts";
import { refusal, startPaymentsOnRedis } from "./fixtures.ts";
import { approvalOf, PAYMENT } from "./orders.ts";

async function startOnRedis(environment = {}) {
  const redis = await startRedis(DURABLE);
  onTestFinished(redis.stop);
  const sandbox = await startSandbox({ REDIS_URL: redis.url, ...environment });
  const approval = approvalOf(await sandbox.call("create_payment_instruction", PAYMENT));
  return { ...sandbox, redis, submit: () => sandbox.call("submit_payment_instruction", approval) };
}

it("names a full Redis when it prepares, submits and changes a payee, and sends nothing", async () => {
  const { prepare, submit, call, redis, posts } = await startPaymentsOnRedis();
  const review = await prepare();
  await redis.config("SET", "maxmemory", "1");
  const change = { corporate_reference: "CORP-8842", beneficiary_id: "BEN-3401", company: { name: "Alder" } };
  for (const result of [await prepare(), await submit(review), await call("update_beneficiary", change)]) {
    expect(result).toMatchObject(refusal(/Redis is full/));
  }
  expect(await posts()).toEqual([]);
});

it("never calls a payment unsent when Redis is down and an earlier call may have sent it", async () => {
  const { sim, redis, submit } = await startOnRedis();
  await submit();
  await redis.kill();
  const { text } = await submit();
  expect(text).toContain("an earlier call with this key may have gone through");
  expect(text).not.toContain("was not submitted");
  expect((await sim.send("GET", "ledger")).requests).toMatchObject([{ posts: 1 }]);
});

it("audits a payment whose result could not be stored, once Redis is back", async () => {
  const { sim, redis, submit } = await startOnRedis();
  await sim.fault({ path: "/instruction-requests/payment", when: "after", delayMs: 120_000 });
  const submitting = submit();
  const { externalReference } = await until("it lands", async () => (await sim.send("GET", "ledger")).requests[0]);
  await redis.kill();
  await sim.send("POST", "release");
  await submitting;
  await redis.restart();
  const trail = async () => String(await ask(redis, "XRANGE", "sokin-mcp:sandbox:{audit}", "-", "+"));
  await expect
    .poll(trail, { timeout: 20_000 })
    .toMatch(new RegExp(`"unrecorded"[^{]*{"reference":"${externalReference}`));
});

it("counts an unknown outcome in the metrics", async () => {
  const port = await freePort();
  const { sim, submit } = await startOnRedis({ METRICS_PORT: String(port) });
  await sim.fault({ path: "/instruction-requests/payment", when: "after", drop: true });
  await submit();
  expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toMatch(/^mcp_unresolved_attempts\S* 1$/m);
});
