import { z } from "zod";
import { type Destination, payeeRouteReply } from "./beneficiaries.ts";
import type { Connection } from "./connection.ts";
import { accountOf, bankCodesOf, IBAN_START } from "./destinations.ts";
import { type Fetched, optionalText, type Reply, wireObject } from "./envelope.ts";
import { routes } from "./routes.ts";

const field = wireObject({
  name: z.string(),
  fieldType: z.string(),
  isRequired: z.boolean(),
  min: z.number().nullish(),
  max: z.number().nullish(),
  allowedValues: z.array(z.string()).nullish(),
  requiredForPaymentRails: z.array(z.string()).nullish(),
  conditions: z.unknown().optional(),
  visibility: z.unknown().optional(),
  conditionalOn: z.unknown().optional(),
  revalidateOn: z.unknown().optional(),
  fixedValue: z.unknown().optional(),
});
export type Field = z.output<typeof field>;

const railCondition = z.object({ field: z.literal("paymentRail"), oneOf: z.array(z.string()), value: optionalText });
const railConditions = z.array(railCondition);

/**
 * The rails that a field, or with `value` one of its allowed values, is limited to. The shape is assumed, so any other
 * gives `undefined`.
 */
export function railConditionsOf({ conditions }: Field): z.output<typeof railConditions> | undefined {
  return railConditions.safeParse(conditions ?? []).data;
}

export const payeeSchema = wireObject({
  data: wireObject({
    condition: wireObject({
      currencyCode: optionalText,
      entityType: optionalText,
      countryCode: optionalText,
      paymentMethod: optionalText,
    }),
    fields: z.array(field),
  }),
});

const check = wireObject({
  validationType: z.string(),
  status: z.string(),
  currencyCode: optionalText,
  paymentRail: optionalText,
  details: optionalText,
  actualName: optionalText,
});
export type Check = z.output<typeof check>;

export const validation = wireObject({
  isValid: z.boolean(),
  results: z.array(check),
  autodepositEnrolled: z.boolean().nullish(),
  registrationName: optionalText,
  legalName: optionalText,
  securityQaRequired: z.boolean().nullish(),
  fields: z.array(field).nullish(),
});
export type Validation = z.output<typeof validation>;

export type ValidationRequest =
  | { beneficiaryId: string }
  | { email: string }
  | { iban: string; bic: string; accountName: string }
  | { sortCode: string; accountNumber: string; accountName: string };

const UK_RAILS = ["faster_payments", "bacs", "chaps"];

/** How to check a name against a destination. Sokin can do so only for an IBAN with its BIC, and for a UK account. */
export function nameCheckRequest(destination: Destination, accountName: string): ValidationRequest | undefined {
  const accountNumber = accountOf(destination);
  const { routingCode: sortCode, bic } = bankCodesOf(destination);
  if (IBAN_START.test(accountNumber)) return bic ? { iban: accountNumber, bic, accountName } : undefined;
  return sortCode && UK_RAILS.includes(destination.paymentRail) ? { sortCode, accountNumber, accountName } : undefined;
}

export const fieldError = wireObject({ field: z.string(), message: z.string() });
const draftVerdict = z.object({ isValid: z.boolean(), errors: z.array(fieldError).default([]) });
const dryRun = z.object({ data: z.object({ results: z.tuple([draftVerdict]) }) });

const schemaReply = payeeRouteReply(payeeSchema);
const validationReply = payeeRouteReply(z.object({ data: validation }));
const dryRunReply = payeeRouteReply(dryRun);

export function getBeneficiarySchema(
  { request }: Connection,
  query: Record<string, string | undefined>,
): Fetched<typeof payeeSchema> {
  return request(routes.getBeneficiarySchema, { query, schema: schemaReply });
}

export function validateBeneficiary(
  { request }: Connection,
  corporateReference: string,
  body: ValidationRequest,
): Promise<Reply<{ data: Validation }>> {
  return request(routes.validateBeneficiary, { query: { corporateReference }, body, schema: validationReply });
}

/** Checks the body of a create without saving it or sending a code. */
export function dryRunBeneficiary({ request }: Connection, body: object): Fetched<typeof dryRun> {
  return request(routes.dryRunBeneficiaries, { body: { beneficiaries: [body] }, schema: dryRunReply });
}
