import { inline, paragraphs, quote } from "@fintech-mcp/mcp-core";
import type { Payee, PayeeReply } from "../provider/beneficiaries.ts";
import { structured } from "../provider/response-mode.ts";
import { NO_CODE_NEEDED, type WriteResult } from "./code-flow.ts";
import type { PayeeContext } from "./context.ts";
import { leaves, type Patch, type PatchPlan, patchesDestination } from "./patch-plan.ts";
import { payeeText, paymentBlocks } from "./payee-text.ts";

const STALE_STATUS =
  "The new account has NOT been verified by this update: a status shown for it may belong to the old one. Run " +
  "validate_beneficiary with this beneficiary_id.";
const REPLAYED = "An earlier call made this update, so nothing was sent now. This is the payee as it reads now.";

/** `plan` is absent on a replay, when what was overwritten can no longer be read. */
export function updatedResult(
  context: PayeeContext,
  saved: PayeeReply,
  patch: Patch,
  notes: string[],
  plan?: PatchPlan,
): WriteResult {
  const warnings = [
    ...(plan ? [] : [REPLAYED]),
    ...(plan && patch.otp_code === undefined ? [NO_CODE_NEEDED] : []),
    ...((plan ? plan.changesAccount : patchesDestination(patch)) ? [STALE_STATUS] : []),
    ...notes,
    ...paymentBlocks(saved.data),
  ];
  const previous = Object.entries(plan?.previous ?? {}).map(([path, value]) => `${inline(path)} ${inline(value)}`);
  return {
    text: paragraphs(
      "Payee updated.",
      payeeText(saved.data),
      identityText(saved.data, patch),
      previous.length > 0 && `Previous values, masked: ${previous.join("; ")}.`,
      ...warnings,
    ),
    data: {
      ...structured(context, saved),
      ...(plan ? { summary: plan.summary, previous: plan.previous } : { replayed: true }),
      ...(warnings.length > 0 && { warnings }),
    },
  };
}

function identityText(payee: Payee, { individual, company }: Patch): string {
  const now = new Map(leaves({ individual: payee.individual, company: payee.company }));
  const lines = leaves({ individual, company }).map(([path]) => {
    const value = now.get(path);
    return value == null
      ? `- ${inline(path)}: not confirmable, because Sokin's response does not include it`
      : `- ${inline(path)} now reads ${quote(String(value))}`;
  });
  return lines.join("\n");
}
