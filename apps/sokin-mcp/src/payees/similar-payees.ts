import { inline } from "@fintech-mcp/mcp-core";
import type { Finding } from "@fintech-mcp/mcp-core/attempts";
import { collect } from "@fintech-mcp/pagination";
import { type Destination, listBeneficiaries, type Payee, payeeSource } from "../provider/beneficiaries.ts";
import type { Connection } from "../provider/connection.ts";
import { isSameAccount } from "../provider/destinations.ts";
import { MAX_PAGE_SIZE } from "../provider/envelope.ts";
import { readTime } from "../provider/times.ts";

export interface NewPayee {
  corporateReference: string;
  displayName: string;
  destination: Destination;
}

const MAX_PAGES = 200;
const CLOCK_SKEW_MS = 5 * 60_000;
const MAX_NAMED = 5;

const hasName = (payee: Payee, name: string): boolean => payee.displayName.toLowerCase() === name.toLowerCase();

function isSamePayee(payee: Payee, { displayName, destination }: NewPayee): boolean {
  return payee.destinations.some(
    (each) =>
      each.currencyCode === destination.currencyCode &&
      (isSameAccount(each, destination) ?? hasName(payee, displayName)),
  );
}

/** Looks for the payee that a create with a lost reply made. It reads the whole list, as the retry may respell the name. */
export async function findCreated(connection: Connection, draft: NewPayee, sentAt: number): Promise<Finding> {
  const payees = payeeSource(connection, draft.corporateReference);
  // A payee with no readable date counts as new.
  const filter = (payee: Payee): boolean =>
    payee.status !== "deleted" &&
    isSamePayee(payee, draft) &&
    !(readTime(payee.createdAt ?? "") < sentAt - CLOCK_SKEW_MS);
  const search = await collect(payees, { maxPages: MAX_PAGES, filter, limit: 1 }).catch(() => undefined);
  const reference = search?.rows[0]?.externalReference;
  if (reference) return { kind: "found", reference };
  return { kind: search?.complete ? "absent" : "unreadable" };
}

/** Sokin accepts duplicates and cannot delete them, so the user is told of any payee that has this name. */
export async function duplicateWarnings(connection: Connection, draft: NewPayee): Promise<string[]> {
  const { corporateReference, displayName: search } = draft;
  const query = { corporateReference, search, searchMode: "starts_with", limit: MAX_PAGE_SIZE } as const;
  const page = await listBeneficiaries(connection, query).catch(() => undefined);
  const namesakes = page?.data.filter((payee) => payee.status !== "deleted" && hasName(payee, search)) ?? [];
  if (namesakes.length === 0) {
    return page && !page.pagination.hasMore ? [] : ["Whether this payee already exists could not be checked."];
  }
  const named = namesakes
    .slice(0, MAX_NAMED)
    .map((payee) => `${inline(payee.externalReference)} (${isSamePayee(payee, draft) ? "same" : "DIFFERENT"} account)`);
  const more = namesakes.length > MAX_NAMED ? " and more" : "";
  return [`Possible duplicate: this name already belongs to ${named.join(", ")}${more}. Tell the user.`];
}
