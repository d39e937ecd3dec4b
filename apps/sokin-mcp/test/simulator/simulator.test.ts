import { describe, expect, it } from "vitest";
import { createSokinSimulator } from "../../simulator/index.ts";
import { NO_DELAYS, simulatorClient } from "../support/simulator-client.ts";

const HOUR_MS = 3_600_000;
const ORDER = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3302", amount: "100.00" };
const QUOTE = { sellCurrency: "GBP", buyCurrency: "EUR", amount: "1000", fixedSide: "SELL", validityPeriod: "MIN_2" };

async function start(settings = {}) {
  const app = createSokinSimulator();
  const sim = simulatorClient((path, init) => app.request(path, init));
  await sim.post("settings", { ...NO_DELAYS, ...settings });
  const data = async (path, user?) => (await sim.api("GET", path, undefined, user)).body.data;
  const submit = (route, body) => sim.api("POST", `/instruction-requests/${route}`, { idempotencyKey: "k1", ...body });
  const pay = async (changes = {}) => (await submit("payment", { ...ORDER, ...changes })).body.data.externalReference;
  const quote = async (changes = {}, user?) =>
    (await sim.api("POST", "/fx/quotes/", { ...QUOTE, corporateReference: "CORP-8842", ...changes }, user)).body.data;
  const dryRun = async (changes) =>
    (await sim.api("POST", "/instruction-requests/validate", { instructionType: "Payment", ...ORDER, ...changes })).body
      .data;
  const account = (reference = "CCA-1001") => data(`/corporate-currency-accounts/${reference}`);
  return { app, sim, data, submit, pay, quote, dryRun, account };
}

describe("sample data", () => {
  it("has ledgers that add up to their balances and never go overdrawn", async () => {
    const { sim, account } = await start();
    for (const reference of ["1001", "1002", "1003", "1004", "2001", "2002"].map((id) => `CCA-${id}`)) {
      let balance = 0n;
      for (const { amount, direction } of await sim.get(`accounts/${reference}/rows`)) {
        balance += BigInt(amount.replace(".", "")) * (direction === "credit" ? 1n : -1n);
        expect(balance > 0n, reference).toBe(true);
      }
      expect(String(balance)).toBe((await account(reference)).currentBalance.replace(".", ""));
    }
    expect((await sim.get("accounts/CCA-1001/rows")).length).toBeGreaterThan(1000);
    expect(await sim.ledger()).toEqual({ requests: [], payments: [], quotes: [] });
  });

  it("keeps customers and logins apart", async () => {
    const { sim, pay } = await start();
    const status = async (path, user) => (await sim.api("GET", path, undefined, user)).status;
    expect(await status("/corporates", "nobody")).toBe(401);
    expect(await status("/corporate-currency-accounts?corporateReference=CORP-8842", "stranger")).toBe(403);
    expect(await status("/corporate-currency-accounts?corporateReference=CORP-1", "stranger")).toBe(404);
    expect(await status(`/instruction-requests/${await pay()}`, "colleague")).toBe(404);
    expect((await sim.api("POST", "/instruction-requests/payment", ORDER, "limited")).status).toBe(403);
  });
});

