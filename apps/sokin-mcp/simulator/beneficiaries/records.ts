import type { Destination, Payee } from "../payee.ts";
import { type Draft, flatten } from "./check-draft.ts";
import { DESTINATION_KEYS, methodOf, UK_RAILS } from "./corridors.ts";
import { autodepositOf } from "./name-checks.ts";

/** Accepted and never served again. */
const WRITE_ONLY = ["company.taxId", "individual.idType", "individual.idNumber"];

const BANK_FIELDS = {
  "bankAccount.accountNumber": "account_number",
  "bankAccount.accountNumberType": "account_number_type",
  "bankAccount.institution.name": "institution.name",
  "bankAccount.institution.bic": "institution.bic",
  "bankAccount.institution.branchCode": "institution.routing_code",
};

/** The fields of one of a draft's objects, or nothing when it has none. */
export function section(draft: Draft, key: string): Record<string, unknown> | undefined {
  const entries = Object.entries(draft).filter(([name]) => name.startsWith(`${key}.`) && !WRITE_ONLY.includes(name));
  if (entries.length === 0) return undefined;
  return Object.fromEntries(entries.map(([name, value]) => [name.slice(key.length + 1), value]));
}

export function destinationOf(draft: Draft): Destination {
  const paymentRail = String(draft.paymentRail);
  const method = methodOf(paymentRail);
  const common = { currencyCode: String(draft.currencyCode), paymentRail, validationStatus: "not_validated" } as const;
  if (method !== "bank_account") {
    const enrolment = method === "e_transfer" && {
      autodepositEnrolled: autodepositOf(String(draft["eTransfer.email"])),
    };
    return { ...common, ...section(draft, DESTINATION_KEYS[method]), ...enrolment };
  }
  const stored = Object.fromEntries(Object.entries(BANK_FIELDS).map(([sent, kept]) => [kept, draft[sent]]));
  const routingType = UK_RAILS.includes(paymentRail) ? "sort_code" : "routing_number";
  return {
    ...common,
    account_number: stored.account_number,
    account_number_type: stored.account_number_type,
    institution: {
      ...section(stored, "institution"),
      country_code: draft.countryCode,
      routing_code_type: stored["institution.routing_code"] ? routingType : undefined,
    },
  };
}

/** The create that would make this payee with this one destination, which is what a patch is merged into. */
export function draftOf(payee: Payee, destination: Destination): Draft {
  const { displayName, entityType, countryCode, individual, company, address } = payee;
  const { currencyCode, paymentRail, validationStatus: _status, autodepositEnrolled: _enrolled, ...own } = destination;
  const method = methodOf(paymentRail);
  const stored = flatten(own);
  const details =
    method === "bank_account"
      ? Object.fromEntries(Object.entries(BANK_FIELDS).map(([sent, kept]) => [sent, stored[kept]]))
      : { [DESTINATION_KEYS[method]]: own };
  const whole = { displayName, entityType, countryCode, individual, company, address, currencyCode, paymentRail };
  return Object.fromEntries(
    Object.entries(flatten({ ...whole, ...details })).filter(([, value]) => value !== undefined),
  );
}
