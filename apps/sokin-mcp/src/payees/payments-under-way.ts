import { inline } from "@fintech-mcp/mcp-core";
import type { History, HistoryContext } from "../history/history.ts";
import { type Detailed, hasDetail, isOpen, TERMS } from "../history/kept-instruction.ts";
import { openHistory } from "../history/open-history.ts";

const MAX_NAMED = 10;

const RISK = "may go to either the old or the new account";

function describe({ externalReference, amount, sourceCurrency, displayStatus }: Detailed): string {
  return `${inline(externalReference)} (${inline(amount)} ${inline(sourceCurrency)}, ${inline(displayStatus)})`;
}

async function findOpen(history: History, payee: string): Promise<{ rows: Detailed[]; complete: boolean }> {
  const open = { term: TERMS.open };
  // A history that has not reached its end still has every open instruction once Sokin's list of those is read.
  const isListed = (await history.listed) || (await history.listOpen());
  const isRead = await history.readDetails(open);
  const toPayee = (await history.rows(open)).filter((row) => hasDetail(row) && row.beneficiaryReference === payee);
  const { rows, isCurrent } = await history.asOfNow(toPayee, () => false);
  return { rows: rows.filter(hasDetail).filter(isOpen), complete: isListed && isRead && isCurrent };
}

/**
 * Warns of unfinished payments to a payee whose account is changing, since Sokin does not say when it fixes a payment's
 * destination. A search that fails or falls short is a warning too, and never an error: the update may have been made.
 */
export async function paymentsUnderWay(
  context: HistoryContext,
  corporateReference: string,
  payeeReference: string,
): Promise<string[]> {
  const ask = openHistory(context, { corporateReference }, { deadline: context.deadline.share(1 / 10) });
  const { rows, complete } = await ask((history) => findOpen(history, payeeReference)).catch(() => ({
    rows: [],
    complete: false,
  }));
  if (rows.length > 0) {
    const more = complete && rows.length <= MAX_NAMED ? "" : "; and there may be more";
    const listed = rows.slice(0, MAX_NAMED).map(describe).join("; ") + more;
    return [`Payments to this payee are in progress, and ${RISK}: ${listed}. Tell the user.`];
  }
  return complete
    ? []
    : [`Payments in progress could not all be checked. Any to this payee ${RISK}: look in the Sokin portal.`];
}
