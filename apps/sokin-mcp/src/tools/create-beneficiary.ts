import { defineTool, inline, ToolError } from "@fintech-mcp/mcp-core";
import type { z } from "zod";
import type { SokinContext } from "../context.ts";
import {
  askForCode,
  NO_CODE_NEEDED,
  referenceOnly,
  rememberChange,
  sendGated,
  writeOutput,
} from "../payees/code-flow.ts";
import { noteMismatch, requireMismatchShown } from "../payees/name-mismatches.ts";
import { createdResult, preflight } from "../payees/new-payee.ts";
import { destinationObject, hasFields, refuseMethodAsRail, sharedBody } from "../payees/payee-fields.ts";
import { maskedText, quoteName } from "../payees/payee-text.ts";
import { findCreated } from "../payees/similar-payees.ts";
import { getBeneficiary } from "../provider/beneficiaries.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { accountKey, accountOf, asStored, maskDestination, networkOf } from "../provider/destinations.ts";
import { CORPORATE_HINT, required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { entityType, isoCode } from "./payee-parameters.ts";
import { fieldsObject, paymentRail, writeParameters } from "./payee-write-parameters.ts";

const input = {
  display_name: cappedText(255).describe("The account holder's name; cannot be changed later"),
  currency_code: isoCode.describe("ISO 4217, or USDC or USDT"),
  payment_rail: paymentRail.describe("Such as faster_payments, sepa, swift, ach, eft, e_transfer, internal, pix, tron"),
  entity_type: entityType.optional().describe("Required unless internal"),
  country_code: isoCode.optional().describe("ISO alpha-2. Required unless internal"),
  address: fieldsObject("For bank rails and e_transfer"),
  ...writeParameters,
};

export const createBeneficiary = defineTool({
  name: "create_beneficiary",
  title: "Create Beneficiary",
  description:
    "Creates a payee, which cannot be deleted, from details that the user gave or confirmed. First search " +
    "list_beneficiaries, get the fields from get_beneficiary_schema, and run validate_beneficiary on an IBAN, UK " +
    "account or e-Transfer email; on a mismatch stop until the user has seen both names. Give one destination object, " +
    "with camelCase keys. Call without otp_code: Sokin emails the user a code, or creates at once if it needs none. " +
    "Show them the summary, then repeat the call exactly, plus otp_code. Never guess or retry a code: wrong ones lock " +
    "the user out. Afterwards validate a EUR/SEPA payee by its id.",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
  referenceHint: CORPORATE_HINT,
  input,
  output: writeOutput,
  async run(args, context: SokinContext) {
    const { display_name: displayName, payment_rail: rail, otp_code: code } = args;
    const body = bodyOf(args);
    const route = { currencyCode: args.currency_code, paymentRail: rail };
    const destination = { ...asStored(rail, destinationObject(args, rail)), ...route };
    const corporateReference = await resolveCorporate(context, args.corporate_reference);
    const draft = { corporateReference, displayName, destination };
    const account = accountOf(destination) ? accountKey(destination) : displayName;
    const hasCode = code !== undefined;

    if (!hasCode && args.confirm_verified_payee_name) await requireMismatchShown(context, destination);
    const checked = hasCode ? { warnings: [] } : await preflight(context, draft, body);
    if (!("warnings" in checked)) return checked;
    const summary = `create payee ${quoteName(displayName)} under ${inline(corporateReference)}: ${maskedText(destination)}.`;
    const outcome = await sendGated(context, {
      review: { summary, payee: { name: displayName }, destinations: [maskDestination(destination)] },
      write: { corporateReference, body },
      namedCorporate: args.corporate_reference,
      step: hasCode ? { code } : { isInternal: rail === "internal" },
      subject: [corporateReference, route.currencyCode, networkOf(destination), account],
      reconcile: (sentAt) => findCreated(context, draft, sentAt),
    });

    async function record(reference: string, outcome: string, codeRequired?: boolean): Promise<void> {
      const details = { corporateReference, destination: maskDestination(destination), codeRequired };
      context.audit({ action: "payee.create", outcome, subject: reference, shown: summary, details, keep: "lasting" });
      await rememberChange(context, reference, {
        kind: "created",
        codeRequired,
        confirmed: true,
        statusIsStale: false,
      });
    }
    if (outcome.kind === "replayed") {
      if (outcome.reconciled) await record(outcome.reference, "reconciled");
      const found = await getBeneficiary(context, corporateReference, outcome.reference).catch(() => undefined);
      return found ? createdResult(context, found, [], true) : referenceOnly("create", outcome.reference);
    }
    const { reply } = outcome;
    if (reply.kind === "done") {
      await record(reply.reference, "created", hasCode);
      context.payeeWatch.saw(corporateReference, [reply.saved.data]);
      return createdResult(context, reply.saved, hasCode ? [] : [NO_CODE_NEEDED, ...checked.warnings], false);
    }
    if (reply.kind === "unknown")
      context.audit({ action: "payee.create", outcome: "unknown", shown: summary, keep: "lasting" });
    if (reply.cause === "name_mismatch") await noteMismatch(context, destination);
    return askForCode(context, outcome, { action: "create", hasCode, summary, warnings: checked.warnings });
  },
});

function bodyOf(args: z.output<z.ZodObject<typeof input>>): object {
  const { display_name, currency_code, payment_rail, entity_type, country_code, address } = args;
  required("display_name", display_name);
  required("currency_code", currency_code);
  required("payment_rail", payment_rail);
  refuseMethodAsRail(payment_rail);
  destinationObject(args, payment_rail);
  if (payment_rail !== "internal" && !(entity_type && country_code)) {
    throw new ToolError("Error: entity_type and country_code are required for every payment rail except internal.");
  }
  return {
    displayName: display_name,
    currencyCode: currency_code,
    paymentRail: payment_rail,
    entityType: entity_type,
    countryCode: country_code || undefined,
    address: hasFields(address) ? address : undefined,
    ...sharedBody(args),
  };
}
