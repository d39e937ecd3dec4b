import type { Warning } from "@fintech-mcp/mcp-core/attempts";
import { countrySpecs, isValidBIC, isValidIBAN } from "ibantools";
import { refusal } from "./common-rules.ts";

const usesIban = (country: string): boolean => Boolean(countrySpecs[country]?.IBANRegistry);
const askAgain = (field: string): string =>
  `Ask the user for beneficiary.${field} again, and do not correct it yourself.`;

/** Refuses bank details that cannot be right. Hong Kong, Mexico and Singapore have no IBANs, so there it can only warn. */
export function checkBankAccount({ iban, swiftBic }: { iban: string; swiftBic?: string }, country: string): Warning[] {
  if (swiftBic && !isValidBIC(swiftBic))
    throw refusal("the bank's code is not a BIC of 8 or 11 characters.", askAgain("swiftBic"));
  const prefix = iban.slice(0, 2);
  if (usesIban(country) || usesIban(prefix)) {
    if (!isValidIBAN(iban))
      throw refusal("the payee's account is not a valid IBAN: its length or check digits are wrong.", askAgain("iban"));
    if (prefix !== country)
      throw refusal(
        `the IBAN is an account in ${prefix}, and the payment is to ${country}.`,
        "Check beneficiary.iban and destinationCountry.",
      );
    return [];
  }
  if (!/^[A-Z\d]{6,34}$/.test(iban))
    throw refusal("the payee's account number must have 6 to 34 letters and digits.", askAgain("iban"));
  if (!swiftBic)
    throw refusal(`${country} has no IBANs, so a BIC is needed to name the bank.`, "Give beneficiary.swiftBic.");
  const message = `${country} has no IBANs, so the account number could not be checked. Compare it with the invoice.`;
  return [{ code: "account_unchecked", message }];
}
