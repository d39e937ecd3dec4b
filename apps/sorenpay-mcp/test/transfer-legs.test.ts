import { describe, expect, it } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const MARCH = { from: "2026-03-01", to: "2026-03-31" };
const [CARD, HOLD, USD, COIN] = ["card_settlement", "card_authorization_hold", "column_fiat", "reap_stablecoin"];
const snapshot = { fiatUsdCents: 0 };
let lastId = 0;

/** A row in the published shape. Negative cents are a debit. */
const leg = (source, cents, createdAt = "2026-03-15T12:00:00Z", transferGroup = "one") => ({
  id: `le_${++lastId}`,
  source,
  direction: cents < 0 ? "debit" : "credit",
  amountCents: Math.abs(cents),
  reference: null,
  transferGroup,
  cardId: null,
  createdAt,
});

const figures = ({ totals, apart }) =>
  [...totals, ...apart].map(
    (flow) => `${flow.treatment ?? "counted"} ${flow.currency} +${Number(flow.in)} -${Number(flow.out)}`,
  );

async function start() {
  const { call, replyOnce, simulator } = await startSandbox();
  const serve = (ledger, nextCursor) => replyOnce("/api/treasury", { snapshot, ledger, nextCursor });
  const summarize = async (args) => (await call("summarize_activity", { ...MARCH, ...args })).data.data;
  /** A call reads the balance before it reads any page. */
  const serveBalance = () => serve([], null);
  async function total(pages, period) {
    await serveBalance();
    for (const [index, page] of pages.entries()) await serve(page, index + 1 < pages.length ? `p${index}` : null);
    const report = await summarize(period);
    await simulator.clearFaults();
    return report;
  }
  return { call, serve, serveBalance, summarize, total, simulator };
}

describe("the legs of one transfer", () => {
  it.each([
    ["a settlement", [leg(CARD, -1500)], ["counted USD +0 -15"]],
    ["a hold", [leg(HOLD, -1500)], ["pending USD +0 -15"]],
    ["a refund", [leg(CARD, 1500), leg(USD, 1500)], ["counted USD +0 --15"]],
    ["a settled hold", [leg(CARD, -1200), leg(HOLD, -1500)], ["counted USD +0 -12"]],
    ["a hold released and settled", [leg(CARD, -1200), leg(HOLD, 1500), leg(HOLD, -1500)], ["counted USD +0 -12"]],
    ["a released hold", [leg(HOLD, 1500), leg(HOLD, -1500)], []],
    ["a hold released in part", [leg(HOLD, 500), leg(HOLD, -1500)], ["pending USD +0 -10"]],
    ["a settlement and its account's debit", [leg(CARD, -1500), leg(USD, -1500)], ["counted USD +0 -15"]],
    ["a settlement and its other side", [leg(CARD, -1500), leg(USD, 1500)], ["counted USD +0 -15"]],
    ["an account's debit and its other side", [leg(CARD, 1500), leg(USD, -1500)], ["counted USD +0 -15"]],
    ["a card paid in stablecoin", [leg(CARD, -1500), leg(COIN, -1500)], ["counted USDC +0 -15"]],
    [
      "a card paid from both accounts",
      [leg(CARD, -1500), leg(COIN, -500), leg(USD, -1000)],
      ["counted USD +0 -10", "counted USDC +0 -5"],
    ],
    ["a conversion", [leg(USD, 9900), leg(COIN, -10_000)], ["conversion USD +99 -0", "conversion USDC +0 -100"]],
    ["a move within an account", [leg(USD, 700), leg(USD, -700)], ["own_transfer USD +7 -7"]],
    ["a credit from an unknown source", [leg(USD, 700), leg("ramp", -700)], ["unknown USD +7 -7"]],
  ])("are told once for %s, in any order, split across pages or repeated", async (_name, legs, expected) => {
    const { total } = await start();
    for (const pages of [[legs], [legs.toReversed()], legs.map((row) => [row]), [legs, [...legs, ...legs]]]) {
      expect(figures(await total(pages))).toEqual(expected);
    }
  });

  it("are joined across a continuation, which can be repeated", async () => {
    const { serve, serveBalance, summarize, simulator } = await start();
    const first = [leg(USD, 100, undefined, null), leg(CARD, -1200), leg(USD, 900, undefined, "two")];
    const second = [leg(HOLD, -1500), leg(COIN, -900, undefined, "two"), ...first.slice(0, 2)];
    await serveBalance();
    await serve(first, "next");
    await simulator.fault({ status: 429, headers: { "x-ratelimit-reset-ms": "55000" } });
    const { continuation } = (await summarize()).incomplete;
    for (const _time of [1, 2]) {
      await serveBalance();
      await serve(second, null);
      const report = await summarize({ continuation });
      expect([report.complete, figures(report)]).toEqual([
        true,
        ["counted USD +1 -12", "conversion USD +9 -0", "conversion USDC +0 -9"],
      ]);
    }
  });

  it("are joined across the edges of the period", async () => {
    const { total } = await start();
    const rows = [
      leg(CARD, -1200, "2026-04-20T00:00:00Z", "hotel"),
      leg(HOLD, 300, "2026-04-19T00:00:00Z", "fuel"),
      leg(USD, 5, "2026-04-02T00:00:00Z", "other"),
      leg(HOLD, -1500, "2026-03-25T00:00:00Z", "hotel"),
      leg(HOLD, -1000, "2026-03-24T00:00:00Z", "fuel"),
      leg(USD, 900, "2026-03-01T00:00:00Z"),
      leg(COIN, -900, "2026-02-28T23:59:59Z"),
    ];
    expect(figures(await total([rows]))).toEqual(["conversion USD +9 -0", "pending USD +0 -7"]);
    expect(figures(await total([rows], { from: "2026-04-03", to: "2026-04-30" }))).toEqual(["counted USD +0 -12"]);
  });

  it("are not counted again when one lies far from the rest", async () => {
    const { total } = await start();
    const rows = [leg(CARD, -100, "2026-03-30T00:00:00Z"), leg(HOLD, -5, undefined, "other"), leg(USD, -100)];
    expect(figures(await total([rows]))).toEqual(["counted USD +0 -1", "pending USD +0 -0.05", "unknown USD +0 -1"]);
  });
});

it("never adds stablecoin to dollars", async () => {
  const { total } = await start();
  const report = await total([[leg(COIN, 100_000, undefined, "a"), leg(USD, 50_000, undefined, "b")]]);
  expect([report.complete, figures(report)]).toEqual([true, ["counted USD +500 -0", "counted USDC +1000 -0"]]);
});

it("does not call a total complete that recognised no row", async () => {
  const { call, serve, serveBalance } = await start();
  await serveBalance();
  await serve([leg("new_rail", -500)], null);
  const { text, data } = await call("summarize_activity", MARCH);
  expect([data.data.complete, text]).toEqual([false, expect.stringMatching(/^INCOMPLETE/)]);
});
