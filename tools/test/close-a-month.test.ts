import { connect, simulatorControls, startServer } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { expect, it } from "vitest";
import { score } from "../bench/books/score.ts";
import { untidyBooks } from "../bench/books/untidy-books.ts";
import { cliOf } from "../confined/server.ts";
import { blocks } from "./pages.ts";

const PAGE = "docs/close-a-month.md";
const MARCH = { from: "2026-03-01", to: "2026-03-31" };

async function start(app) {
  const { url, providerUrl } = await forTest(startServer(cliOf(app)));
  return { url, call: (await forTest(connect(url))).call, simulator: simulatorControls(providerUrl) };
}

it("the page closes a month", async () => {
  const { call, simulator } = await start("sorenpay-mcp");
  await simulator.send("PUT", "ledger", { rows: 0 });
  for (const [day, amountCents, kind, reference] of [
    ["03-02", 500_000, "deposit", "ALDER FREIGHT"],
    ["03-16", 120_000, "withdrawal", "Bramble Printing"],
    ["03-20", 1500, "fee", "Account fee"],
    ["04-02", 8000, "withdrawal", "Copper Kettle"],
  ]) {
    const direction = kind === "deposit" ? "credit" : "debit";
    const createdAt = `2026-${day}T12:00:00Z`;
    await simulator.send("POST", "ledger", { amountCents, kind, reference, direction, state: "posted", createdAt });
  }
  const results = [];
  for (const { name, arguments: args } of blocks(PAGE, "json").map((code) => JSON.parse(code))) {
    const { data, text } = await call(name, args.csv ? { ...args, csv: blocks(PAGE, "csv")[0] } : args);
    expect(data?.data.complete, text).toBe(true);
    results.push(data.data);
  }
  const [totals, reconciled, found, statement] = results;
  const { opening, closing } = totals.balances.find(({ account }) => account === "USD");
  expect(closing - opening).toBeCloseTo(3785);
  expect(reconciled).toMatchObject({ opening, closing, difference: "65.00", counts: { matched: 2, only_at_bank: 1 } });
  expect(await (await fetch(reconciled.downloadUrl)).text()).toMatch(
    /^line,status,bank_reference,.*\n4,only_in_file,/s,
  );
  expect(found.transactions).toMatchObject([{ date: expect.stringContaining("2026-04-02"), amount: "-80.00" }]);
  expect(statement).toMatchObject({ rows: 3, opening, closing });
});

it("Satchel without narratives answers a right guess as it does a wrong one", async () => {
  const { url, call, simulator } = await start("satchel-mcp");
  await simulator.send("PUT", "ledger", { count: 0, ...MARCH });
  const paid = (name) => ({ date: "2026-03-10", amountMinor: -4200, narrative: name, partner: { name } });
  await simulator.send("POST", "ledger", [paid("Harbour Clinic"), paid("Corner Grocer")]);
  const limited = await forTest(connect(url, { token: "sandbox-limited" }));
  const guess = async (caller, name) =>
    (
      await caller("satchel_reconcile_account", {
        account_id: 1001,
        ...MARCH,
        csv: `Date,Name,Amount\n2026-03-10,${name},-42.00`,
      })
    ).data;
  expect((await guess(call, "Harbour Clinic")).counts.matched).toBe(1);
  const [right, wrong] = [await guess(limited.call, "Harbour Clinic"), await guess(limited.call, "Nobody")];
  expect([right.counts, right.counts.ambiguous]).toEqual([wrong.counts, 1]);
  expect(JSON.stringify(wrong) + (await (await fetch(wrong.downloadUrl)).text())).not.toMatch(/Harbour|Grocer/);
});

it("a row of an unknown state keeps totals from being called complete, and a proved month can still close", async () => {
  const { call, simulator } = await start("satchel-mcp");
  await simulator.send("PUT", "ledger", { count: 0, ...MARCH });
  await simulator.send("POST", "ledger", [
    { date: "2026-03-10", amountMinor: -4200, narrative: "Corner Grocer" },
    { date: "2026-03-11", amountMinor: -900, state: "COMPLIANCE_HOLD" },
  ]);
  const { text } = await call("satchel_financial_summary", MARCH);
  expect(text).toContain("Totals of the recognised rows only");
  expect(text).not.toMatch(/complete/i);
  const csv = "Date,Name,Amount\n2026-03-10,Corner Grocer,-42.00";
  const { data } = await call("satchel_reconcile_account", { account_id: 1001, ...MARCH, csv });
  expect(data).toMatchObject({
    reconciled: true,
    notes: [expect.stringContaining("add up without 1 row"), ...data.notes.slice(1)],
  });
});

it("a void line keeps a month open only when its money moved", async () => {
  const { call, simulator } = await start("satchel-mcp");
  await simulator.send("PUT", "ledger", { count: 0, ...MARCH });
  await simulator.send("POST", "ledger", [{ date: "2026-03-10", amountMinor: -4200, narrative: "Corner Grocer" }]);
  const check = async (status) => {
    const csv = `Date,Name,Amount,Status\n2026-03-09,Alder,-7.00,Deleted\n2026-03-10,Corner Grocer,-42.00,${status}`;
    return (await call("satchel_reconcile_account", { account_id: 1001, ...MARCH, csv })).data;
  };
  const [standing, voided] = [await check("Cleared"), await check("Voided")];
  expect(standing).toMatchObject({ reconciled: true, difference: "0.00" });
  expect(standing.notes).toContainEqual(expect.stringContaining("void, deleted or cancelled: 2."));
  expect(voided).toMatchObject({ reconciled: false, difference: "-42.00", counts: { matched: 0, only_at_bank: 1 } });
  expect(voided.exceptions[0]).toMatchObject({ status: "only_at_bank", note: expect.stringContaining("Line 3") });
});

it("untidy books are matched to 97%, and none wrongly", async () => {
  const scores = [];
  for (const seed of [1, 2, 3, 4]) scores.push(await score(untidyBooks(seed, 500)));
  const total = (field) => scores.reduce((sum, each) => sum + each[field], 0);
  expect(scores.flatMap(({ wrong }) => wrong)).toEqual([]);
  expect(total("right") / total("matchable")).toBeGreaterThan(0.97);
});
