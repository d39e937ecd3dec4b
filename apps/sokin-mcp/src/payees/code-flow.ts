import { inline, paragraphs, ToolError, type ToolResult } from "@fintech-mcp/mcp-core";
import { type Change, DEFAULT_LIMITS, type Outcome, type Replay, type Sent, StoreError } from "@fintech-mcp/otp-gate";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { fieldError } from "../provider/beneficiary-checks.ts";
import { type PayeeWrite, type WriteReply, writeBeneficiary } from "../provider/beneficiary-writes.ts";
import { apiErrorText } from "../provider/errors.ts";
import { type Action, failureText, refusalText } from "./code-refusals.ts";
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

interface CodedWrite extends Pick<Change, "subject" | "baseline" | "reconcile"> {
  write: PayeeWrite;
  /** The change in one masked line, for the audit trail. Absent where the payee has not been read yet. */
  summary?: string;
  /** As the caller gave it, since a redeem must repeat it. */
  namedCorporate: string | undefined;
  /** A trigger says whether the payee is internal, because Sokin keeps a separate code for those. */
  step: { isInternal: boolean } | { code: string };
}

/** Sends a create or an update through the gate. A refusal by the gate is thrown. */
export async function sendGated(context: SokinContext, gated: CodedWrite): Promise<Replay | Sent<WriteReply>> {
  const { write, namedCorporate, step, summary, ...rest } = gated;
  const action = write.id === undefined ? "create" : "update";
  const change: Change<WriteReply> = {
    ...rest,
    user: context.caller.userId,
    draft: { ...write, namedCorporate: namedCorporate || undefined },
    repeatable: action === "update",
    // The gate calls this between its refusals and its claim. So no refusal waits for the identity provider, and a
    // failure there costs the user no attempt.
    async baseline() {
      await context.caller.credential();
      return (await gated.baseline?.()) ?? null;
    },
    send: (code) => writeBeneficiary(context, write, code),
  };
  const gate = context.otpGate(context, summary);
  let outcome: Outcome<WriteReply>;
  try {
    outcome = await ("code" in step
      ? gate.redeem(change, step.code)
      : gate.trigger(change, step.isInternal ? "internal" : "external"));
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    context.log.error({ err: error }, "payee change not sent");
    throw new ToolError("Error: this server's store is unavailable, so nothing was sent to Sokin. Try again shortly.");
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
  context: SokinContext,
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
      expiresInSeconds: DEFAULT_LIMITS.codeLifeMs / 1000,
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
  { payeeChanges, log }: SokinContext,
  reference: string,
  change: Omit<PayeeChange, "id" | "at">,
): Promise<void> {
  await payeeChanges
    .record(reference, change)
    .catch((err: unknown) => log.error({ err, payee: reference }, "payee change not recorded"));
}
