import { expect, it } from "vitest";
import { checkLimit } from "../fault-run/capped.ts";
import { checkLedger } from "../fault-run/check-ledger.ts";
import { faultRun } from "../fault-run/fault-run.ts";
import { checkPayments, sorenPayFaultRun } from "../fault-run/sorenpay.ts";

it("pays once, passes no limit, and sends nothing that was cancelled, through a killed replica, a Redis restart, a failover and lost replies", async () => {
  const report = await faultRun({ seed: 1, payments: 48, waves: 3 });
  expect(report).toMatchObject({ problems: [], payments: 48 });
  // The rehearsal accounts for one.
  expect(report.answers.unknown).toBeGreaterThan(1);
  for (const count of [
    report.cancels.taken,
    report.batchRows.sent,
    report.capped.refused,
    Number(report.capped.debited),
  ])
    expect(count).toBeGreaterThan(0);
}, 300_000);

it("would notice a limit that was passed by a penny", () => {
  const requests = [..."AB"].map((externalReference) => ({ externalReference, body: { senderReference: "CAP-1" } }));
  const payments = [..."ABC"].map((instructionRequestReference) => ({
    instructionRequestReference,
    totalDebit: "5.00",
  }));
  expect(checkLimit({ requests, payments }, "10.00").problems).toEqual([]);
  expect(checkLimit({ requests, payments }, "9.99").problems).toEqual(["10.00 GBP was sent under a limit of 9.99"]);
});

it("pays each invoice once through SorenPay, under the same faults and after its keys are forgotten", async () => {
  const report = await sorenPayFaultRun({ seed: 1, payments: 30, waves: 3 });
  // The run adds one payment, whose reply it loses on purpose.
  expect(report).toMatchObject({ problems: [], payments: 31 });
  for (const count of [report.answers.unknown, report.unknownPastKeyLife]) expect(count).toBeGreaterThan(0);
}, 300_000);

it("would notice a SorenPay invoice that was paid twice, never, or after a cancel", () => {
  const drafts = [{ isCancelled: true, args: { confirmation_key: "d" } }];
  const invoices = [..."ABXD"].map((told, number) => ({ number, drafts, references: new Set(told) }));
  const books = Object.entries({ a: 1000, b: 1001, c: 1001, d: 1003 }).map(([key, amountUsdCents]) => ({
    id: key.toUpperCase(),
    idempotencyKey: key,
    amountUsdCents,
  }));
  expect(checkPayments(invoices, books)).toEqual([
    "Invoice 1 was paid as B and C, and its client was told B",
    "Invoice 2 was paid as nothing, and its client was told X",
    "Invoice 3 was called cancelled, and was sent as D",
  ]);
});

it("would notice a duplicate, a lost payment, a wrong reference and a stray request", () => {
  const intent = (name, keys, references) => ({
    name,
    drafts: keys.map((key) => ({ submit: { idempotency_key: key } })),
    references: new Set(references),
  });
  const requests = [..."abcde"].map((key) => ({ idempotencyKey: key, externalReference: key.toUpperCase() }));
  const payments = requests.map(({ externalReference }) => ({ instructionRequestReference: externalReference }));
  const intents = [
    intent("good", ["a", "x"], ["A"]),
    intent("twice", ["b", "c"], ["B"]),
    intent("lost", ["y"], ["Y"]),
    intent("wrong", ["d"], ["A"]),
  ];
  expect(checkLedger(intents, [], { requests, payments })).toEqual([
    "twice was sent more than once: B, C",
    "lost was never paid, and its client was told Y",
    "wrong was paid as D, and its client was told A",
    "E was sent, and nobody asked for it",
  ]);
});

it("would notice a cancelled draft or row that was sent, and a row that was sent twice or misreported", () => {
  const sent = { a: "single", b: "good", c: "cancelled", d: "twice", e: "twice", f: "hidden" };
  const requests = Object.entries(sent).map(([key, senderReference]) => ({
    idempotencyKey: key,
    externalReference: key.toUpperCase(),
    body: { senderReference },
  }));
  const payments = requests.map(({ externalReference }) => ({ instructionRequestReference: externalReference }));
  const drafts = [{ isCancelled: true, submit: { idempotency_key: "a" } }];
  const rows = [
    { name: "good", state: "paid", reference: "B" },
    { name: "stopped", state: "closed", isWithdrawn: true },
    { name: "cancelled", state: "paid", reference: "C", isWithdrawn: true },
    { name: "twice", state: "paid", reference: "D" },
    { name: "hidden", state: "pending" },
    { name: "invented", state: "paid", reference: "Z" },
  ];
  const intents = [{ name: "single", drafts, references: new Set("A") }];
  expect(checkLedger(intents, [{ rows }], { requests, payments })).toEqual([
    "single was called cancelled, and was sent as A",
    "cancelled was called cancelled or closed, and was sent as C",
    "twice was sent more than once: D, E",
    "hidden last read as pending under nothing, and Sokin has F",
    "invented last read as paid under Z, and Sokin has nothing",
  ]);
});
