import { isValidBIC, isValidIBAN } from "ibantools";
import { z } from "zod";
import type { World } from "../world.ts";
import { methodOf, railsFor, UK_RAILS } from "./corridors.ts";
import { type Field, fieldsFor } from "./fields.ts";
import { autodepositOf } from "./name-checks.ts";

/** A create's body with its nested keys joined by dots, as the schema names them. */
export type Draft = Record<string, unknown>;

export interface FieldError {
  field: string;
  message: string;
}

export function flatten(body: object, prefix = ""): Draft {
  return Object.fromEntries(
    Object.entries(body).flatMap(([key, value]) =>
      typeof value === "object" && value !== null
        ? Object.entries(flatten(value, `${prefix}${key}.`))
        : [[prefix + key, value]],
    ),
  );
}

export function checkRail(draft: Draft, corporate?: string): FieldError[] {
  const { paymentRail, currencyCode, countryCode } = draft;
  return railsOf(draft, corporate).includes(String(paymentRail))
    ? []
    : [{ field: "paymentRail", message: `${paymentRail} is not available for ${currencyCode}+${countryCode}.` }];
}

/** What is wrong with a draft, apart from whether its rail is on offer. Messages quote the value, secret or not. */
export function checkFields(world: World, draft: Draft): FieldError[] {
  const rail = String(draft.paymentRail);
  const fields = fieldsFor({
    method: methodOf(rail),
    rails: [...new Set([rail, ...railsOf(draft)])],
    entityType: String(draft.entityType),
    needsSecurityAnswer: autodepositOf(String(draft["eTransfer.email"])) !== true,
  });
  const known = new Set(fields.map(({ name }) => name));
  return [
    ...fields.flatMap((field) => {
      const message = problemWith(world, draft, field);
      return message ? [{ field: field.name, message }] : [];
    }),
    ...Object.keys(draft)
      .filter((name) => !known.has(name))
      .map((field) => ({ field, message: "Extra inputs are not permitted." })),
  ];
}

function railsOf({ paymentRail, currencyCode, countryCode }: Draft, corporate?: string): string[] {
  return railsFor(methodOf(String(paymentRail)), String(currencyCode), String(countryCode), corporate);
}

function problemWith(world: World, draft: Draft, field: Field): string | undefined {
  const value = draft[field.name];
  const rail = String(draft.paymentRail);
  const holds = (about?: string): boolean =>
    field.conditions?.find((condition) => condition.value === about)?.oneOf.includes(rail) ?? true;

  if (value === undefined) {
    const isRequired = (field.isRequired && holds()) || field.requiredForPaymentRails?.includes(rail);
    return isRequired ? "Field required." : undefined;
  }
  if (typeof value !== "string") return "Must be a string.";
  const { min = 0, max = Infinity, allowedValues } = field;
  if (value.length < min || value.length > max) {
    const length = min === max ? `exactly ${min}` : max === Infinity ? `at least ${min}` : `${min} to ${max}`;
    return `'${value}' must have ${length} characters.`;
  }
  if (allowedValues && !allowedValues.includes(value)) return `Must be one of ${allowedValues.join(", ")}.`;
  if (!holds(value)) return `'${value}' is not accepted with ${rail}.`;
  return hasValidFormat(world, draft, field.name, value) ? undefined : `'${value}' is not valid.`;
}

function hasValidFormat(world: World, draft: Draft, name: string, value: string): boolean {
  const rail = String(draft.paymentRail);
  switch (name) {
    case "currencyCode":
    case "countryCode":
      return /^[A-Z]+$/.test(value);
    case "bankAccount.accountNumber":
      if (draft["bankAccount.accountNumberType"] === "iban") return isValidIBAN(value);
      return (UK_RAILS.includes(rail) ? /^\d{8}$/ : /^[0-9A-Z]+$/).test(value);
    case "bankAccount.institution.bic":
      return isValidBIC(value);
    case "bankAccount.institution.branchCode":
      return /^\d+$/.test(value);
    case "eTransfer.email":
      return z.email().safeParse(value).success;
    case "individual.dateOfBirth":
      return z.iso.date().safeParse(value).success;
    case "sokinInternal.corporateReference":
      return world.corporates.has(value);
    case "crypto.walletAddress":
      if (rail === "tron") return /^T[1-9A-HJ-NP-Za-km-z]{33}$/.test(value);
      return (rail === "solana" ? /^[1-9A-HJ-NP-Za-km-z]{32,44}$/ : /^0x[0-9a-fA-F]{40}$/).test(value);
    default:
      return true;
  }
}
