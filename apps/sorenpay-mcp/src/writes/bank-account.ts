import type { Warning } from "@fintech-mcp/mcp-core/attempts";
import { countrySpecs, isValidBIC, isValidIBAN } from "ibantools";
import { refusal } from "./common-rules.ts";

const usesIban = (country: string): boolean => Boolean(countrySpecs[country]?.IBANRegistry);

/** Refuses bank details that cannot be right. Hong Kong, Mexico and Singapore have no IBANs, so there it can only warn. */
export function checkBankAccount({ iban, swiftBic }: { iban: string; swiftBic?: string }, country: string): Warning[] {
  if (swiftBic && !isValidBIC(swiftBic)) throw refusal("beneficiary.swiftBic is not a BIC of 8 or 11 characters.");
  const prefix = iban.slice(0, 2);
  if (usesIban(country) || usesIban(prefix)) {
    if (!isValidIBAN(iban))
      throw refusal(
        "beneficiary.iban is not a valid IBAN: its length or check digits are wrong. Ask the user for it again, and do not correct it yourself.",
      );
    if (prefix !== country)
      throw refusal(`beneficiary.iban is an account in ${prefix}, and destinationCountry is ${country}.`);
    return [];
  }
  if (!/^[A-Z\d]{6,34}$/.test(iban))
    throw refusal("beneficiary.iban must be an account number of 6 to 34 letters and digits.");
  if (!swiftBic) throw refusal(`${country} has no IBANs, so beneficiary.swiftBic is needed to name the bank.`);
  const message = `${country} has no IBANs, so the account number could not be checked. Compare it with the invoice.`;
  return [{ code: "account_unchecked", message }];
}
