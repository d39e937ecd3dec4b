import { inline, paragraphs, quote, table } from "@fintech-mcp/mcp-core";
import type { Destination, Payee } from "../provider/beneficiaries.ts";
import { accountOf, maskApart } from "../provider/destinations.ts";
import { railName } from "../provider/rails.ts";

const PAYABLE_STATUSES = ["matched", "close_match", "check_not_possible"];
const MAX_NAME_LENGTH = 255;

/** Whole, because the part that a cut would hide may be what differs. */
export const quoteName = (name: string): string => quote(name, MAX_NAME_LENGTH);

export function routeText({ currencyCode, paymentRail }: Destination): string {
  return `${inline(currencyCode)} via ${inline(paymentRail)}`;
}

/** For the person who confirms a change. It never reads the same as another account among `others`. */
export function maskedText(destination: Destination, others: Destination[] = []): string {
  const route = routeText({ ...destination, paymentRail: railName(destination.paymentRail) });
  return `${route}, ${inline(maskApart(destination, others))}`;
}

export function payeeText(payee: Payee): string {
  const facts = [payee.entityType, payee.countryCode, payee.status].flatMap((fact) => (fact ? inline(fact) : []));
  const rows = payee.destinations.map((each) => [
    each.currencyCode,
    each.paymentRail,
    each.validationStatus,
    accountOf(each),
  ]);
  return paragraphs(
    `${quoteName(payee.displayName)} -- ${facts.join(", ")}`,
    rows.length > 0 ? table(["Currency", "Rail", "Validation", "Account"], rows) : "It has no destinations.",
    payee.createdAt && `Created ${inline(payee.createdAt)}.`,
  );
}

/** Why Sokin would refuse to pay this payee. */
export function paymentBlocks({ status, destinations, externalReference }: Payee): string[] {
  if (status === "deleted") return ["This payee is deleted and cannot receive payments."];
  const block = sepaBlock(externalReference, destinations);
  return block ? [block] : [];
}

export function sepaBlock(id: string, destinations: Pick<Destination, "paymentRail" | "validationStatus">[]): string {
  const isBlocked = destinations.some(
    (each) => each.paymentRail === "sepa" && !PAYABLE_STATUSES.includes(each.validationStatus ?? ""),
  );
  const cure = `validate_beneficiary passes with beneficiary_id ${inline(id)}`;
  return isBlocked ? `EUR/SEPA payments to this payee are blocked until ${cure}.` : "";
}
