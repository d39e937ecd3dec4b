import { z } from "zod";
import { type Fields, isObject, withoutBlanks, withPlainNumbers } from "../payees/payee-fields.ts";
import { cappedText } from "./parameters.ts";
import { corporateReference } from "./payee-parameters.ts";

export const paymentRail = cappedText(40).toLowerCase();

const MAX_DEPTH = 3;
const MAX_LENGTH = 4000;

function fitsDepth(value: unknown, depth: number): boolean {
  return !isObject(value) || (depth > 0 && Object.values(value).every((inner) => fitsDepth(inner, depth - 1)));
}

/** A bank account is served in snake_case and sent in camelCase. On an update, the wrong one would cost the user a code. */
function hasCamelCaseKeys(value: unknown): boolean {
  if (!isObject(value)) return true;
  return Object.entries(value).every(([key, inner]) => /^[a-z\d][A-Za-z\d]*$/.test(key) && hasCamelCaseKeys(inner));
}

/** An object whose keys differ by corridor, so that Sokin is the one to check them. */
export function fieldsObject(
  description: string,
  tidy = (fields: Fields): Fields => fields,
): z.ZodOptional<z.ZodType<Fields>> {
  return z
    .record(z.string(), z.unknown())
    .refine((fields) => fitsDepth(fields, MAX_DEPTH) && JSON.stringify(fields).length <= MAX_LENGTH, {
      error: `must be at most ${MAX_DEPTH} levels deep and ${MAX_LENGTH} characters`,
      abort: true,
    })
    .refine(hasCamelCaseKeys, "keys must be the camelCase names that get_beneficiary_schema gives")
    .transform((fields) => tidy(withoutBlanks(fields)))
    .optional()
    .describe(description);
}

/** What `create_beneficiary` and `update_beneficiary` both take. */
export const writeParameters = {
  bank_account: fieldsObject("For any rail not named below", withPlainNumbers),
  e_transfer: fieldsObject("Rail e_transfer"),
  virtual_account: fieldsObject("Rail pix"),
  sokin_internal: fieldsObject("Rail internal"),
  crypto: fieldsObject("Rails base, ethereum, polygon, solana, tron: {walletAddress}"),
  individual: fieldsObject("Identity of a person"),
  company: fieldsObject("Identity of a company"),
  corporate_reference: corporateReference,
  otp_code: cappedText().optional().describe("Second call only: the 6 characters that the user gives you"),
  confirm_verified_payee_name: z
    .boolean()
    .optional()
    .describe("Only after the user saw a name mismatch and confirmed it. Needs a new code"),
};
