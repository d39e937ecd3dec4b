import type { UpstreamError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { providerMessage } from "./errors.ts";

/**
 * A status, and how the message begins. Answers about a code share their statuses with sign-in errors, so only the
 * message tells them apart. Sokin has not published these: all are assumed, and `OTP_ANSWERS` corrects them.
 */
const ASSUMED_ANSWERS = {
  code_sent: "401 OTP required. A code has been sent to your email.",
  wrong_code: "401 Invalid OTP.",
  expired: "401 OTP has expired.",
  no_live_code: "401 No active OTP found.",
  no_identity: "401 No Sokin user is linked to this token.",
  locked_out: "403 Account temporarily blocked due to too many failed OTP attempts.",
  payee_not_found: "404 Beneficiary not found",
  name_mismatch: "422 Verification of Payee name mismatch.",
  too_many_codes: "429 Too many OTP requests. Try again later.",
};

export type CodeAnswer = keyof typeof ASSUMED_ANSWERS;
export type CodeAnswers = Record<CodeAnswer, string>;

const NAMES = Object.keys(ASSUMED_ANSWERS) as CodeAnswer[];
// Any other status leaves the outcome unknown, whatever its message.
const corrections = z.partialRecord(z.enum(NAMES), z.string().regex(/^(?!408|409|499)4\d\d \S/));

function readCorrections(text: string): Partial<CodeAnswers> | undefined {
  try {
    return corrections.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** The `OTP_ANSWERS` setting, as the whole table. */
export const codeAnswersSetting = z
  .string()
  .default("{}")
  .transform((text, context): CodeAnswers => {
    const corrected = readCorrections(text);
    const answers = { ...ASSUMED_ANSWERS, ...corrected };
    if (!corrected) {
      context.addIssue(`must be JSON such as {"code_sent":"401 Check your email"}, with keys from ${NAMES.join(", ")}`);
    }
    for (const name of NAMES) {
      const hidden = NAMES.find((other) => other !== name && answers[other].startsWith(answers[name]));
      if (hidden) context.addIssue(`${name} would also match the message of ${hidden}`);
    }
    return answers;
  });

/** A message may go on with names or an address, so only its start is compared. */
export function codeAnswerOf(error: UpstreamError, answers: CodeAnswers): CodeAnswer | undefined {
  const said = `${error.status} ${providerMessage(error) ?? ""}`;
  return NAMES.find((name) => said.startsWith(answers[name]));
}
