import { inline, paragraphs, quote } from "@fintech-mcp/mcp-core";
import type { Payee, PayeeReply } from "../provider/beneficiaries.ts";
import { structured } from "../provider/response-mode.ts";
import { NO_CODE_NEEDED, type WriteResult } from "./code-flow.ts";
import type { PayeeContext } from "./context.ts";
import { isMismatch } from "./destination-history.ts";
import { withOwnChecks } from "./name-checks.ts";
import { leaves, type Patch, type PatchPlan, patchesDestination } from "./patch-plan.ts";
import { payeeText, paymentBlocks } from "./payee-text.ts";

const STALE_STATUS =
  "Sokin's own record may still hold the old account's validation status. Run validate_beneficiary with this " +
  "beneficiary_id to refresh it.";
const MISMATCH = "The payee's name does NOT fully match the holder of an account above. Tell the user.";
const REPLAYED = "An earlier call made this update, so nothing was sent now. This is the payee as it reads now.";

/** `plan` is absent on a replay, when what was overwritten can no longer be read. */
export async function updatedResult(
  context: PayeeContext,
  corporate: string,
  saved: PayeeReply,
  patch: Patch,
  notes: string[],
  plan?: PatchPlan,
): Promise<WriteResult> {
  const shown = await withOwnChecks(context, corporate, saved);
  const warnings = [
    ...(plan ? [] : [REPLAYED]),
    ...(plan && patch.otp_code === undefined ? [NO_CODE_NEEDED] : []),
    ...((plan ? plan.changesAccount : patchesDestination(patch)) ? [STALE_STATUS] : []),
    ...(shown.data.destinations.some(({ validationStatus }) => isMismatch(validationStatus)) ? [MISMATCH] : []),
    ...notes,
    ...paymentBlocks(saved.data),
  ];
  const previous = Object.entries(plan?.previous ?? {}).map(([path, value]) => `${inline(path)} ${inline(value)}`);
  return {
    text: paragraphs(
      "Payee updated.",
      payeeText(shown.data),
      identityText(saved.data, patch),
      previous.length > 0 && `Previous values, masked: ${previous.join("; ")}.`,
      ...warnings,
    ),
    data: {
      ...structured(context, shown),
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
