import { expect, it } from "vitest";
import { spend, startSandbox } from "./support/sandbox.ts";

async function summaryOf(rows) {
  const { call, sim, signIn } = await startSandbox();
  await sim.only(rows);
  const args = ["satchel_financial_summary", { from: "2024-01-01", to: "2024-12-31" }] as const;
  return { ...(await call(...args)), limited: await (await signIn("sandbox-limited")).call(...args) };
}

it("totals each merchant net of what came back, and counts only its payments", async () => {
  const { data, text } = await summaryOf([
    spend("2024-04-01", 80_000, "ZTL*Aspen Cycles"),
    spend("2024-04-02", -80_000, "Aspen Cycles", { type: "REVERSAL" }),
    spend("2024-04-03", 42_000, "Rowan Tailors"),
    spend("2024-04-08", -30_000, "Refund Rowan Tailors", { type: "REFUND" }),
    spend("2024-04-09", -9000, "Rowan Tailors", { type: "REFUND", state: "PROCESSING" }),
    spend("2024-04-10", 15_000, "Birch Bakery"),
    spend("2024-04-11", -4000, "Birch Bakery", { type: "TRANSFER" }),
    spend("2024-04-12", -1000, "Last Year's Shop", { type: "REFUND" }),
  ]);
  expect(data.topMerchants).toEqual([
    { name: "BIRCH BAKERY", currency: "EUR", total: 150, totalExact: "150.00", count: 1 },
    { name: "ROWAN TAILORS", currency: "EUR", total: 120, totalExact: "120.00", count: 1, refundedExact: "300.00" },
    { name: "ASPEN CYCLES", currency: "EUR", total: 0, totalExact: "0.00", count: 1, refundedExact: "800.00" },
  ]);
  expect(data.flows).toMatchObject([{ inExact: "40.00", outExact: "260.00" }]);
  expect(text).toContain("| “ROWAN TAILORS” | EUR | 120.00 | 1 | 300.00 |");
});

it("shows a price change behind a processor, and none of it without the scope", async () => {
  const { data, text, limited } = await summaryOf(
    [200, 800, 800, 1200, 1200].map((cents, month) =>
      spend(`2024-0${month + 1}-11`, cents, "PayPal Europe S.a.r.l.", {
        narrative: `10400${month}/PP.4821.PP/. Inkpad *Pro, Ihr Einkauf bei Inkpad`,
      }),
    ),
  );
  expect(data.subscriptions).toEqual([
    {
      merchant: "INKPAD",
      product: "PRO",
      currency: "EUR",
      cadence: "monthly",
      occurrences: 5,
      averageAmount: 10,
      averageAmountExact: "10.00",
      latestAmountExact: "12.00",
      firstAmountExact: "2.00",
      priceChanges: [{ date: "2024-04-11", fromExact: "8.00", toExact: "12.00" }],
      lastCharged: "2024-05-11",
    },
  ]);
  expect(text).toContain("first charge 2.00; 8.00 to 12.00 on 2024-04-11");
  expect(JSON.stringify(limited)).not.toMatch(/inkpad|paypal/i);
});
