import { inline, paragraphs, quote, UpstreamError } from "@fintech-mcp/mcp-core";
import type { Destination, PayeeReply } from "../provider/beneficiaries.ts";
import { dryRunBeneficiary } from "../provider/beneficiary-checks.ts";
import { withoutSecrets } from "../provider/beneficiary-writes.ts";
import { isOwnCorporate } from "../provider/corporates.ts";
import { UnavailableError } from "../provider/errors.ts";
import { wantsFullResponse } from "../provider/response-mode.ts";
import { securityAnswersIn, withoutEchoes } from "../provider/security-answer.ts";
import { CORPORATE_HINT } from "../wording/refusals.ts";
import type { WriteResult } from "./code-flow.ts";
import type { PayeeContext } from "./context.ts";
import { paymentBlocks, quoteName, routeText } from "./payee-text.ts";
import { duplicateWarnings, type NewPayee } from "./similar-payees.ts";

/** All that can be learnt about a new payee without costing the user an email. An invalid draft gives the result. */
export async function preflight(
  context: PayeeContext,
  draft: NewPayee,
  body: object,
): Promise<{ warnings: string[] } | WriteResult> {
  const secrets = securityAnswersIn(body);
  const [dryRun, isOwn, warnings] = await Promise.all([
    dryRunBeneficiary(context, body).catch((error: unknown) => {
      throw error instanceof UpstreamError ? withoutSecrets(error, secrets) : error;
    }),
    isOwnCorporate(context, draft.corporateReference),
    duplicateWarnings(context, draft),
  ]);
  if (!isOwn) throw new UnavailableError(CORPORATE_HINT);
  const [{ isValid, errors: found }] = dryRun.data.results;
  // The dry run knows no corporate, and a corporate can have rails of its own, so only the create can refuse a rail.
  if (isValid || (found.length > 0 && found.every(({ field }) => field === "paymentRail"))) return { warnings };

  const errors = withoutEchoes(found, secrets);
  const nextStep = "Correct these with the user and call again. get_beneficiary_schema gives each field's rules.";
  return {
    text: paragraphs(
      "The draft is invalid. Nothing was created and no code email was sent.",
      errors.map(({ field, message }) => `- ${inline(field)}: ${quote(message, 300)}`).join("\n"),
      nextStep,
    ),
    data: {
      ...(wantsFullResponse(context) && { validation: withoutEchoes(dryRun.raw, secrets) }),
      status: "draft_invalid",
      errors,
      nextStep,
    },
  };
}

function statusText({ validationStatus, paymentRail }: Destination): string {
  if (validationStatus !== "matched") return `name not verified: ${inline(validationStatus ?? "not_validated")}`;
  return paymentRail === "e_transfer" ? "auto-deposit confirmed" : "name verified";
}

export function createdResult(
  context: PayeeContext,
  saved: PayeeReply,
  notes: string[],
  replayed: boolean,
): WriteResult {
  const { externalReference, displayName, status, destinations, createdAt } = saved.data;
  const warnings = [
    ...(replayed ? ["An earlier call created this payee. Nothing was sent now, and there is no second one."] : []),
    ...notes,
    ...paymentBlocks(saved.data),
  ];
  const compact = {
    externalReference,
    displayName,
    status,
    destinations: destinations.map(({ currencyCode, paymentRail, validationStatus }) => ({
      currencyCode,
      paymentRail,
      validationStatus,
    })),
    createdAt,
  };
  return {
    text: paragraphs(
      `Payee created: ${quoteName(displayName)} (reference ${inline(externalReference)}, status ${inline(status)}).\n` +
        `Destinations: ${destinations.map((each) => `${routeText(each)} (${statusText(each)})`).join("; ")}.`,
      ...warnings,
    ),
    data: {
      ...(wantsFullResponse(context) ? saved.raw : { data: compact }),
      ...(replayed && { replayed }),
      ...(warnings.length > 0 && { warnings }),
    },
  };
}
