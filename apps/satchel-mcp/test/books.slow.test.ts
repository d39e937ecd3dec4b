import { everyPart, ledTo, minor } from "@fintech-mcp/test-support/books";
import { expect, it } from "vitest";
import { spend, startSandbox } from "./support/sandbox.ts";

const sum = (rows) => rows.reduce((total, { amountMinor }) => total + amountMinor, 0);
const MAY = { from: "2024-05-01", to: "2024-05-31" };

it("gives the simulator's own totals, balances and matches at 200,000 rows", { timeout: 300_000 }, async () => {
  const { call, sim } = await startSandbox();
  await sim.settings({ rateLimitPerMinute: null });
  await sim.load(200_000);
  const rows = (await sim.ledger()).rows.filter(({ state, accountId }) => state === "EXECUTED" && accountId === 1001);
  const within = ({ from = "", to }) => rows.filter(({ date }) => date >= from && date.slice(0, 10) <= to);
  const ask = async (tool, args) =>
    (await everyPart(async (continuation) => (await call(tool, { ...args, continuation })).data)).at(-1);
  const balanceAt = (to) => within({ to }).reduce((total, row) => total + row.amountMinor - row.feeMinor, 9_500_000);

  const period = { from: "2024-01-02", to: "2024-12-30" };
  const [main] = (await ask("satchel_financial_summary", period)).balances;
  const closing = balanceAt(period.to);
  expect([minor(main.opening), minor(main.closing), ledTo(main)]).toEqual([balanceAt("2024-01-01"), closing, closing]);
  const out = within(period).filter(
    ({ type, amountMinor }) => /^CARD|^REVERSAL/.test(type) || (type === "TRANSFER" && amountMinor < 0),
  );
  expect(-minor(main.out)).toBe(sum(out));

  const december = { from: "2024-12-01", to: "2024-12-31" };
  const found = await ask("satchel_search_transactions", { ...december, counterparty: "Northwind Timber Ltd" });
  const paid = within(december).filter(({ partner }) => partner?.name === "Northwind Timber");
  expect([found.count, -minor(found.totals[0].out)]).toEqual([paid.length, sum(paid)]);
});

it("puts fees that only a detail shows on the statement, and finds a correction's direction", async () => {
  const { call, sim } = await startSandbox();
  const [paid] = await sim.only([
    spend("2024-05-02", 50_000, "Shop", { feeMinor: 35 }),
    { date: "2024-05-03", amountMinor: -900, partner: null },
    spend("2024-05-04", -50_000, "Shop", { type: "REVERSAL" }),
    spend("2024-06-01", 100, "Shop", { feeMinor: 35 }),
  ]);
  const { data } = await call("satchel_export_statement", { account_id: 1001, ...MAY });
  expect(data).toMatchObject({ complete: true, rows: 4, opening: "95000.00", closing: "94990.65" });
  expect(await (await fetch(data.downloadUrl)).text()).toContain(`,0.35,,94499.65,${paid}-fee,`);
  expect((await call("satchel_financial_summary", MAY)).data.flows).toMatchObject([
    { inExact: "0.00", outExact: "0.00" },
  ]);
});

it("shows and searches no name without the scope", async () => {
  const { sim, signIn } = await startSandbox();
  await sim.only([spend("2024-05-02", 1999, "Secret Shop")]);
  const { call } = await signIn("sandbox-limited");
  for (const filter of [{ text: "secret" }, { counterparty: "secret" }]) {
    expect(await call("satchel_search_transactions", filter)).toMatchObject({
      isError: true,
      text: expect.stringContaining("satchel:narratives"),
    });
  }
  const found = await call("satchel_search_transactions", { amount: "19.99" });
  expect(found.data.transactions).toMatchObject([{ amount: "-19.99" }]);
  const exported = await call("satchel_export_statement", { account_id: 1001, ...MAY, format: "camt053" });
  const file = await (await fetch(exported.data.downloadUrl)).text();
  expect(file).toContain("19.99");
  expect(JSON.stringify([found, exported]) + file).not.toMatch(/secret/i);
});
