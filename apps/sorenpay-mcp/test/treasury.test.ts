import { expect, it } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const deposit = { kind: "deposit", direction: "credit" };
const entries = [
  { ...deposit, amountCents: 1_499_450 },
  { ...deposit, amountCents: 700, state: "pending" },
  { ...deposit, amountCents: 5000, source: "reap_stablecoin" },
  { amountCents: 231_400, kind: "withdrawal" },
  { amountCents: 20_000, state: "pending" },
];

it("reports each figure, and never adds stablecoins in as the REST API does", async () => {
  const { call, raw, loadLedger } = await startSandbox();
  await loadLedger(0, entries);
  expect((await raw("/api/treasury")).snapshot.totalUsdCents).toBe(1_253_050);
  const { text, data } = await call("get_treasury");
  expect(data.data.snapshot).toMatchObject({
    fiatUsdCents: 1_248_050,
    stablecoinUsdCents: 5000,
    totalUsdCents: 1_248_050,
  });
  expect(data.data.balances[0]).toMatchObject({ incoming: 700, held: 20_000 });
  for (const part of [
    "(spendable): $12,480.50\n",
    "incoming: $7.00",
    "held: $200.00",
    "not spendable): $50.00",
    "UTC",
  ]) {
    expect(text).toContain(part);
  }
});

it("says when a reconciliation check limits the figure", async () => {
  const { call, configure } = await startSandbox();
  await configure({ clampCents: 10_000 });
  const { text, data } = await call("get_treasury");
  expect(text).toContain("$100.00 (clamped)");
  expect(data.notes[0]).toContain("reconciliation check");
  expect(data.data.balances[0].available.clamped).toBe(true);
});

it("gives the age of the figure, and this month's card spend", async () => {
  const { call, raw, replyOnce } = await startSandbox();
  const reply = await raw("/api/treasury");
  reply.snapshot.monthSpendUsdCents = 231_400;
  reply.balances[0].available.asOf = new Date(Date.now() - 3.5 * 86_400_000).toISOString();
  await replyOnce("/api/treasury", reply);
  expect((await call("get_treasury")).text).toMatch(/month to date: \$2,314\.00[\s\S]*3 days ago/);
});

it.each([
  ["no USD balance", (reply) => reply.balances.shift()],
  ["a null figure", (reply) => Object.assign(reply.balances[0].available, { cents: null })],
  ["a fraction of a cent", (reply) => Object.assign(reply.snapshot, { monthSpendUsdCents: 0.5 })],
])("fails, with no zero, on a reply with %s", async (_, spoil) => {
  const { call, raw, replyOnce } = await startSandbox();
  const reply = await raw("/api/treasury");
  spoil(reply);
  await replyOnce("/api/treasury", reply);
  expect(await call("get_treasury")).toMatchObject({
    isError: true,
    text: expect.stringContaining("could not be read"),
  });
});

it("says how long to wait at the provider's rate limit", async () => {
  const { call, simulator } = await startSandbox();
  await simulator.fault({ status: 429, headers: { "x-ratelimit-reset-ms": "41500" } });
  expect((await call("get_treasury")).text).toContain("42 seconds");
});
