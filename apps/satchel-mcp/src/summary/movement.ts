import { type Entry, merchantOf, type Treatment } from "@fintech-mcp/ledger";
import { dayOf } from "../provider/history.ts";
import type { Transaction } from "../provider/redact.ts";

const BY_STATE = new Map<string, Treatment>([
  ["EXECUTED", "counted"],
  ["PROCESSING", "pending"],
  ["REJECTED", "rejected"],
]);

const BY_TYPE = new Map<string, Treatment>([
  ["EXCHANGE", "conversion"],
  ["OWN_TRANSFER", "own_transfer"],
]);

const REVERSING_TYPES = new Set(["REVERSAL", "REFUND", "CHARGEBACK"]);

export const isKnownState = (state: string): boolean => BY_STATE.has(state);

export function entryOf(
  row: Transaction,
  ownAccountIds: ReadonlySet<number | undefined>,
  withNarratives: boolean,
): Entry {
  return {
    id: `${row.id}`,
    account: row.accountId?.toString(),
    date: dayOf(row),
    bookedAt: row.date,
    amount: row.amount,
    direction: row.direction,
    treatment: treatmentOf(row, ownAccountIds),
    reverses: REVERSING_TYPES.has(row.type),
    type: row.type,
    fee: row.type === "FEE",
    booked: row.state === "EXECUTED",
    counterparty: row.partnerName,
    description: withNarratives ? row.narrative : undefined,
  };
}

/** As the summary groups it: under one name for all the ways in which its merchant is written. */
export function byMerchant(entry: Entry): Entry & { product?: string | undefined } {
  const merchant = merchantOf(entry);
  return merchant ? { ...entry, counterparty: merchant.name, product: merchant.product } : entry;
}

/** An own transfer is one that Satchel identifies. Two rows of equal amount prove nothing. */
function treatmentOf(row: Transaction, ownAccountIds: ReadonlySet<number | undefined>): Treatment {
  const byState = BY_STATE.get(row.state) ?? "unknown";
  if (byState !== "counted") return byState;
  if (!row.direction) return "unknown";
  return BY_TYPE.get(row.type) ?? (ownAccountIds.has(row.partnerAccountId) ? "own_transfer" : "counted");
}
