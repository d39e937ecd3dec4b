import { expect, it } from "vitest";
import { firstSentence, plainWords } from "../../widgets/money/plain-words.ts";
import { statusAnswer } from "../../widgets/money/submission.ts";

it.each([
  ["a fresh draft", { idempotencyKey: "key", validation: { success: true } }],
  ["a submission with no reference", { submissionState: "submitted" }],
  ["an unknown state", { submissionState: "paused" }],
])("does not take %s for a status", (_, answer) => {
  expect(statusAnswer.safeParse(answer).success).toBe(false);
});

it("shows a person the cause of a refusal, without the instructions for a model", () => {
  const text = "Error: it costs 5.20 more: “See \\[fees\\]. Sorry”. Call create_payment_instruction again.";
  expect(firstSentence({ content: [{ type: "text", text }] })).toBe("It costs 5.20 more: “See [fees]. Sorry”.");
});

it.each([
  ["10000.00 GBP -> 1897530 JPY", "10,000.00 GBP to 1,897,530 JPY"],
  [
    "It was changed on 2026-03-09, by “on 2026-03-09 1000 GBP”.",
    "It was changed on 9 Mar 2026, by “on 2026-03-09 1000 GBP”.",
  ],
  ["Not sent: “Insufficient balance” (category: balance).", "Not sent: “Insufficient balance”."],
  ["API error (429): “Slow down”.", "Sokin answered: “Slow down”."],
  ["Purpose: SUPPLIER_PAYMENT.", "Purpose: “Supplier payment”."],
  ["The amount “\\”1250 GBP” is wrong", "The amount “”1250 GBP” is wrong"],
])("puts %s in a card's own style, and leaves quoted text alone", (sentence, shown) => {
  expect(plainWords(sentence)).toBe(shown);
});
