import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { expect, it } from "vitest";
import { CARD, CHECKOUT } from "./support/orders.ts";
import { PAYMENTS_PATH, startWriting } from "./support/writing.ts";

const HOUR_MS = 3_600_000;
/** The simulator's rates come round every 70 minutes, so these leave them as they were. */
const [IN_KEY_LIFE_MS, PAST_KEY_LIFE_MS] = [70 * 60_000, 24.5 * HOUR_MS];

async function lostPayment(when) {
  const redis = await startRedis();
  await forTest({ close: redis.stop });
  const sandbox = await startWriting({ REDIS_URL: redis.url });
  const shown = await sandbox.preview();
  await sandbox.spoilPayment({ when, drop: true });
  expect((await sandbox.confirm(shown)).text).toContain("its outcome is unknown");
  return {
    ...sandbox,
    again: () => sandbox.confirm(shown),
    hideHistory: () =>
      sandbox.simulator.fault({ method: "GET", path: PAYMENTS_PATH, status: 200, body: { payments: [] }, times: null }),
    async wait(ms) {
      await sandbox.simulator.advanceClock(ms);
      await ask(redis, "INCRBY", "sorenpay-mcp:sandbox:clock-offset", ms);
    },
  };
}

it("settles a payment from SorenPay's list, under its key or at a new preview", async () => {
  const { preview, again, writes } = await lostPayment("after");
  expect([(await preview()).data.status, (await again()).data.status]).toEqual(["duplicate", "submitted"]);
  expect(await writes()).toHaveLength(1);
});

it.each(["before", "after"])(
  "resends a key inside 24 hours, when the connection broke %s SorenPay acted",
  async (when) => {
    const { again, wait, paid, pay, hideHistory } = await lostPayment(when);
    await hideHistory();
    for (const result of [await again(), await pay({ description: "1041" })])
      expect(result.data.status).toBe("unknown");
    await wait(IN_KEY_LIFE_MS);
    expect([(await again()).data.status, (await paid()).length]).toEqual(["submitted", 1]);
  },
);

it("does not resend at a worse rate", async () => {
  const { again, wait, paid, simulator } = await lostPayment("before");
  await wait(IN_KEY_LIFE_MS);
  await simulator.send("POST", "rates", { rateBasisPoints: -50 });
  expect((await again()).text).toMatch(/outcome is unknown.*worse than was reviewed/);
  expect(await paid()).toEqual([]);
});

it("never resends after 24 hours, when only evidence settles it", async () => {
  const { again, wait, writes, hideHistory, simulator } = await lostPayment("after");
  await hideHistory();
  await wait(PAST_KEY_LIFE_MS);
  expect((await again()).text).toMatch(/outcome is unknown.*may have forgotten its key/);
  await simulator.clearFaults();
  expect([(await again()).data.status, (await writes()).length]).toEqual(["submitted", 1]);
});

it.each([
  ["mint_card", () => CARD],
  ["create_checkout_session", () => CHECKOUT],
  ["submit_intent", ({ sign }) => sign()],
  ["update_agent", async ({ agentNamed }) => ({ id: (await agentNamed("ads-optimiser")).id, state: "active" })],
])("settles %s from what SorenPay shows", async (tool, orderOf) => {
  const sandbox = await startWriting();
  const order = await orderOf(sandbox);
  const { confirmationKey: confirmation_key } = (await sandbox.call(tool, order)).data;
  await sandbox.simulator.fault({ method: tool === "update_agent" ? "PATCH" : "POST", when: "after", status: 504 });
  const confirm = async () => (await sandbox.call(tool, { ...order, confirmation_key })).data.status;
  expect([await confirm(), await confirm(), (await sandbox.writes()).length]).toEqual(["unknown", "completed", 1]);
});