describe("payments", () => {
  it("goes from not found to Created, to Accepted without a reference, to an instruction", async () => {
    const { sim, data, pay } = await start({ notFoundMs: HOUR_MS, processingMs: 2 * HOUR_MS, referenceLagMs: HOUR_MS });
    const path = `/instruction-requests/${await pay()}`;
    const seen = [];
    for (let hour = 0; hour < 4; hour++) {
      const request = await data(path);
      seen.push([request?.status, request?.createdInstructionReference]);
      await sim.advance(HOUR_MS);
    }
    expect(seen).toEqual([
      [undefined, undefined],
      ["Created", null],
      ["Accepted", null],
      ["Accepted", expect.stringMatching(/^INS-/)],
    ]);
  });

  it("reserves the total until approval, then debits it", async () => {
    const { sim, pay, account } = await start();
    const request = await pay({ resellerFee: "1.50" });
    expect(await account()).toMatchObject({ currentBalance: "248200.00", availableBalance: "247043.30" });
    await sim.post(`instructions/${request}/approve`);
    expect(await account()).toMatchObject({ currentBalance: "248093.30", availableBalance: "247043.30" });
    expect((await sim.ledger()).payments).toMatchObject([{ status: "Processed", totalDebit: "106.70" }]);
  });

  it("frees the money of a rejected payment, and pays at once with approval off", async () => {
    const { sim, pay, account } = await start();
    await sim.post(`instructions/${await pay()}/reject`);
    expect((await account()).availableBalance).toBe("247150.00");
    await sim.post("corporates/CORP-8842", { requiresApproval: false });
    await pay({ idempotencyKey: "k2" });
    expect((await sim.ledger()).payments).toMatchObject([{ status: "Failed" }, { status: "Processed" }]);
  });

  it("dedupes by key alone", async () => {
    const { sim, pay } = await start();
    expect(await pay()).toBe(await pay({ amount: "999" }));
    await pay({ idempotencyKey: "k2" });
    const { requests, payments } = await sim.ledger();
    expect(requests).toMatchObject([{ posts: 2 }, { posts: 1 }]);
    expect(payments).toMatchObject([{ amount: "100.00" }, { amount: "100.00" }]);
  });

  it("rejects an unfunded request later, or at once when validation comes before the dedupe", async () => {
    const { sim, data, pay, submit } = await start();
    const large = { ...ORDER, amount: "200000" };
    await pay(large);
    const second = await pay({ ...large, idempotencyKey: "k2" });
    expect(await data(`/instruction-requests/${second}`)).toMatchObject({
      status: "Rejected",
      errorCategory: "amount",
    });
    await sim.post("settings", { validation: "before_dedupe" });
    expect((await submit("payment", large)).status).toBe(400);
    await sim.post("accounts/CCA-1001/top-up", { amount: "200000" });
    expect((await submit("payment", large)).status).toBe(202);
  });

  it.each([
    ["at_submit", "31926819"],
    ["at_payout", "99999999"],
  ])("resolves the payee %s", async (payeeResolved, paid) => {
    const { sim, pay } = await start({ payeeResolved });
    const request = await pay();
    const destination = {
      currencyCode: "GBP",
      paymentRail: "bacs",
      validationStatus: "matched",
      account_number: "99999999",
    };
    await sim.post("corporates/CORP-8842/payees/BEN-3302", { destinations: [destination] });
    await sim.post(`instructions/${request}/approve`);
    expect((await sim.ledger()).payments[0].destination.account_number).toBe(paid);
  });

  it("prices a dry run and explains a failure", async () => {
    const { sim, dryRun } = await start();
    expect((await dryRun({ amountIsFeesInclusive: true })).feeBreakdown).toMatchObject({
      amount: "100.00",
      destinationAmount: "94.80",
    });
    expect(await dryRun({ amount: "9999999" })).toMatchObject({
      success: false,
      feeBreakdown: { amount: "10000004.20" },
    });
    expect((await dryRun({ beneficiaryReference: "BEN-3301" })).failureReason).toMatch(/does not exist/);
    const unverified = { corporateCurrencyAccount: "CCA-1003", beneficiaryReference: "BEN-3304" };
    expect((await dryRun(unverified)).failureReason).toMatch(/verification/);
    expect((await sim.ledger()).requests).toEqual([]);
  });

  it("lists a payment made in the portal", async () => {
    const { sim, data } = await start();
    const { externalReference } = await sim.post("portal-payments", ORDER);
    expect(await data("/instructions?ccaReference=CCA-1001&limit=1")).toMatchObject([
      { instructionReference: externalReference },
    ]);
  });
});

describe("quotes", () => {
  it("converts once, for the quoted amounts", async () => {
    const { sim, quote, submit, account } = await start();
    const { quoteId, ...price } = await quote();
    expect(price).toMatchObject({ sellAmount: "1000.00", buyAmount: "1169.63", fxFees: "2.50", fxRate: "1.169630" });
    const order = { corporateCurrencyAccount: "CCA-1001", quoteId };
    await sim.post(`instructions/${(await submit("fx", order)).body.data.externalReference}/approve`);
    await submit("fx", { ...order, idempotencyKey: "k2" });
    expect((await account("CCA-1003")).currentBalance).toBe("87669.63");
    expect((await sim.ledger()).requests[1]).toMatchObject({ status: "Rejected", errorCategory: "quote" });
  });

  it("checks the quote again at approval", async () => {
    const { sim, quote, submit } = await start();
    const order = {
      corporateCurrencyAccount: "CCA-1001",
      beneficiaryReference: "BEN-3301",
      quoteId: (await quote()).quoteId,
    };
    const { externalReference } = (await submit("fx-payment", order)).body.data;
    await sim.advance(HOUR_MS);
    expect((await sim.post(`instructions/${externalReference}/approve`)).failureReason).toMatch(
      /^Approval rejected: .*expired/,
    );
  });

  it.each([
    ["zero", "0.00"],
    ["empty", ""],
    ["unreadable", "NaN"],
  ])("can give a fee that is %s", async (fxFee, wire) => {
    expect((await (await start({ fxFee })).quote()).fxFees).toBe(wire);
  });

  it("ignores the corporate named by a user who has only one", async () => {
    const { sim, quote } = await start();
    await quote({}, "stranger");
    expect((await sim.ledger()).quotes).toMatchObject([{ corporateReference: "CORP-7000" }]);
  });
});

it("shows a payee's name on the page as text", async () => {
  const { app, sim, pay } = await start();
  await sim.post("corporates/CORP-8842/payees/BEN-3302", { displayName: "<b>Jane</b>" });
  await pay();
  expect(await (await app.request("/_sim/")).text()).toContain("&lt;b&gt;Jane");
});
