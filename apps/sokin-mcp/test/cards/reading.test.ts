import { expect, it } from "vitest";
import { statusAnswer } from "../../widgets/money/submission.ts";

it.each([
  ["a fresh draft", { idempotencyKey: "key", validation: { success: true } }],
  ["a submission with no reference", { submissionState: "submitted" }],
  ["an unknown state", { submissionState: "paused" }],
])("does not take %s for a status", (_, answer) => {
  expect(statusAnswer.safeParse(answer).success).toBe(false);
});
