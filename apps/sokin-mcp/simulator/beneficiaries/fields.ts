import { type Method, UK_RAILS } from "./corridors.ts";

export interface Field {
  name: string;
  fieldType: "string" | "date" | "enum";
  isRequired: boolean;
  min?: number;
  max?: number;
  allowedValues?: string[];
  requiredForPaymentRails?: string[];
  /** Without `value` a condition gates the field, and with it that one allowed value. */
  conditions?: { field: "paymentRail"; oneOf: string[]; value?: string }[];
  conditionalOn?: string;
  revalidateOn?: string;
}

interface Corridor {
  method: Method;
  rails: string[];
  entityType?: string;
  /** Whether an e-Transfer needs a security question and answer. */
  needsSecurityAnswer?: boolean;
}

const IBAN_RAILS = ["sepa", "fts_ipi"];

/** Digits in a sort code, routing number, transit number or BSB. */
const BRANCH_CODE_LENGTHS: Record<string, number> = {
  ...Object.fromEntries(UK_RAILS.map((rail) => [rail, 6])),
  ach: 9,
  fednow: 9,
  fedwire: 9,
  eft: 9,
  npp: 6,
};

const text = (name: string, min: number, max: number): Field => ({
  name,
  fieldType: "string",
  isRequired: true,
  min,
  max,
});
const choice = (name: string, allowedValues: string[]): Field => ({
  name,
  fieldType: "enum",
  isRequired: true,
  allowedValues,
});
const optional = (field: Field): Field => ({ ...field, isRequired: false });

/** Every field of a new payee in a corridor. The same list is served as the schema and used to check a draft. */
export function fieldsFor(corridor: Corridor): Field[] {
  const { method, rails, entityType } = corridor;
  const isInternal = method === "sokin_internal";
  const payee = [choice("entityType", ["individual", "company"]), text("countryCode", 2, 2)];
  const identity = entityType === "individual" ? INDIVIDUAL : COMPANY;
  const needsAddress = method === "bank_account" || method === "e_transfer";
  return [
    text("displayName", 1, 100),
    text("currencyCode", 3, method === "crypto" ? 4 : 3),
    choice("paymentRail", rails),
    ...(isInternal ? payee.map(optional) : payee),
    ...destinationFields(corridor),
    ...(isInternal ? identity.map(optional) : identity),
    ...(needsAddress ? ADDRESS : ADDRESS.map(optional)),
  ];
}

const INDIVIDUAL: Field[] = [
  text("individual.firstName", 1, 100),
  text("individual.lastName", 1, 100),
  { name: "individual.dateOfBirth", fieldType: "date", isRequired: false },
  optional(choice("individual.idType", ["passport", "national_id", "driving_licence"])),
  optional(text("individual.idNumber", 1, 40)),
];

const COMPANY: Field[] = [
  text("company.name", 1, 140),
  optional(text("company.registrationNumber", 1, 40)),
  optional(text("company.taxId", 1, 40)),
];

const ADDRESS: Field[] = [
  text("address.addressLineOne", 1, 140),
  optional(text("address.addressLineTwo", 1, 140)),
  text("address.city", 1, 70),
  optional(text("address.state", 1, 70)),
  text("address.postalCode", 1, 16),
  optional(text("address.countryCode", 2, 2)),
];

function destinationFields({ method, rails, needsSecurityAnswer = false }: Corridor): Field[] {
  switch (method) {
    case "bank_account":
      return bankFields(rails);
    case "e_transfer":
      return eTransferFields(needsSecurityAnswer);
    case "virtual_account":
      return [
        text("virtualAccount.accountIdentifier", 1, 77),
        choice("virtualAccount.identifierType", ["cpf", "cnpj", "email", "phone", "random_key"]),
      ];
    case "sokin_internal":
      return [text("sokinInternal.corporateReference", 1, 40)];
    case "crypto":
      return [text("crypto.walletAddress", 26, 64)];
  }
}

export function eTransferFields(needsSecurityAnswer: boolean): Field[] {
  const security = { isRequired: needsSecurityAnswer, conditionalOn: "eTransfer.email" };
  return [
    { ...text("eTransfer.email", 3, 254), revalidateOn: "change" },
    { ...text("eTransfer.securityQuestion", 1, 40), ...security },
    { ...text("eTransfer.securityAnswer", 3, 25), ...security },
  ];
}

function bankFields(rails: string[]): Field[] {
  const railsByType = Object.entries({
    account_number: rails.filter((rail) => !IBAN_RAILS.includes(rail)),
    iban: rails.filter((rail) => rail === "swift" || IBAN_RAILS.includes(rail)),
  }).filter(([, oneOf]) => oneOf.length > 0);
  const bicRails = rails.filter((rail) => !BRANCH_CODE_LENGTHS[rail]);
  const branchRails = rails.filter((rail) => BRANCH_CODE_LENGTHS[rail]);
  const branchLength = BRANCH_CODE_LENGTHS[branchRails[0] ?? ""];

  const type = choice(
    "bankAccount.accountNumberType",
    railsByType.map(([value]) => value),
  );
  if (rails.length > 1) type.conditions = railsByType.map(([value, oneOf]) => ({ field: "paymentRail", oneOf, value }));
  const bic = text("bankAccount.institution.bic", 8, 11);
  if (bicRails.length < rails.length) bic.isRequired = false;
  if (!bic.isRequired && bicRails.length > 0) bic.requiredForPaymentRails = bicRails;

  const fields = [text("bankAccount.accountNumber", 4, 34), type, bic];
  if (branchLength) {
    const branch = text("bankAccount.institution.branchCode", branchLength, branchLength);
    if (branchRails.length < rails.length) branch.conditions = [{ field: "paymentRail", oneOf: branchRails }];
    fields.push(branch);
  }
  return [...fields, optional(text("bankAccount.institution.name", 1, 140))];
}
