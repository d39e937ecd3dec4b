import { matchName } from "@fintech-mcp/ledger";
import { inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import { getBeneficiary, type Payee, payeeSource } from "../provider/beneficiaries.ts";
import type { Connection } from "../provider/connection.ts";
import { isBadRequest, isUnavailable } from "../provider/errors.ts";

const MAX_PAGES = 200;
const MAX_NAMED = 3;
/** As `BEN-3301`, or a UUID. A mistyped id is not worth a read of every payee. */
const ID_SHAPE = /^([a-z]+[-_][\w-]*\d[\w-]*|[\da-f-]{32,})$/i;

export type NamedPayee = Pick<Payee, "externalReference" | "displayName">;

export const nameOf = ({ displayName }: NamedPayee): string => displayName;
export const isLive = ({ status }: Payee): boolean => status !== "deleted";

/** As many of a corporate's payees as can be read in a few seconds. A failure only leaves it incomplete. */
export function readPayees(
  connection: Connection,
  corporate: string,
  rawRows?: Map<Payee, unknown>,
): Promise<{ rows: Payee[]; complete: boolean }> {
  const limits = { maxPages: MAX_PAGES, deadline: connection.deadline.share(1 / 5), interruptOn: () => true };
  return collect(payeeSource(connection, corporate, rawRows), limits);
}

/** Payees to choose from, as in `BEN-1 “Alder Ltd” or BEN-2 “Alder GmbH”`. */
export function choiceText(payees: NamedPayee[]): string {
  const shown = payees
    .slice(0, MAX_NAMED)
    .map(({ externalReference, displayName }) => `${inline(externalReference)} ${quote(displayName, 40)}`);
  return shown.join(" or ") + (payees.length > MAX_NAMED ? ` or ${payees.length - MAX_NAMED} more` : "");
}

/** Throws, with the id to use, if what was given as a payee's id is a payee's name or close to one. */
export async function refuseNameAsId(connection: Connection, corporate: string, given: string): Promise<void> {
  if (ID_SHAPE.test(given)) return;
  const { rows, complete } = await readPayees(connection, corporate);
  if (rows.some(({ externalReference }) => externalReference === given)) return;
  const found = matchName(given, rows.filter(isLive), nameOf);
  const candidates = found.kind === "one" ? [found.item] : found.suggestions;
  if (candidates.length === 0) return;
  const advice =
    found.kind === "one" && complete
      ? `It is the name of ${choiceText(candidates)}, so call again with that id.`
      : `Ask the user whether they mean ${choiceText(candidates)}, and call again with the id.`;
  throw new ToolError(`Error: ${quote(given, 60)} is not a payee's id. ${advice}`);
}

/** For the `catch` of a request that named a payee: the same error, unless a name was given in place of the id. */
export function orNameAsId(
  connection: Connection,
  corporate: string,
  given: string,
): (error: unknown) => Promise<never> {
  return async (error) => {
    if (isUnavailable(error) || isBadRequest(error)) await refuseNameAsId(connection, corporate, given);
    throw error;
  };
}

/** The payee of a payment, or nothing if it cannot be read. Only a name in place of its id throws. */
export function payeeIfReadable(connection: Connection, corporate: string, id: string): Promise<Payee | undefined> {
  return getBeneficiary(connection, corporate, id)
    .catch(orNameAsId(connection, corporate, id))
    .then(
      ({ data }) => data,
      (error: unknown) => {
        if (error instanceof ToolError) throw error;
        return undefined;
      },
    );
}
