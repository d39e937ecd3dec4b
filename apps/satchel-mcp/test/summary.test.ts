import { describe, expect, it } from "vitest";
import { spend, startSandbox, wirePage } from "./support/sandbox.ts";

const TOOL = "satchel_financial_summary";
const YEAR = { from: "2024-01-01", to: "2024-12-31" };

const minor = (decimal: string) => Number(decimal.replace(".", ""));
const flowsOf = (data) =>
  Object.fromEntries(data.flows.map((f) => [f.currency, [minor(f.inExact), minor(f.outExact)]]));

/** From the simulator's own integers, sharing no code with the server. */
function independentSum(rows, { from, to }) {
  const sums = {};
  for (const { date, state, type, partner, currency, amountMinor } of rows) {
    if (date < from || date > `${to}T24` || state !== "EXECUTED" || !partner) continue;
    if (["OWN_TRANSFER", "EXCHANGE"].includes(type)) continue;
    sums[currency] ??= [0, 0];
    if (type === "REVERSAL") sums[currency][1] -= amountMinor;
    else sums[currency][amountMinor < 0 ? 1 : 0] += Math.abs(amountMinor);
  }
  return sums;
}

describe("what is counted", () => {
  it("counts a payment that was rejected twice once, and reports the other states apart", async () => {
    const { call, sim } = await startSandbox();
    const states = ["REJECTED", "REJECTED", "EXECUTED", "PROCESSING", "ON_HOLD"];
    await sim.only(states.map((state, month) => spend(`2024-0${month + 1}-01`, 500_000, "Builder", { state })));
    const { data, text } = await call(TOOL);
    expect(data).toMatchObject({
      transactionCount: 5,
      countedTransactions: 1,
      flows: [{ currency: "EUR", in: 0, out: 5000, net: -5000 }],
      pending: [{ out: 5000, count: 1 }],
      excluded: [
        { reason: "rejected", out: 10_000, count: 2 },
        { reason: "unknown", out: 5000, count: 1 },
      ],
      unknownStates: ["ON_HOLD"],
      topMerchants: [{ name: "BUILDER", total: 5000, count: 1 }],
      subscriptions: [],
    });
    expect(text).toContain("ON_HOLD");
  });

  it("adds 200 payments of 19.99 exactly", async () => {
    const { call, sim } = await startSandbox();
    await sim.only(Array(200).fill(spend("2024-05-01", 1999, "Shop")));
    expect((await call(TOOL)).data).toMatchObject({
      flows: [{ out: 3998, outExact: "3998.00" }],
      complete: true,
      limitations: { completeHistory: true },
    });
  });

  it("keeps identified own transfers apart, guesses at none, and says how fees count", async () => {
    const { call, sim } = await startSandbox();
    const date = "2024-05-01";
    await sim.only([
      { date, amountMinor: -10_000, type: "OWN_TRANSFER" },
      { date, amountMinor: 10_000, accountId: 1002, partner: { name: "Main account", accountId: 1001 } },
      { date, amountMinor: -700, feeMinor: 35, partner: { name: "Another customer", accountId: 2001 } },
      { date, amountMinor: 700, accountId: 1002 },
      { date, amountMinor: -900, partner: null },
    ]);
    const { data, text } = await call(TOOL);
    expect(data.flows).toMatchObject([{ in: 7, out: 7 }]);
    expect(data.excluded).toMatchObject([
      { reason: "own_transfer", in: 100, out: 100 },
      { reason: "unknown", in: 0, out: 0, undirectedExact: "9.00" },
    ]);
    expect(text).toContain("fees leaves out those that were charged on top");
  });
});

