import { expect, it } from "vitest";
import { checkLedger } from "../fault-run/check-ledger.ts";
import { faultRun } from "../fault-run/fault-run.ts";

it("pays once through a killed replica, a Redis restart, a failover and lost replies", async () => {
  const report = await faultRun({ seed: 1, payments: 48, waves: 3 });
  expect(report).toMatchObject({ problems: [], payments: 48 });
  // The rehearsal accounts for one.
  expect(report.answers.unknown).toBeGreaterThan(1);
}, 300_000);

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
  expect(checkLedger(intents, { requests, payments })).toEqual([
    "twice was sent more than once: B, C",
    "lost was never paid, and its client was told Y",
    "wrong was paid as D, and its client was told A",
    "E was sent, and nobody asked for it",
  ]);
});
