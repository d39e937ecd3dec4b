import { everyPart, ledTo, minor } from "@fintech-mcp/test-support/books";
import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const signed = ({ amount, direction }) => (direction === "credit" ? minor(amount) : -minor(amount));
const sum = (rows) => rows.reduce((total, row) => total + signed(row), 0);

it("gives the simulator's own totals, balances, matches and statement at 200,000 rows", {
  timeout: 300_000,
}, async () => {
  const { call, sim } = await startSandbox();
  await sim.post("accounts/CCA-1005/rows", { count: 200_000, from: "2020-01-01", to: "2020-12-31" });
  const rows = await sim.get("accounts/CCA-1005/rows");
  const ask = (tool, args) =>
    everyPart(
      async (continuation) => (await call(tool, { account_reference: "CCA-1005", ...args, continuation })).data,
    );
  const within = ({ from = "", to }) =>
    rows.filter(({ effectiveDate }) => effectiveDate >= from && effectiveDate <= to);

  const period = { from: "2020-01-02", to: "2020-12-30" };
  const report = (await ask("summarize_period", period)).at(-1);
  const [balance] = report.balances;
  const closing = sum(within({ to: period.to }));
  expect([minor(balance.opening), minor(balance.closing), ledTo(balance)]).toEqual([
    sum(within({ to: "2020-01-01" })),
    closing,
    closing,
  ]);
  const ofTypes = (types) => sum(within(period).filter(({ type }) => types.test(type)));
  expect([minor(report.totals[0].in), -minor(report.totals[0].out), minor(balance.conversion)]).toEqual([
    ofTypes(/^deposit|receive|good_will|recall/),
    ofTypes(/^withdrawal|send/),
    ofTypes(/^FX|^Forward/),
  ]);

  const december = { from: "2020-12-01", to: "2020-12-31" };
  const found = (await ask("search_transactions", { ...december, counterparty: "muller", direction: "in" })).at(-1);
  const matches = within(december).filter(({ sourceReference }) => sourceReference?.startsWith("Müller"));
  expect([found.count, minor(found.totals[0].in)]).toEqual([matches.length, sum(matches)]);

  const late = { from: "2020-11-10", to: "2020-12-30" };
  const parts = await ask("export_statement", { ...late, format: "camt053" });
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.reduce((count, part) => count + part.rows, 0)).toBe(within(late).length);
  expect([minor(parts.at(-1).opening), minor(parts[0].closing)]).toEqual([sum(within({ to: "2020-11-09" })), closing]);
  expect(parts[0].fileName).toContain(`${parts[0].from}_2020-12-30_part1`);
});

it("gives every fee that the instructions name, with those inside conversions", async () => {
  const { call, sim } = await startSandbox();
  const args = { corporate_reference: "CORP-8842", from: "2000-01-01", to: "2999-12-31", group_by: "account" };
  const { data, text } = await call("summarize_period", args);
  const expected = { fx: 0, charged: 0 };
  let nextToken = "";
  do {
    const { body } = await sim.api(
      "GET",
      `/instructions?ccaReference=CCA-1001&limit=100${nextToken && `&nextToken=${nextToken}`}`,
    );
    for (const { instructionReference } of body.data.filter(({ displayStatus }) => displayStatus === "Processed")) {
      const detail = (await sim.api("GET", `/instructions/${instructionReference}`)).body.data;
      expected.fx += minor(detail.sokinFxFee);
      expected.charged += minor(detail.sokinTransactionFee) + minor(detail.resellerTransactionFee);
    }
    nextToken = body.pagination.nextToken;
  } while (nextToken);
  const fees = data.fees.find(({ currency }) => currency === "GBP");
  expect(expected.fx).toBeGreaterThan(0);
  expect([minor(fees.fx), minor(fees.charged), minor(fees.total)]).toEqual([
    expected.fx,
    expected.charged,
    expected.fx + expected.charged,
  ]);
  expect(data.balances.map((line) => ledTo(line))).toEqual(data.balances.map(({ closing }) => minor(closing)));
  expect(text).toContain(fees.fx);
});
