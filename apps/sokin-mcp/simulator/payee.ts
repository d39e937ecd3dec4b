export type ValidationStatus =
  "matched" | "close_match" | "no_match" | "invalid" | "check_not_possible" | "not_validated";

/** Stored as it is served: bank fields in snake_case, those of the other payment methods in camelCase. */
export interface Destination {
  currencyCode: string;
  paymentRail: string;
  validationStatus: ValidationStatus;
  [field: string]: unknown;
}

export interface Payee {
  externalReference: string;
  displayName: string;
  entityType: "individual" | "company";
  countryCode: string;
  status: "active" | "deleted";
  isInternal: boolean;
  destinations: Destination[];
  individual?: Record<string, unknown>;
  company?: Record<string, unknown>;
  address?: Record<string, unknown>;
  createdAt: string;
  version: number;
}
