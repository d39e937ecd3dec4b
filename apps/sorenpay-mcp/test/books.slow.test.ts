import { everyPart, ledTo, minor } from "@fintech-mcp/test-support/books";
import { expect, it } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
const sum = (rows) =>
  rows.reduce((total, { direction, amountCents }) => total + (direction === "credit" ? amountCents : -amountCents), 0);

it.each([
  ["spec", 200_000, 418],
  ["published", 1000, 90],
])("gives the simulator's own figures in the %s shape at %i rows", { timeout: 300_000 }, async (shape, count, days) => {
  const { call, configure, loadLedger, ledger, raw } = await startSandbox();
  await configure({ shape, paging: true, rateLimitPerMinute: null });
  await loadLedger(count);
  const posted = (await ledger()).filter(({ state, source }) => state === "posted" && source !== "reap_stablecoin");
  const within = ({ from = "", to }) =>
    posted.filter(({ createdAt }) => createdAt >= from && createdAt.slice(0, 10) <= to);
  const ask = (tool, args) =>
    everyPart(async (continuation) => (await call(tool, { ...args, continuation })).data.data);

  const period = { from: daysAgo(days), to: daysAgo(2) };
  const report = (await ask("summarize_activity", { ...period, group_by: "agent" })).at(-1);
  const closing = sum(within({ to: period.to }));
  const [usd] = report.balances;
  expect([minor(usd.opening), minor(usd.closing), ledTo(usd)]).toEqual([
    closing - sum(within(period)),
    closing,
    closing,
  ]);
  const ofKinds = (kinds) => within(period).filter(({ kind }) => kinds.test(kind));
  expect([minor(usd.in), -minor(usd.out)]).toEqual([
    sum(ofKinds(/deposit/)),
    sum(ofKinds(/card|fee|withdrawal|reversal/)),
  ]);
  if (shape === "spec") expect(-minor(report.fees[0].total)).toBe(sum(ofKinds(/fee/)));
  const { cards } = await raw("/api/cards");
  const agents = report.groups.filter(({ name }) => name);
  expect(agents.length).toBeGreaterThan(0);
  for (const { name, out } of agents) {
    const held = cards.filter(({ holderLabel }) => holderLabel === name).map(({ id }) => id);
    expect(-minor(out)).toBe(sum(within(period).filter(({ cardId }) => held.includes(cardId))));
  }

  const recent = { from: daysAgo(20), to: period.to };
  const found = (await ask("search_transactions", { ...recent, text: "cafe zurich" })).at(-1);
  expect(minor(found.totals[0]?.net)).toBe(sum(within(recent).filter(({ reference }) => reference === "Café Zürich")));
  const parts = await ask("export_statement", { ...recent, format: "ofx" });
  expect([minor(parts[0].closing), minor(parts.at(-1).opening)]).toEqual([closing, closing - sum(within(recent))]);
});

it("proves no balance that SorenPay has capped, and names no agent without the cards' scope", async () => {
  const { call, configure, connectWith } = await startSandbox();
  const period = { from: daysAgo(30), to: daysAgo(1) };
  await configure({ clampCents: 100 });
  expect((await call("summarize_activity", period)).data.data.balances[0]).toEqual({
    account: "USD",
    currency: "USD",
    unproved: expect.stringContaining("capped"),
  });
  expect((await call("export_statement", { ...period, format: "ofx" })).text).toContain("capped");
  const limited = await connectWith({ token: "sandbox-limited" });
  expect((await limited.call("summarize_activity", { ...period, group_by: "agent" })).text).toContain("read:cards");
});
