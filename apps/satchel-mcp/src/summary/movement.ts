import type { Movement, Treatment } from "@fintech-mcp/money";
import { dayOf } from "../provider/history.ts";
import type { Transaction } from "../provider/redact.ts";
import { merchantName } from "./merchant-name.ts";

const BY_STATE = new Map<string, Treatment>([
  ["EXECUTED", "counted"],
  ["PROCESSING", "pending"],
  ["REJECTED", "rejected"],
]);

const BY_TYPE = new Map<string, Treatment>([
  ["EXCHANGE", "conversion"],
  ["OWN_TRANSFER", "own_transfer"],
  ["REVERSAL", "reversal"],
]);

export const isKnownState = (state: string): boolean => BY_STATE.has(state);

export function movementOf(
  row: Transaction,
  ownAccountIds: ReadonlySet<number | undefined>,
  withNarratives: boolean,
): Movement {
  return {
    date: dayOf(row),
    amount: row.amount,
    direction: row.direction,
    treatment: treatmentOf(row, ownAccountIds),
    type: row.type,
    counterparty: withNarratives ? merchantName(row.partnerName ?? row.narrative) : undefined,
  };
}

/** An own transfer is one that Satchel identifies. Two rows of equal amount prove nothing. */
function treatmentOf(row: Transaction, ownAccountIds: ReadonlySet<number | undefined>): Treatment {
  const byState = BY_STATE.get(row.state) ?? "unknown";
  if (byState !== "counted") return byState;
  return BY_TYPE.get(row.type) ?? (ownAccountIds.has(row.partnerAccountId) ? "own_transfer" : "counted");
}
