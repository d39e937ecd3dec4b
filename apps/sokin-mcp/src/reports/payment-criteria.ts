import { isInPeriod, type Period } from "@fintech-mcp/ledger";
import { compare, readMoney } from "@fintech-mcp/money";
import type { Decimal } from "../provider/envelope.ts";
import { type Instruction, type InstructionSummary, wasRejected } from "../provider/instructions.ts";
import { stageOf } from "../provider/statuses.ts";
import { dayOf } from "./ledgers.ts";

export const STATUSES = ["awaiting_approval", "in_progress", "paid", "rejected", "failed"] as const;

export interface Criteria extends Period {
  payee?: string;
  reference?: string;
  amount?: string;
  status?: (typeof STATUSES)[number];
}

export interface Payment {
  instruction: Instruction;
  /** Undefined for an instruction with no payee, and for a payee that this user cannot read. */
  payeeName: string | undefined;
}

export function statusOf(instruction: Instruction): (typeof STATUSES)[number] {
  return wasRejected(instruction) ? "rejected" : stageOf(instruction);
}

/** What a list row can tell. It has no payee, reference or converted amount, and each detail costs a request. */
export function judgeSummary(summary: InstructionSummary, criteria: Criteria): "no" | "yes" | "read the detail" {
  const { payee, reference, amount, status } = criteria;
  // A list row does not tell a rejection from a failure.
  const listed = stageOf(summary);
  if (!isInPeriod(dayOf(summary.createdAt), criteria)) return "no";
  if (status && listed !== (status === "rejected" ? "failed" : status)) return "no";
  const otherAmount = amount !== undefined && !sameAmount(amount, summary.amount, summary.currency);
  if (otherAmount && summary.instructionType === "Payment") return "no";
  return payee || reference || otherAmount || (status && listed === "failed") ? "read the detail" : "yes";
}

/** `unknown` when only the payee's name could decide, and it could not be read. */
export function judgePayment({ instruction, payeeName }: Payment, criteria: Criteria): "no" | "yes" | "unknown" {
  const { payee, reference, amount, status } = criteria;
  if (status && statusOf(instruction) !== status) return "no";
  const sent = amount && sameAmount(amount, instruction.amount, instruction.sourceCurrency);
  if (amount && !sent && !sameAmount(amount, instruction.destinationAmount, instruction.destinationCurrency))
    return "no";
  const references = [instruction.senderReference, instruction.paymentReference];
  if (reference && !references.some((each) => contains(each, reference))) return "no";
  if (!payee) return "yes";
  if (!instruction.beneficiaryReference) return "no";
  if (searchable(instruction.beneficiaryReference) === searchable(payee) || contains(payeeName, payee)) return "yes";
  return payeeName === undefined ? "unknown" : "no";
}

function sameAmount(wanted: string, found: Decimal | null | undefined, currency: string): boolean {
  return (
    found !== null && found !== undefined && compare(readMoney(wanted, currency), readMoney(found, currency)) === 0
  );
}

/** A missed match can lead to paying twice, so case, accents, spaces and punctuation are all ignored. */
export function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function contains(text: string | null | undefined, part: string): boolean {
  return searchable(text ?? "").includes(searchable(part));
}
