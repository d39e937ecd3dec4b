import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const ORDER = {
  corporateCurrencyAccount: "CCA-1001",
  beneficiaryReference: "BEN-3302",
  amount: "125.50",
  senderReference: "INV-4471",
};
const references = ({ data }) => data.payments.map(({ instructionReference }) => instructionReference);

async function start() {
  const sandbox = await startSandbox();
  const pay = (changes = {}) => sandbox.sim.post("portal-payments", { ...ORDER, ...changes });
  const search = (args) => sandbox.call("search_payments", { account_reference: "CCA-1001", ...args });
  const detailReads = async () =>
    (await sandbox.sim.requests()).filter(({ path }) => path.startsWith("/instructions/")).length;
  return { ...sandbox, pay, search, detailReads };
}

describe("search_payments", () => {
  it("finds an invoice many pages back, however it is spelt", async () => {
    const { pay, call } = await start();
    const { externalReference } = await pay();
    await pay({ amount: "1", senderReference: "OTHER", times: 45 });
    const result = await call("search_payments", { corporate_reference: "CORP-8842", reference: "inv 4471" });
    expect([references(result), result.data.complete]).toEqual([[externalReference], true]);
    expect(result.text).toContain("| CCA-1001 | BEN-3302 | “Jane Okafor” | 125.50 GBP | “INV-4471” | paid |");
  });

  it("finds by amount and by payee, reading no more details than it needs", async () => {
    const { pay, search, detailReads } = await start();
    const { externalReference, createdAt } = await pay();
    const from = createdAt.slice(0, 10);
    expect(references(await search({ amount: "125.5", from }))).toEqual([externalReference]);
    expect(await detailReads()).toBe(1);
    for (const payee of ["okafor", "BEN-3302"])
      expect(references(await search({ payee, from }))).toEqual([externalReference]);
    expect(references(await search({ payee: "BEN-330", from }))).toEqual([]);
    expect(await detailReads()).toBe(2);
  });

  it("finds a retyped reference and a respelt name, and says when no payee has the name", async () => {
    const { pay, search, sim } = await start();
    await sim.post("corporates/CORP-8842/payees/BEN-3302", { displayName: "Société Lumière Ltd" });
    const { externalReference, createdAt } = await pay({ senderReference: "INV-7944" });
    const from = createdAt.slice(0, 10);
    for (const args of [{ reference: "Invoice 07944" }, { payee: "Societe Lumiere Limited" }]) {
      expect(references(await search({ ...args, from }))).toEqual([externalReference]);
    }
    const { data, text } = await search({ payee: "Societe Lumeire", from });
    expect([data.complete, text]).toEqual([false, expect.stringMatching(/^No payee has the name[\s\S]*mean BEN-3302/)]);
  });

  it("finds a conversion by the amount that the payee received", async () => {
    const { sim, search } = await start();
    const quote = {
      corporateReference: "CORP-8842",
      sellCurrency: "GBP",
      buyCurrency: "EUR",
      amount: "742.10",
      fixedSide: "BUY",
      validityPeriod: "MIN_2",
    };
    const { quoteId } = (await sim.api("POST", "/fx/quotes/", quote)).body.data;
    await sim.post("portal-payments", {
      instructionType: "FXPayment",
      corporateCurrencyAccount: "CCA-1001",
      beneficiaryReference: "BEN-3301",
      quoteId,
    });
    expect((await search({ amount: "742.10" })).data.payments).toMatchObject([
      { destinationAmount: "742.10", payeeName: "Fabrikam GmbH" },
    ]);
  });

  it("tells the statuses apart", async () => {
    const { pay, search, sim } = await start();
    await sim.post("settings", { payoutMs: 3_600_000 });
    const made = { paid: (await pay()).externalReference };
    for (const [status, action] of [
      ["awaiting_approval"],
      ["in_progress", "approve"],
      ["rejected", "reject"],
      ["failed", "fail"],
    ]) {
      made[status] = (await pay({ processed: false })).externalReference;
      if (action) await sim.post(`instructions/${made[status]}/${action}`);
    }
    for (const [status, reference] of Object.entries(made)) {
      expect(references(await search({ status, amount: "125.50" })), status).toEqual([reference]);
    }
    expect(references(await search({ status: "awaiting_approval" }))).toHaveLength(2);
  });

  it("goes on after its limit with no match lost or repeated", async () => {
    const { search } = await start();
    const first = await search({ reference: "unit 4", limit: 10 });
    expect([first.data.complete, first.text]).toEqual([
      false,
      expect.stringContaining(first.data.incomplete.continuation),
    ]);
    const { continuation } = first.data.incomplete;
    const second = await search({ reference: "unit 4", limit: 10, continuation });
    expect([second.data.complete, new Set([...references(first), ...references(second)]).size]).toEqual([true, 14]);
    expect(second.text).toMatch(/^Found 4 further matching payments/);
    expect((await search({ reference: "unit 5", continuation })).text).toContain("does not fit these arguments");
  });

  it("does not claim that there is no match after Sokin stopped answering", async () => {
    const { search, sim } = await start();
    await sim.fault({ path: "/instructions/", skip: 30, status: 500 });
    const cut = await search({ reference: "INV-4471" });
    expect([cut.data.complete, cut.text]).toEqual([false, expect.stringMatching(/^INCOMPLETE: found 0/)]);
    const rest = await search({ reference: "INV-4471", continuation: cut.data.incomplete.continuation });
    expect([rest.data.complete, rest.text]).toEqual([true, expect.stringContaining("would not appear here")]);
  });

  it("keeps its matches when a rate limit stops it from reading their details", async () => {
    const { pay, search, sim } = await start();
    const { externalReference } = await pay();
    const limited = { status: 429, headers: { "retry-after": "120" }, times: null };
    await sim.fault({ path: "/beneficiaries", ...limited });
    const unnamed = await search({ reference: "INV-4471" });
    expect(unnamed.data.payments).toMatchObject([{ beneficiaryReference: "BEN-3302", senderReference: "INV-4471" }]);
    await sim.fault({ path: "/instructions/", ...limited });
    const bare = await search({ status: "paid", limit: 1 });
    expect(bare.data.payments).toMatchObject([{ instructionReference: externalReference, status: "paid" }]);
    for (const { text } of [unnamed, bare]) expect(text).toContain("did not give every match's details");
  });

  it("does not stop early on a list that comes oldest first", async () => {
    const { pay, search, sim } = await start();
    const { externalReference, createdAt } = await pay();
    const { data } = (await sim.api("GET", "/instructions?ccaReference=CCA-1001&limit=50")).body;
    await sim.fault({
      path: "/instructions",
      status: 200,
      body: { data: data.reverse(), pagination: { hasMore: false } },
    });
    expect(references(await search({ from: createdAt.slice(0, 10) }))).toEqual([externalReference]);
  });

  it("is incomplete when payees' names cannot be read", async () => {
    const { search, sim } = await start();
    await sim.post("users/owner", { permissions: ["account_read", "instruction_read"] });
    const { data, text } = await search({ payee: "Harbour" });
    expect([data.complete, text]).toEqual([false, expect.stringContaining("names could not be read")]);
  });

  it.each([
    [{ amount: "1,250" }, /plain decimal/],
    [{ reference: "--" }, /a letter or a digit/],
    [{ from: "2026-02-02", to: "2026-02-01" }, /is after/],
    [{ corporate_reference: "CORP-9110" }, /^That reference is not available/],
    [{ account_reference: "CCA-7001" }, /^That reference is not available/],
  ])("refuses %j", async (args, message) => {
    expect(await (await start()).search(args)).toMatchObject({ isError: true, text: expect.stringMatching(message) });
  });
});
