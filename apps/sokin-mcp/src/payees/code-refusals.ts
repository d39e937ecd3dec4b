import { sentences } from "@fintech-mcp/mcp-core";
import type { Refusal, Sent } from "@fintech-mcp/mcp-core/attempts";
import { mismatchedNames, type WriteFailure } from "../provider/beneficiary-writes.ts";
import { apiErrorText, isUnavailable, unavailableText } from "../provider/errors.ts";
import { CORPORATE_HINT, PAYEE_HINT } from "../wording/refusals.ts";
import { quoteName } from "./payee-text.ts";

export type Action = "create" | "update";

const WORDS = {
  create: {
    undone: "The payee was NOT created.",
    question: "whether the payee was created",
    check: "check list_beneficiaries for this payee FIRST, because a blind retry can create a DUPLICATE",
    hint: CORPORATE_HINT,
  },
  update: {
    undone: "The payee was NOT changed.",
    question: "whether the update was applied",
    check: "read the payee with get_beneficiary FIRST",
    hint: PAYEE_HINT,
  },
};

export const CODE_KEPT = "The code was not consumed.";
const RESTART = "Call again without otp_code to have a fresh code emailed.";
const NEVER_GUESS =
  "Ask the user to read the code again from the MOST RECENT email. Never guess or retry a code: five wrong ones block " +
  "their Sokin portal login.";
const LOCKED_OUT =
  "Sokin has temporarily blocked this user after too many wrong codes, and that includes their portal login. Stop, " +
  "tell them, and try no more codes";
const UNRECOGNISED =
  "If Sokin emailed a code all the same, this server cannot use it: do not ask for it or call again. The user can make " +
  "the change in the Sokin portal, and should tell this server's operator.";
const EMAIL_LIMIT = "Sokin emails at most 5 codes in 15 minutes. The most recent one works until it expires";

/** Words a call that the gate kept from Sokin. */
export function refusalText(refusal: Refusal, action: Action): string {
  return `Error: ${explain(refusal, action)}`;
}

function explain(refusal: Refusal, action: Action): string {
  const { question, check } = WORDS[action];
  const time = "retryAt" in refusal ? new Date(refusal.retryAt).toISOString() : "";
  switch (refusal.reason) {
    case "malformed_code":
      return "otp_code must be the 6-character code from the confirmation email (letters and digits). Ask the user for it; never guess.";
    case "no_challenge":
      return `these arguments don't match the draft that triggered the code (or more than 10 minutes have passed). Repeat that call exactly, adding only otp_code. Otherwise: ${RESTART}`;
    case "superseded":
      return `a newer confirmation code was requested after this draft's, so this draft's code is no longer redeemable. Do not use the newer code here. ${RESTART}`;
    case "dead_code":
      return `that code was already rejected or used, so it was not sent again. ${NEVER_GUESS}`;
    case "changed":
      return `the payee was changed after this code was requested, so nothing was sent. Show the user its details from get_beneficiary. If they still want the update: ${RESTART}`;
    case "in_flight":
      return `an identical ${action} for this payee is already in flight. Wait a minute, then repeat this call to learn its result.`;
    case "busy":
      return "another payee change for this user is in flight, so nothing was sent. Repeat this call in a minute.";
    case "unresolved":
      return `an identical ${action} for this payee is already in flight, and ${question} is UNKNOWN. Nothing was sent now: ${check}. After ${time} this same call looks for the earlier result before it sends anything.`;
    case "unsearchable":
      return `${question} by an earlier attempt is still UNKNOWN, because the search for it failed. Nothing was sent now: ${check}. Repeat this call later to search again.`;
    case "too_many_codes":
      return `${EMAIL_LIMIT}, and another can be requested after ${time}.`;
    case "paused":
      return `payee changes are paused until ${time} after three failed codes, to keep the user's Sokin portal login from being blocked. A fresh code will be needed then.`;
    case "budget_spent":
      return `four codes have failed, and a fifth would block the user's Sokin portal login. This server sends no more until ${time}. The user can make the change in the Sokin portal.`;
    case "locked_out":
      return `${LOCKED_OUT} before ${time}.`;
  }
}

/** Words Sokin's refusal of a call, or the loss of its reply. */
export function failureText({ reply, wait }: Sent<WriteFailure>, action: Action, hasCode: boolean): string {
  const { undone, question, check, hint } = WORDS[action];
  const { kind, cause, error } = reply;
  const said =
    error.failure === "status" ? apiErrorText(error) : "API error (502): Sokin gave no answer that could be read";
  if (kind === "unknown") {
    return `${said} -- the request may still have gone through, so ${question} is UNKNOWN. Do NOT retry blindly: ${check}. An identical call is refused for 10 minutes, and then looks for the result before it sends anything.`;
  }
  if (kind === "locked_out") return `Error: ${LOCKED_OUT}. ${undone}`;
  if (cause === "name_mismatch") return mismatchText(reply, undone);

  let problem = isUnavailable(error) ? unavailableText(hint) : `${said}.`;
  if (error.failure === "not-sent") problem = "Error: Sokin could not be reached.";
  if (kind === "wrong_code") problem = "Error: that confirmation code is invalid.";
  if (kind === "no_live_code") {
    problem = `Error: ${cause === "expired" ? "that confirmation code has expired" : "there is no active confirmation code"}.`;
  }
  if (cause === "too_many_codes") problem = `Error: ${EMAIL_LIMIT}.`;
  if (cause === "no_identity") {
    problem =
      "Error: this connection has no Sokin user to email, so it cannot complete changes that need a code. The user can make the change in the Sokin portal.";
  }
  const next = wait ? `Stop: ${explain(wait, action)}` : nextStep(kind, hasCode);
  return sentences(problem, undone, next);
}

function nextStep(kind: WriteFailure["kind"], hasCode: boolean): string | undefined {
  if (!hasCode) return kind === "unrecognised" ? UNRECOGNISED : undefined;
  if (kind === "wrong_code") return `The draft still stands. ${NEVER_GUESS}`;
  if (kind === "untouched") return CODE_KEPT;
  return kind === "no_live_code" ? RESTART : `That code cannot be used again. Put the cause right first. ${RESTART}`;
}

function mismatchText({ error }: WriteFailure, undone: string): string {
  const { suppliedName, verifiedName } = mismatchedNames(error);
  const shown = (name: string | null | undefined): string => (name ? quoteName(name) : "not disclosed");
  // Where the names are not in the fields that we assume, the message may hold them.
  const said = verifiedName ? "" : `${apiErrorText(error)}. validate_beneficiary may give the name. `;
  return (
    `Error: Verification of Payee mismatch. Name supplied: ${shown(suppliedName)}. Name on the account: ${shown(verifiedName)}. ${said}` +
    `${undone} Show the user both names. Only if they confirm that this is the right account, call again with ` +
    "confirm_verified_payee_name=true and no otp_code: any code is spent, so the flow restarts with a fresh one."
  );
}