describe("with no period", () => {
  it("leads with the days covered, and says that it is partial", async () => {
    const { call, sim } = await startSandbox();
    await sim.load(1340);
    const newest = (await sim.ledger()).rows.slice(-200);
    const [from, to] = [newest[0], newest[199]].map(({ date }) => date.slice(0, 10));
    const { data, text } = await call(TOOL);
    expect(data.conclusion).toMatch(new RegExp(`^${from} to ${to} \\(partial: 200 of 1,340 transactions\\)`));
    expect(text.startsWith(data.conclusion)).toBe(true);
    expect(text).not.toContain("Complete totals");
    expect(data).toMatchObject({
      complete: false,
      limitations: {
        requestedTransactionLimit: 200,
        transactionsReturned: 200,
        availableTransactionCount: 1340,
        completeHistory: false,
      },
    });
    expect(flowsOf(data)).toEqual(independentSum(newest, YEAR));
  });

  it("makes its two requests side by side", async () => {
    const { call, sim } = await startSandbox();
    await sim.fault({ delayMs: 300, times: null });
    await call(TOOL);
    expect((await sim.requests()).map(({ round }) => round)).toEqual([1, 1]);
  });

  it("invents no dates for an empty history", async () => {
    const { call, sim } = await startSandbox();
    await sim.load(0);
    const { data } = await call(TOOL);
    expect([data.conclusion, data.period, data.flows]).toEqual(["There are no transactions.", undefined, []]);
  });
});

describe("merchants", () => {
  it("are ranked within each currency, from money out only", async () => {
    const { call, sim } = await startSandbox();
    await sim.only([
      spend("2024-05-01", 900, "SQ *Kettle #0231"),
      spend("2024-05-02", 900, "KETTLE 8810"),
      spend("2024-05-03", 1500, "Market"),
      spend("2024-05-04", 5000, "Kettle", { accountId: 1004 }),
      spend("2024-05-05", -99_000, "Client"),
    ]);
    expect((await call(TOOL)).data.topMerchants).toMatchObject([
      { name: "KETTLE", currency: "EUR", total: 18, count: 2 },
      { name: "MARKET", currency: "EUR", total: 15, count: 1 },
      { name: "KETTLE", currency: "JPY", total: 5000, count: 1 },
    ]);
  });

  it("include the sample data's subscriptions, and none of its shops", async () => {
    const { call } = await startSandbox();
    const { data } = await call(TOOL, { from: "2000-01-01" });
    expect(data.subscriptions.map(({ merchant, cadence }) => `${merchant}: ${cadence}`)).toEqual([
      "OLD TOWN LETTINGS: monthly",
      "SPARKLE OFFICE CLEANING: every ~14d",
      "FRUIT CRATE WEEKLY: weekly",
      "STREAMLOOM: monthly",
      "SATCHEL ACCOUNT FEE: monthly",
      "CLOUDHARBOR: monthly",
    ]);
  });

  it("are reported as not analysed without the scope, while totals are the same", async () => {
    const { call, signIn } = await startSandbox();
    const { data, text } = await (await signIn("sandbox-limited")).call(TOOL);
    expect(data).toMatchObject({ topMerchants: [], subscriptions: [], narrativesIncluded: false });
    expect(data.flows).toEqual((await call(TOOL)).data.flows);
    expect(data.conclusion).toContain("not analysed");
    expect(text).not.toContain("No subscription");
  });
});

