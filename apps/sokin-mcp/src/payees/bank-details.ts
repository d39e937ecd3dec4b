import type { BankDetail } from "@fintech-mcp/mcp-core/attempts";
import type { Destination } from "../provider/beneficiaries.ts";
import { accountOf, bankCodesOf } from "../provider/destinations.ts";
import { railName } from "../provider/rails.ts";

/** In full, for an approver's eyes only. */
export function bankDetailsOf(destinations: Destination[]): BankDetail[] {
  return destinations.flatMap((destination) => {
    const { routingCode, bic } = bankCodesOf(destination);
    return [
      {
        label: `Account (${destination.currencyCode}, ${railName(destination.paymentRail)})`,
        value: accountOf(destination),
      },
      { label: "Bank code", value: routingCode },
      { label: "BIC", value: bic },
    ].filter(({ value }) => value);
  });
}
