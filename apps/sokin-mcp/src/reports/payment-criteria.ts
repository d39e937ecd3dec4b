import { compareReferences, isInPeriod, type Period } from "@fintech-mcp/ledger";
import { hasDetail, isOpen, type KeptInstruction, searchable } from "../history/kept-instruction.ts";
import { canonicalAmount } from "../provider/canonical.ts";
import { wasRejected } from "../provider/instructions.ts";
import { stageOf } from "../provider/statuses.ts";
import { dayOf } from "./ledgers.ts";

export const STATUSES = ["awaiting_approval", "in_progress", "paid", "rejected", "failed"] as const;

export interface Criteria extends Period {
  payee?: string;
  reference?: string;
  amount?: string;
  status?: (typeof STATUSES)[number];
}

/** A list row does not tell a rejection from a failure. */
export function statusOf(row: KeptInstruction): (typeof STATUSES)[number] {
  return hasDetail(row) && wasRejected(row) ? "rejected" : stageOf(row);
}

/** Whether a row meets the criteria, if its status turns out to. `payees` are the ids that `criteria.payee` names. */
export function mayMeet(row: KeptInstruction, criteria: Criteria, payees: Set<string> | undefined): boolean {
  const { reference, amount, status } = criteria;
  const detail = hasDetail(row) ? row : undefined;
  if (!isInPeriod(dayOf(row.createdAt), criteria)) return false;
  if (status && !isOpen(row) && stageOf(row) !== (status === "rejected" ? "failed" : status)) return false;
  if (payees && !payees.has(detail?.beneficiaryReference ?? "")) return false;
  const sides = [row.amount, detail?.destinationAmount ?? row.amount];
  if (amount && !sides.map(canonicalAmount).includes(canonicalAmount(amount))) return false;
  if (!reference) return true;
  const { senderReference, paymentReference } = detail ?? {};
  if (contains(senderReference, reference) || contains(paymentReference, reference)) return true;
  return !!senderReference && compareReferences(senderReference, reference) !== "different";
}

export function contains(text: string | null | undefined, part: string): boolean {
  return searchable(text ?? "").includes(searchable(part));
}
