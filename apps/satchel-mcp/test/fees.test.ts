import { expect, it } from "vitest";
import { spend, startSandbox } from "./support/sandbox.ts";

const TOOL = "satchel_financial_summary";
const MAY = { from: "2024-05-01", to: "2024-05-31" };
const ROWS = [
  spend("2024-04-30", 700, "Before", { feeMinor: 11 }),
  spend("2024-05-02", 700, "Builder", { feeMinor: 35 }),
  spend("2024-05-03", 1500, "Satchel", { type: "FEE" }),
  spend("2024-05-04", 900, "Shop", { accountId: 1003, feeMinor: 120 }),
  spend("2024-05-05", 900, "Refused", { state: "REJECTED", feeMinor: 500 }),
  spend("2024-06-01", 700, "After", { feeMinor: 13 }),
];
const FEES = [
  { currency: "EUR", total: "15.35", charged: "15.00", onTop: "0.35" },
  { currency: "USD", total: "1.20", onTop: "1.20" },
];
const correction = (date, amountMinor) => ({ date, amountMinor, type: "ADJUSTMENT", partner: null });
const held = (amountMinor) => spend("2024-05-09", amountMinor, "Held", { state: "ON_HOLD" });

it.each([
  ["alone", []],
  ["beside corrections with no direction", [correction("2024-05-01", 900), correction("2024-05-20", -35)]],
  ["beside a held payment that is too large to be among them", [held(36)]],
])("counts fees that were charged on top, %s", async (_name, more) => {
  const { call, sim } = await startSandbox();
  await sim.only([...ROWS, ...more]);
  const { data, text } = await call(TOOL, MAY);
  expect(data.fees).toEqual(FEES);
  expect(text).toContain("| EUR | 15.35 | 15.00 | 0.35 |");
  expect(text).not.toContain("The fees may be higher");
});

it("does not call a fee what may be a held payment, and says that fees are missing", async () => {
  const { call, sim } = await startSandbox();
  await sim.only([...ROWS, held(35)]);
  const { data } = await call(TOOL, MAY);
  expect(data.fees).toEqual([{ currency: "EUR", total: "15.00", charged: "15.00" }, FEES[1]]);
  expect(data.notes).toContain(
    "The fees may be higher: those charged on top of payments could not be proved for 1001.",
  );
});

it("gives either half of a summary with the same figures", async () => {
  const { call } = await startSandbox();
  const period = { from: "2000-01-01", to: "2999-12-31" };
  const [whole, totals, merchants] = await Promise.all(
    [undefined, "totals", "merchants"].map((only) => call(TOOL, { ...period, only })),
  );
  const { fees, balances, topMerchants, subscriptions } = whole.data;
  expect(totals.data).toMatchObject({ fees, balances });
  expect(merchants.data).toMatchObject({ topMerchants, subscriptions });
  expect([totals.data.subscriptions, merchants.data.fees]).toEqual([undefined, undefined]);
  expect([totals.text.includes("STREAMLOOM"), merchants.text.includes("Fees:")]).toEqual([false, false]);
});

it("groups a search by merchant, and only with the scope", async () => {
  const { call, sim, signIn } = await startSandbox();
  await sim.only(
    ["SQ *COPPER KETTLE #0231", "Copper Kettle 9921", "Other"].map((name) => spend("2024-05-02", 700, name)),
  );
  const search = { group_by: "counterparty", limit: 1 };
  expect((await call("satchel_search_transactions", search)).data).toMatchObject({
    groups: [{ name: "COPPER KETTLE", out: "14.00" }],
    others: [{ out: "7.00" }],
    transactions: [],
  });
  const refused = await (await signIn("sandbox-limited")).call("satchel_search_transactions", search);
  expect(refused).toMatchObject({ isError: true, text: expect.stringContaining("satchel:narratives") });
});