describe("a period", () => {
  it.each([100, 4000])("equals an independent sum of %i rows", async (count) => {
    const { call, sim } = await startSandbox();
    await sim.settings({ rateLimitPerMinute: null });
    await sim.load(count);
    const { rows } = await sim.ledger();
    let { data } = await call(TOOL, YEAR);
    while (data.incomplete?.reason === "time_limit") {
      ({ data } = await call(TOOL, { ...YEAR, continuation: data.incomplete.continuation }));
    }
    expect(data).toMatchObject({ complete: true, transactionCount: count, limitations: { completeHistory: true } });
    expect(flowsOf(data)).toEqual(independentSum(rows, YEAR));
    const june = data.groups.find(({ name, currency }) => name === "2024-06" && currency === "EUR");
    expect([minor(june.in), minor(june.out)]).toEqual(
      independentSum(rows, { from: "2024-06-01", to: "2024-06-30" }).EUR,
    );
    expect(data.limitations.merchantAndRecurringBasis.includes("Only the newest 2,000")).toBe(count > 2000);
  });

  it("includes both of its days whole, and reads no page beyond them", async () => {
    const { call, sim } = await startSandbox();
    await sim.load(1000);
    const edges = ["2025-02-28T23:59:59Z", "2025-03-01T00:00:00Z", "2025-03-31T23:59:59Z", "2025-04-01T00:00:00Z"];
    await sim.add(edges.map((date, index) => spend(date, 10 ** index, "Shop")));
    const { data } = await call(TOOL, { from: "2025-03-01", to: "2025-03-31" });
    expect(data).toMatchObject({
      complete: true,
      flows: [{ outExact: "1.10" }],
      limitations: { completeHistory: false },
    });
    expect((await sim.requests()).filter(({ path }) => /^\/transactions(\?|$)/.test(path))).toHaveLength(1);
  });

  it("counts each row once while new ones shift the pages", async () => {
    const { call, sim } = await startSandbox();
    await sim.load(1000);
    await sim.settings({ arrivalsPerPage: 7 });
    const { data } = await call(TOOL, YEAR);
    const { rows } = await sim.ledger();
    expect(rows.length).toBeGreaterThan(1020);
    expect([data.complete, data.transactionCount, flowsOf(data)]).toEqual([true, 1000, independentSum(rows, YEAR)]);
  });

  it("is read to the end when the provider's order is not newest first", async () => {
    const { call, sim } = await startSandbox();
    await sim.reply("/transactions", wirePage([{ date: "2023-01-01" }, { date: "2024-06-01" }]));
    expect((await call(TOOL, YEAR)).data).toMatchObject({ complete: true, flows: [{ out: 1 }] });
  });

  it("is not complete when the provider's rows fall short of its own count", async () => {
    const { call, sim } = await startSandbox();
    await sim.reply("/transactions", wirePage([{}], { totalRecords: 5 }));
    expect((await call(TOOL, YEAR)).data).toMatchObject({ complete: false, incomplete: { reason: "count_mismatch" } });
  });

  it("cut short by the rate limit says so, and continues to the same answer", async () => {
    const { call, sim, signIn } = await startSandbox();
    await sim.load(1500);
    const whole = (await call(TOOL, YEAR)).data;
    await sim.fault({ path: "/transactions", skip: 3, status: 429, headers: { "retry-after": "60" } });
    const cut = await call(TOOL, YEAR);
    expect(cut.data).toMatchObject({
      complete: false,
      incomplete: { reason: "rate_limit" },
      limitations: { completeHistory: false },
    });
    expect(cut.data.conclusion).toContain("partial: 600 transactions");

    const next = { ...YEAR, continuation: cut.data.incomplete.continuation };
    expect(await (await signIn("sandbox-limited")).call(TOOL, next)).toMatchObject({
      isError: true,
      text: expect.stringMatching(/that continuation is unknown/),
    });
    for (const _repeat of [1, 2]) expect((await call(TOOL, next)).data).toEqual({ ...whole, asOf: expect.any(String) });
  });

  it.each([
    [{ from: "2024-02-30" }, "real date"],
    [{ from: "2024-03-01", to: "2024-02-01" }, "is after"],
    [{ continuation: "abc" }, "same from and to"],
  ])("of %j is refused before any request", async (args, cause) => {
    const { call, sim } = await startSandbox();
    expect(await call(TOOL, args)).toMatchObject({ isError: true, text: expect.stringContaining(cause) });
    expect(await sim.requests()).toEqual([]);
  });
});

it("does not conclude that nothing was spent from rows that it does not recognise", async () => {
  const { call, sim } = await startSandbox();
  await sim.reply("/transactions", wirePage([{ state: "BOOKED" }, { state: "BOOKED" }]));
  const { conclusion } = (await call("satchel_financial_summary")).data;
  expect(conclusion).toMatch(/no figures\. The totals leave out 2 unrecognised rows/);
});

it("goes on from a continuation after 2,100 new rows", async () => {
  const { call, sim } = await startSandbox();
  await sim.load(1000);
  await sim.fault({ path: "/transactions", skip: 2, status: 429, headers: { "retry-after": "50" } });
  const [, continuation] = /continuation="([^"]+)"/.exec((await call(TOOL, YEAR)).text);
  await sim.add(Array.from({ length: 2100 }, () => spend(new Date().toISOString(), 1, "Corner shop")));
  const { data } = await call(TOOL, { ...YEAR, continuation });
  expect(flowsOf(data)).toEqual(independentSum((await sim.ledger()).rows, YEAR));
});
