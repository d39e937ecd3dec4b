import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const EVER = { from: "2000-01-01", to: "2999-12-31" };
const corporates = (count) => ({
  path: "/corporates",
  status: 200,
  body: {
    data: {
      items: Array.from({ length: count }, (_, at) => ({
        corporateReference: `CORP-${at}`,
        corporateName: `Client ${at}`,
        assignmentType: "direct",
      })),
    },
  },
});

it("covers all of the user's corporates by default, as it covers each, and says so", async () => {
  const { call } = await startSandbox();
  const [all, ...each] = await Promise.all(
    [undefined, "CORP-8842", "CORP-9110"].map((corporate_reference) =>
      call("summarize_period", { corporate_reference, ...EVER, group_by: "account" }),
    ),
  );
  expect(all.data.balances).toEqual(each.flatMap(({ data }) => data.balances));
  expect(all.data.rowsInPeriod).toBe(each[0].data.rowsInPeriod + each[1].data.rowsInPeriod);
  expect(all.text).toMatch(/This covers CCA-1001.*Northwind Trading Ltd.*CCA-2002 of CORP-9110.*money out and in/);
  expect(each[0].text).not.toContain("This covers");
});

it.each([
  [{ corporate_reference: "northwind logistics" }, ["CCA-2001", "CCA-2002"]],
  [{ corporate_reference: "Trading", account_reference: "usd" }, ["CCA-1002", "CCA-1005"]],
  [{ account_reference: "GBP" }, ["CCA-1001", "CCA-2002"]],
])("reads %j as a user means it", async (scope, accounts) => {
  const { call } = await startSandbox();
  const { data } = await call("summarize_period", { ...scope, from: "2020-01-01", to: "2020-01-01" });
  expect(data.balances.map(({ account }) => account)).toEqual(accounts);
  expect(data.notes.join()).toContain(`This covers ${accounts[0]}`);
});

it.each([
  ["search_transactions", { corporate_reference: "Northwind" }, /must name one of CORP-8842 .* CORP-9110/],
  ["search_transactions", { corporate_reference: "Proseware" }, /^That reference is not available/],
  ["search_payments", { corporate_reference: "Logistics", account_reference: "JPY" }, /fits none .* CCA-2001 \(EUR\)/],
  ["export_statement", { account_reference: "GBP" }, /fits several accounts: CCA-1001 .* CCA-2002/],
  ["export_statement", { corporate_reference: "CORP-9110", account_reference: "CCA-1001" }, /belongs to CORP-8842/],
])("%s does not guess at %j", async (tool, scope, message) => {
  const { call } = await startSandbox();
  expect(await call(tool, { ...scope, ...EVER })).toMatchObject({
    isError: true,
    text: expect.stringMatching(message),
  });
});

it("does not add up an adviser's clients", async () => {
  const { call, sim } = await startSandbox();
  await sim.fault(corporates(6));
  expect((await call("summarize_period", EVER)).text).toMatch(/^Error: corporate_reference must name one of CORP-0/);
});

it("exports the one account that a name and a currency choose", async () => {
  const { call } = await startSandbox();
  const scope = { corporate_reference: "Northwind Logistics BV", account_reference: "GBP" };
  expect((await call("export_statement", { ...scope, ...EVER })).text).toMatch(/^Exported .* all of CCA-2002 \(GBP\)/);
});

it("pages through the payments of two corporates newest first, and totals what waits in both", async () => {
  const { call, sim } = await startSandbox();
  const order = { corporateCurrencyAccount: "CCA-2002", beneficiaryReference: "BEN-4402", amount: "10.00" };
  await sim.post("portal-payments", { ...order, processed: false });
  expect((await call("search_payments", { status: "awaiting_approval", limit: 1 })).data.awaitingTotal).toEqual({
    complete: true,
    byCurrency: [{ currency: "GBP", amount: "1054.80", count: 2 }],
  });

  const from = new Date(Date.now() - 45 * 86_400_000).toISOString().slice(0, 10);
  async function listed(scope, limit, continuation = undefined) {
    const { payments, incomplete } = (await call("search_payments", { ...scope, from, limit, continuation })).data;
    return incomplete ? [...payments, ...(await listed(scope, limit, incomplete.continuation))] : payments;
  }
  const each = await Promise.all(
    ["CORP-8842", "CORP-9110"].map((corporate_reference) => listed({ corporate_reference }, 50)),
  );
  const together = await listed({}, 7);
  expect(together).toHaveLength(each.flat().length);
  expect(together).toEqual(expect.arrayContaining(each.flat()));
  const times = together.map(({ createdAt }) => createdAt);
  expect(times).toEqual(times.toSorted().reverse());
});

it("finds the payments to a payee whose umlaut was typed out", async () => {
  const { call, sim } = await startSandbox();
  await sim.post("corporates/CORP-9110/payees/BEN-4402", { displayName: "Müller & Söhne KG" });
  const { payments } = (await call("search_payments", { corporate_reference: "CORP-9110", payee: "mueller sohne" }))
    .data;
  expect([...new Set(payments.map(({ beneficiaryReference }) => beneficiaryReference))]).toEqual(["BEN-4402"]);
});

it("offers the name that a misspelt one may mean, and totals nothing under it", async () => {
  const { call } = await startSandbox();
  const { data, text } = await call("search_transactions", { counterparty: "harbor estates", ...EVER });
  expect([data.count, text]).toEqual([0, expect.stringContaining("similar names: “Harbour Estates Ltd”")]);
});
