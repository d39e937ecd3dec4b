import { defineTool, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { isMismatch } from "../payees/destination-history.ts";
import { orNameAsId } from "../payees/find-payee.ts";
import { notePayeeChecks, noteValidation } from "../payees/name-checks.ts";
import { checksText, enrolmentText, verdictOf } from "../payees/verdict.ts";
import { getBeneficiary } from "../provider/beneficiaries.ts";
import * as provider from "../provider/beneficiary-checks.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { wireObject } from "../provider/envelope.ts";
import { structured } from "../provider/response-mode.ts";
import { PAYEE_HINT } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { beneficiaryId, corporateReference } from "./payee-parameters.ts";

const text = (description: string): z.ZodOptional<z.ZodString> => cappedText(255).optional().describe(description);

const input = {
  beneficiary_id: beneficiaryId.optional().describe("Mode 1"),
  email: text("Mode 2"),
  iban: text("Mode 3"),
  bic: text("Mode 3"),
  account_name: text("Modes 3 and 4: the holder's name"),
  sort_code: text("Mode 4"),
  account_number: text("Mode 4"),
  corporate_reference: corporateReference,
};

export const validateBeneficiary = defineTool({
  name: "validate_beneficiary",
  title: "Validate Beneficiary",
  description:
    "Checks payee details, in one mode a call: (1) re-check an existing payee and save its status, which a new or " +
    "changed EUR/SEPA payee needs before it can be paid; (2) e-Transfer auto-deposit; (3) IBAN name check; (4) UK name " +
    "check. Only verified: true is a pass; isValid is not. On no_match, close_match or invalid, stop and show the user " +
    "both names.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  referenceHint: PAYEE_HINT,
  input,
  output: z.looseObject({
    data: wireObject({ ...provider.validation.shape, verified: z.boolean(), worstStatus: z.string() }),
  }),
  async run(args, context: SokinContext) {
    const request = requestOf(args);
    const corporate = await resolveCorporate(context, args.corporate_reference);
    const { payeeChanges } = context;
    // If the store fails, the payee merely keeps its warning of a stale status.
    const change = args.beneficiary_id ? await payeeChanges.recent(args.beneficiary_id).catch(() => {}) : undefined;
    const asked = provider.validateBeneficiary(context, corporate, request).catch(refuseNonVerdict);
    const reply = await (args.beneficiary_id
      ? asked.catch(orNameAsId(context, corporate, args.beneficiary_id))
      : asked);
    if (change?.statusIsStale) await payeeChanges.markValidated(change).catch(() => {});
    const name = await noteChecks(context, corporate, request, reply.data);
    const suppliedName = reply.data.results.some(({ status }) => isMismatch(status)) ? name : undefined;

    const verdict = verdictOf(reply.data);
    const envelope = structured(context, reply);
    return {
      text: "email" in request ? enrolmentText(reply.data) : checksText(reply.data, verdict, suppliedName),
      data: { ...envelope, data: { ...envelope.data, ...verdict } },
    };
  },
});

function requestOf(args: z.output<z.ZodObject<typeof input>>): provider.ValidationRequest {
  const { beneficiary_id: beneficiaryId, email, iban, bic, account_name: accountName } = args;
  const { sort_code: sortCode, account_number: accountNumber } = args;
  const modes = [beneficiaryId, email, iban || bic, sortCode || accountNumber].filter(Boolean);
  if (modes.length !== 1 || (accountName && (beneficiaryId || email))) {
    throw new ToolError(
      "Error: supply fields for exactly one verification mode: beneficiary_id (existing payee); email (e-Transfer " +
        "auto-deposit); iban + bic + account_name (IBAN name check); or sort_code + account_number + account_name (UK " +
        "Confirmation of Payee).",
    );
  }
  if (beneficiaryId) return { beneficiaryId };
  if (email) return { email };
  if (iban && bic && accountName) return { iban: iban.replace(/\s/g, "").toUpperCase(), bic, accountName };
  if (sortCode && accountNumber && accountName) return { sortCode, accountNumber, accountName };
  throw new ToolError(
    iban || bic
      ? "Error: the IBAN name check needs all of iban, bic and account_name."
      : "Error: the UK Confirmation of Payee check needs all of sort_code, account_number and account_name.",
  );
}

function refuseNonVerdict(error: unknown): never {
  if (!(error instanceof UpstreamError) || error.failure !== "malformed") throw error;
  throw new ToolError(
    "API error (502): Sokin's reply held no verdict, so the result is unknown; do not report the details as valid or invalid.",
  );
}

/** Resolves to the name that was checked. */
async function noteChecks(
  context: SokinContext,
  corporate: string,
  request: provider.ValidationRequest,
  validation: provider.Validation,
): Promise<string | undefined> {
  if ("email" in request) return undefined;
  if ("beneficiaryId" in request) {
    // A failed read must not hide the result.
    const payee = (await getBeneficiary(context, corporate, request.beneficiaryId).catch(() => {}))?.data;
    if (payee) await notePayeeChecks(context, corporate, payee, validation.results);
    return payee?.displayName;
  }
  const account =
    "iban" in request
      ? { account_number: request.iban }
      : { account_number: request.accountNumber, institution: { routing_code: request.sortCode } };
  await noteValidation(context, { corporate, account, name: request.accountName }, validation);
  return request.accountName;
}
