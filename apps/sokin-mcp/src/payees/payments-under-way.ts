import { inline } from "@fintech-mcp/mcp-core";
import { collect, cursorSource } from "@fintech-mcp/pagination";
import type { Connection } from "../provider/connection.ts";
import { cursorPage } from "../provider/envelope.ts";
import { getInstruction, type Instruction, listInstructions } from "../provider/instructions.ts";

/** A list row names no payee, so a page's details are all read, side by side. */
const PAGE_SIZE = 25;
const MAX_PAGES = 20;
const TIME_LIMIT_MS = 5000;
const MAX_NAMED = 10;

const RISK = "may go to either the old or the new account";

function describe({ externalReference, amount, sourceCurrency, displayStatus }: Instruction): string {
  return `${inline(externalReference)} (${inline(amount)} ${inline(sourceCurrency)}, ${inline(displayStatus)})`;
}

/**
 * Warns of unfinished payments to a payee whose account is changing, since Sokin does not say when it fixes a payment's
 * destination. A search that fails or falls short is a warning too, and never an error: the update may have been made.
 */
export async function paymentsUnderWay(
  connection: Connection,
  corporateReference: string,
  payeeReference: string,
): Promise<string[]> {
  const source = cursorSource<Instruction>({
    keyOf: ({ externalReference }) => externalReference,
    async fetchPage(nextToken, signal) {
      const query = { corporateReference, completed: false, limit: PAGE_SIZE, nextToken };
      const page = cursorPage(await listInstructions(connection, query, signal));
      const details = await Promise.all(
        page.rows.map(({ instructionReference }) => getInstruction(connection, instructionReference, signal)),
      );
      // An instruction leaves this list when it finishes, so the total proves nothing.
      return { ...page, rows: details.map(({ data }) => data), total: undefined };
    },
  });
  const { rows, complete } = await collect(source, {
    maxPages: MAX_PAGES,
    deadline: Date.now() + TIME_LIMIT_MS,
    limit: MAX_NAMED,
    filter: ({ beneficiaryReference }) => beneficiaryReference === payeeReference,
    interruptOn: () => true,
  });
  if (rows.length > 0) {
    const listed = rows.map(describe).join("; ") + (complete ? "" : "; and there may be more");
    return [`Payments to this payee are in progress, and ${RISK}: ${listed}. Tell the user.`];
  }
  return complete
    ? []
    : [`Payments in progress could not all be checked. Any to this payee ${RISK}: look in the Sokin portal.`];
}
