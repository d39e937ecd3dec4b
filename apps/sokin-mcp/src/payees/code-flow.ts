import { inline, paragraphs, ToolError, type ToolResult } from "@fintech-mcp/mcp-core";
import {
  approvalError,
  CODE_LIFE_MS,
  type CodedWrite,
  type Replay,
  type Review,
  type Sent,
} from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { fieldError } from "../provider/beneficiary-checks.ts";
import { type PayeeWrite, type WriteReply, writeBeneficiary } from "../provider/beneficiary-writes.ts";
import { apiErrorText } from "../provider/errors.ts";
import { type Action, failureText, refusalText } from "./code-refusals.ts";
import type { PayeeContext } from "./context.ts";
import type { PayeeChange } from "./payee-changes.ts";

export const writeOutput = z.looseObject({
  status: z.enum(["draft_invalid", "otp_required", "otp_resent"]).optional(),
  errors: z.array(fieldError).optional(),
  expiresInSeconds: z.int().optional(),
  /** What the code authorises. */
  summary: z.string().optional(),
  nextStep: z.string().optional(),
  data: z.looseObject({ externalReference: z.string() }).optional(),
  /** The masked values that an update overwrote. */
  previous: z.record(z.string(), z.string()).optional(),
  replayed: z.boolean().optional(),
  warnings: z.array(z.string()).optional(),
});
export type WriteResult = ToolResult<z.output<typeof writeOutput>>;

export const NO_CODE_NEEDED = "No confirmation code was required for this corporate.";

interface PayeeOrder
  extends Pick<CodedWrite<WriteReply>, "subject" | "baseline" | "reconcile" | "bankDetails" | "resume"> {
  write: PayeeWrite;
  /** `summary` is the change in one masked line. */
  review: Pick<Review, "summary" | "payee" | "destinations">;
  /** As the caller gave it, since a redeem must repeat it. */
  namedCorporate: string | undefined;
  /** A trigger says whether the payee is internal, because Sokin keeps a separate code for those. */
  step: { isInternal: boolean } | { code: string };
}

/** Sends a create or an update down the write path. A refusal by the path is thrown. */
export async function sendGated(context: PayeeContext, order: PayeeOrder): Promise<Replay | Sent<WriteReply>> {
  const { write, namedCorporate, step, review, ...rest } = order;
  const action = write.id === undefined ? "create" : "update";
  const outcome = await context.payeeWrites.send(context, {
    ...rest,
    review: { ...review, kind: `payee_${action}`, customer: write.corporateReference, warnings: [] },
    draft: { ...write, namedCorporate: namedCorporate || undefined },
    repeatable: action === "update",
    step: "code" in step ? step : { scope: step.isInternal ? "internal" : "external" },
    send: (code, { request }) => writeBeneficiary({ ...context, request }, write, code),
  });
  if (outcome.kind === "denied") {
    const { code, message } = outcome;
    throw (
      approvalError(outcome) ??
      new ToolError(`Error: ${message}, so nothing was sent to Sokin.`, { code, message: `${message}.` })
    );
  }
  if (outcome.kind === "refused") throw new ToolError(refusalText(outcome, action));
  if (outcome.kind === "sent" && outcome.reply.kind === "unrecognised") {
    const said = apiErrorText(outcome.reply.error);
    context.log.warn({ said }, "Sokin's answer was not recognised: if it is about a code, add it to OTP_ANSWERS");
  }
  return outcome;
}

/** The result of a call that did not save the payee: a request for the code, or else a thrown refusal. */
export function askForCode(
  context: PayeeContext,
  { reply, ...sent }: Sent<WriteReply>,
  { action, hasCode, summary, warnings }: { action: Action; hasCode: boolean; summary: string; warnings: string[] },
): WriteResult {
  if (reply.kind !== "done" && reply.kind !== "code_sent") {
    throw new ToolError(failureText({ ...sent, reply }, action, hasCode));
  }
  if (!sent.recorded) {
    throw new ToolError(
      "Error: Sokin emailed a code, but this server could not record what it is for, so it cannot be used. Nothing was " +
        "changed. Call again without otp_code.",
    );
  }
  const status = sent.replaced === "none" ? "otp_required" : "otp_resent";
  const allWarnings = [
    ...(sent.replaced === "other_draft"
      ? ["This replaced a DIFFERENT pending draft, which can no longer be confirmed."]
      : []),
    ...warnings,
  ];
  const opening =
    status === "otp_required"
      ? "Sokin has emailed the user a 6-character confirmation code."
      : "Sokin has emailed the user a NEW confirmation code. Any earlier code is void, so they must use the MOST RECENT email.";
  const nextStep =
    `Show the user what the code authorises and ask them for it; never guess one. Within 10 minutes, call ${action}_beneficiary ` +
    "again with the same arguments plus otp_code.";
  context.audit({ action: `payee.${action}`, outcome: status, shown: summary });
  return {
    text: paragraphs(
      `${opening} Nothing has been ${action}d yet.`,
      `The code authorises: ${summary}`,
      ...allWarnings,
      nextStep,
    ),
    data: {
      status,
      expiresInSeconds: CODE_LIFE_MS / 1000,
      summary,
      nextStep,
      ...(allWarnings.length > 0 && { warnings: allWarnings }),
    },
  };
}

/** For when a change is known to have been made and the payee cannot be read back. */
export function referenceOnly(action: Action, reference: string): WriteResult {
  const note = `An earlier call already ${action}d this payee (reference ${inline(reference)}), so nothing was sent now. Its details could not be read: use get_beneficiary.`;
  return { text: note, data: { data: { externalReference: reference }, replayed: true, warnings: [note] } };
}

/** The change is made, so a store failure here is logged and never shown as a failure of the call. */
export async function rememberChange(
  { payeeChanges, log }: PayeeContext,
  reference: string,
  change: Omit<PayeeChange, "id" | "at">,
): Promise<void> {
  await payeeChanges
    .record(reference, change)
    .catch((err: unknown) => log.error({ err, payee: reference }, "payee change not recorded"));
}
