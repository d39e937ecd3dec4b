import { inline, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { methodOf, PAYMENT_METHODS } from "../../provider/rails.ts";
import { cappedText } from "../parameters.ts";
import { corporateReference } from "./parameters.ts";

export const paymentRail = cappedText(40).toLowerCase();

export type Fields = Record<string, unknown>;

const MAX_DEPTH = 3;
const MAX_LENGTH = 4000;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

function fitsDepth(value: unknown, depth: number): boolean {
  return !isObject(value) || (depth > 0 && Object.values(value).every((inner) => fitsDepth(inner, depth - 1)));
}

/** A bank account is served in snake_case and sent in camelCase. On an update, the wrong one would cost the user a code. */
function hasCamelCaseKeys(value: unknown): boolean {
  if (!isObject(value)) return true;
  return Object.entries(value).every(([key, inner]) => /^[a-z\d][A-Za-z\d]*$/.test(key) && hasCamelCaseKeys(inner));
}

/** Hosts send `null` and `""` for fields that the model left out. */
function withoutBlanks(fields: object): Fields {
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    isObject(value) && !Array.isArray(value) ? withoutBlanks(value) : value,
  ]);
  const isBlank = (value: unknown): boolean =>
    isObject(value) ? Object.keys(value).length === 0 : (value ?? "") === "";
  return Object.fromEntries(entries.filter(([, value]) => !isBlank(value)));
}

/** An object whose keys differ by corridor, so that Sokin is the one to check them. */
export function fieldsObject(description: string): z.ZodOptional<z.ZodType<Fields>> {
  return z
    .record(z.string(), z.unknown())
    .refine((fields) => fitsDepth(fields, MAX_DEPTH) && JSON.stringify(fields).length <= MAX_LENGTH, {
      error: `must be at most ${MAX_DEPTH} levels deep and ${MAX_LENGTH} characters`,
      abort: true,
    })
    .refine(hasCamelCaseKeys, "keys must be the camelCase names that get_beneficiary_schema gives")
    .transform(withoutBlanks)
    .optional()
    .describe(description);
}

/** What `create_beneficiary` and `update_beneficiary` both take. */
export const writeParameters = {
  bank_account: fieldsObject("For any rail not named below"),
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
export type WriteArguments = z.output<z.ZodObject<typeof writeParameters>>;

export const hasFields = (fields: Fields | undefined): fields is Fields => Object.keys(fields ?? {}).length > 0;

/** The one destination object that `rail` takes. */
export function destinationObject(args: WriteArguments, rail: string): Fields {
  const method = methodOf(rail);
  const supplied = PAYMENT_METHODS.filter((each) => hasFields(args[each]));
  if (supplied.join() === method) return args[method] as Fields;
  throw new ToolError(
    `Error: payment_rail '${inline(rail)}' takes exactly one destination object: ${method} (you supplied: ${supplied.join(", ") || "none"}). ` +
      "get_beneficiary_schema lists the corridor's fields.",
  );
}

export function refuseMethodAsRail(rail: string): void {
  if (rail !== "e_transfer" && PAYMENT_METHODS.some((method) => method === rail)) {
    throw new ToolError(
      `Error: payment_rail '${rail}' is a payment METHOD, not a rail. Rails are values such as faster_payments, sepa, swift, internal, pix and tron.`,
    );
  }
}

/** The part of Sokin's request body that a create and a patch share. */
export function sharedBody(args: WriteArguments): Fields {
  return withoutBlanks({
    bankAccount: args.bank_account,
    eTransfer: args.e_transfer,
    virtualAccount: args.virtual_account,
    sokinInternal: args.sokin_internal,
    crypto: args.crypto,
    individual: args.individual,
    company: args.company,
    confirmVerifiedPayeeName: args.confirm_verified_payee_name || undefined,
  });
}
