import { nameIndex, nameKey } from "@fintech-mcp/ledger";
import { inline, quote } from "@fintech-mcp/mcp-core";
import { CLOCK_SKEW_MS, type Finding } from "@fintech-mcp/mcp-core/attempts";
import { collect } from "@fintech-mcp/pagination";
import { type Destination, type Payee, payeeSource } from "../provider/beneficiaries.ts";
import type { Connection } from "../provider/connection.ts";
import { isSameAccount } from "../provider/destinations.ts";
import { readTime } from "../provider/times.ts";
import { isLive, nameOf, readPayees } from "./find-payee.ts";

export interface NewPayee {
  corporateReference: string;
  displayName: string;
  destination: Destination;
}

const MAX_PAGES = 200;
const MAX_NAMED = 5;

const hasName = (payee: Payee, name: string): boolean => nameKey(payee.displayName) === nameKey(name);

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
    isLive(payee) && isSamePayee(payee, draft) && !(readTime(payee.createdAt ?? "") < sentAt - CLOCK_SKEW_MS);
  const search = await collect(payees, { maxPages: MAX_PAGES, filter, limit: 1 }).catch(() => undefined);
  const reference = search?.rows[0]?.externalReference;
  if (reference) return { kind: "found", reference };
  return { kind: search?.complete ? "absent" : "unreadable" };
}

const paysAccount = (payee: Payee, { destination }: NewPayee): boolean =>
  payee.destinations.some((each) => isSameAccount(each, destination));

function listed(payees: Payee[], describe: (payee: Payee) => string): string {
  const named = payees.slice(0, MAX_NAMED).map((payee) => `${inline(payee.externalReference)} (${describe(payee)})`);
  return named.join(", ") + (payees.length > MAX_NAMED ? " and more" : "");
}

/** Sokin accepts duplicates and cannot delete them, so the user is told of any payee that has this name or this account. */
export async function duplicateWarnings(connection: Connection, draft: NewPayee): Promise<string[]> {
  const { rows, complete } = await readPayees(connection, draft.corporateReference);
  const payees = rows.filter(isLive);
  // Each is matched alone, since a closer fit would hide the others.
  const namesakes = payees.filter((payee) => nameIndex([payee], nameOf).fits(draft.displayName).length > 0);
  const holders = payees.filter((payee) => paysAccount(payee, draft) && !namesakes.includes(payee));
  const accountText = (payee: Payee): string =>
    paysAccount(payee, draft) || isSamePayee(payee, draft) ? "same account" : "DIFFERENT account";
  return [
    namesakes.length > 0 &&
      `Possible duplicate: this name already belongs to ${listed(namesakes, accountText)}. Tell the user.`,
    holders.length > 0 &&
      `Possible duplicate: this account already belongs to ${listed(holders, (payee) => quote(payee.displayName, 60))}, under another name. Tell the user.`,
    !complete && "Whether this payee already exists could not be checked.",
  ].filter((warning) => warning !== false);
}
