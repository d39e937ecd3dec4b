import { composeIBAN } from "ibantools";
import type { Account } from "../world.ts";

/** An account's pay-in routes. They vary by currency, so that every status occurs. */
export function fundingRoutes(account: Account): object {
  const number = `1234${account.reference.slice(-4)}`;
  const details = (fields: object): object => ({
    accountName: account.corporate.name,
    accountNumber: null,
    accountType: null,
    iban: null,
    routingCodeType: null,
    routingCode: null,
    bicCode: null,
    email: null,
    corporateReference: account.corporate.reference,
    bankName: "Sample Bank plc",
    bankCountry: "GB",
    bankAddress: "1 Sample Street, London",
    bankBranch: null,
    ...fields,
  });
  const byIban = details({
    iban: composeIBAN({ countryCode: "GB", bban: `SMPL040075${number}` }),
    bicCode: "SMPLGB2L",
  });
  const routes = (
    local: string,
    localDetails: object | null,
    abroad: string,
    abroadDetails: object[] = [],
  ): object => ({
    localAccountStatus: local,
    internationalAccountStatus: abroad,
    localPaymentDetails: localDetails,
    internationalPaymentDetails: abroadDetails,
  });
  switch (account.currency) {
    case "GBP": {
      const local = {
        accountNumber: number,
        routingCodeType: "SortCode",
        routingCode: "04-00-75",
        bankBranch: "London",
      };
      return routes("ACTIVE", details(local), "NOT_PROVISIONED");
    }
    case "EUR":
      return routes("ACTIVE", byIban, "ACTIVE", [byIban]);
    case "USD": {
      const viaNewYork = details({ accountNumber: number, bicCode: "SMPLUS33", bankCountry: "US", bankAddress: null });
      return routes("PENDING", null, "ACTIVE", [byIban, viaNewYork]);
    }
    default:
      return routes("NOT_AVAILABLE", null, "PENDING");
  }
}
