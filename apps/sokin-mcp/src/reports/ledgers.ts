import { type Account, type Entry, type Period, slicedByDay, type Treatment } from "@fintech-mcp/ledger";
import { readMoney } from "@fintech-mcp/money";
import { cursorSource, type Source } from "@fintech-mcp/pagination";
import { counterpartyOf, directionOf, getLedger, type LedgerEntry } from "../provider/accounts.ts";
import type { Connection } from "../provider/connection.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../provider/envelope.ts";

const RECALL = "manual_adjustment_fraud_recall";
const TREATMENTS = new Map<string, Treatment>([
  ["deposit", "counted"],
  ["withdrawal", "counted"],
  ["sokin_direct_send", "counted"],
  ["sokin_direct_receive", "counted"],
  ["manual_adjustment_good_will", "counted"],
  ["manual_adjustment_account_offboarding", "counted"],
  [RECALL, "counted"],
  ["FX Trade", "conversion"],
  ["Forward settlement", "conversion"],
  ["boost_deposit", "own_transfer"],
  ["boost_maturity_payout", "own_transfer"],
]);

/** Sokin filters by date. Entries have no id, and two can be alike in every field, so none is dropped as a repeat. */
export function ledgerSource(connection: Connection, account: string, period: Period): Source<LedgerEntry> {
  const sourceOf = ({ from, to }: Period): Source<LedgerEntry> =>
    cursorSource({
      fetchPage: async (nextToken, signal) =>
        cursorPage(
          await getLedger(connection, account, { fromDate: from, toDate: to, limit: MAX_PAGE_SIZE, nextToken }, signal),
        ),
    });
  return slicedByDay({ period, sourceOf, dayOf: (row) => dayOf(row.effectiveDate) });
}

/** `ownNames` are the ways in which the ledger may name the corporate itself. */
export function entryOf(
  row: LedgerEntry,
  { id, currency }: Pick<Account, "id" | "currency">,
  ownNames?: ReadonlySet<string>,
): Entry {
  const counterparty = counterpartyOf(row);
  // Sokin Direct also pays other Sokin customers, and that is real spending.
  const own = row.type.startsWith("sokin_direct_") && ownNames?.has(counterparty ?? "");
  return {
    account: id,
    date: dayOf(row.effectiveDate),
    bookedAt: row.effectiveDate,
    booked: true,
    amount: readMoney(row.amount, currency),
    direction: directionOf(row),
    statedDirection: row.direction,
    treatment: own ? "own_transfer" : (TREATMENTS.get(row.type) ?? "unknown"),
    reverses: row.type === RECALL,
    // Sokin has no type for a fee, so a withdrawal that is paid to Sokin itself is taken to be one.
    fee: row.type === "withdrawal" && counterparty === "Sokin",
    type: row.type,
    counterparty,
    description: row.description,
    reference: row.transactionReference,
  };
}

export function dayOf(dateOrTime: string): string {
  return dateOrTime.slice(0, 10);
}
