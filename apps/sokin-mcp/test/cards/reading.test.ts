import { expect, it } from "vitest";
import { money } from "../../widgets/money/format.ts";
import { statusAnswer } from "../../widgets/money/submission.ts";
import { resultText } from "../../widgets/shared/host.ts";

it.each([
  ["90071992547409931.07", "GBP", "90,071,992,547,409,931.07 GBP"],
  [1250.5, "GBP", "1,250.50 GBP"],
  ["189753.00", "JPY", "189,753 JPY"],
  ["0.125", "GBP", "0.125 GBP"],
  ["1250", null, "1,250.00"],
  ["n/a", "GBP", "n/a GBP"],
])("shows %s %s with no digit lost", (value, currency, shown) => {
  expect(money(value, currency)).toBe(shown);
});

it.each([
  ["a fresh draft", { idempotencyKey: "key", validation: { success: true } }],
  ["a submission with no reference", { submissionState: "submitted" }],
  ["an unknown state", { submissionState: "paused" }],
])("does not take %s for a status", (_, answer) => {
  expect(statusAnswer.safeParse(answer).success).toBe(false);
});

it("shows a person the cause of a refusal, without the instructions for a model", () => {
  const text = "Error: it costs 5.20 more: “See \\[fees\\]. Sorry”. Call create_payment_instruction again.";
  expect(resultText({ content: [{ type: "text", text }] })).toBe("It costs 5.20 more: “See [fees]. Sorry”.");
});
