import { inline, ToolError } from "@fintech-mcp/mcp-core";
import { methodOf, PAYMENT_METHODS, type PaymentMethod } from "../provider/rails.ts";

export type Fields = Record<string, unknown>;

/** What a create and an update both take, under the tools' parameter names. */
export interface WriteArguments extends Partial<Record<PaymentMethod | "individual" | "company", Fields>> {
  otp_code?: string;
  confirm_verified_payee_name?: boolean;
}

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Hosts send `null` and `""` for fields that the model left out. */
export function withoutBlanks(fields: object): Fields {
  const entries = Object.entries(fields).map(([key, value]) => [
    key,
    isObject(value) && !Array.isArray(value) ? withoutBlanks(value) : value,
  ]);
  const isBlank = (value: unknown): boolean =>
    isObject(value) ? Object.keys(value).length === 0 : (value ?? "") === "";
  return Object.fromEntries(entries.filter(([, value]) => !isBlank(value)));
}

/** Takes a sort code, an IBAN and a BIC as people write them. Other numbers may need their hyphens, and are left alone. */
export function withPlainNumbers(bankAccount: Fields): Fields {
  const plain = (fields: object, key: string, shape: RegExp): Fields => {
    const written = (fields as Fields)[key];
    const compact = typeof written === "string" ? written.replace(/[\s\p{Dash}]/gu, "").toUpperCase() : "";
    return shape.test(compact) ? { [key]: compact } : {};
  };
  const { institution } = bankAccount;
  return {
    ...bankAccount,
    ...plain(bankAccount, "accountNumber", /^[A-Z]{2}\d{2}[A-Z\d]{11,30}$/),
    ...(isObject(institution) && {
      institution: {
        ...institution,
        ...plain(institution, "branchCode", /^\d{6}$/),
        ...plain(institution, "bic", /^[A-Z\d]{8,11}$/),
      },
    }),
  };
}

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
