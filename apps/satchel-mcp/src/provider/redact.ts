/**
 * The one step between the provider's replies and everything else. What it drops, no tool can render, filter on, group
 * by, log or store.
 */
import { absolute, type Money } from "@fintech-mcp/money";
import type { WireAccount, WireCard, WireTransaction } from "./wire.ts";

export const WITHHELD = "[withheld]";

/** Reasons that name nobody. Only a whole match counts, and then our spelling is what is shown. */
const HARMLESS_REASONS = new Map(
  [
    "Insufficient funds",
    "Limit exceeded",
    "Card limit exceeded",
    "Card blocked",
    "Card expired",
    "Account closed",
    "Account blocked",
    "Invalid account number",
    "Invalid amount",
    "Currency mismatch",
    "Duplicate payment",
    "Cancelled by customer",
  ].map((reason) => [reason.toLowerCase(), reason]),
);

export interface Account extends WireAccount {
  iban: string;
}

export interface Transaction {
  id: number;
  accountId: number | undefined;
  /** The other side's account, when Satchel holds it too. */
  partnerAccountId: number | undefined;
  /** An ISO 8601 instant in UTC. */
  date: string;
  /** Unsigned. */
  amount: Money;
  direction: "in" | "out" | undefined;
  type: string;
  state: string;
  narrative: string;
  partnerName: string | undefined;
  bankReference: string | undefined;
  balanceAfter: Money | undefined;
  fee: Money | undefined;
  rejectReason: string | null;
}

export function redactAccount(account: WireAccount): Account {
  return { ...account, iban: mask(account.iban ?? "", 4) };
}

export function redactCard(card: WireCard): WireCard {
  return { ...card, number: mask(card.number, 6), status: card.status.toLowerCase().replaceAll("_", " ") };
}

export function redactTransaction(row: WireTransaction, withNarratives: boolean): Transaction {
  return {
    id: row.id,
    accountId: row.accountId ?? undefined,
    partnerAccountId: row.partner?.accountId ?? undefined,
    date: row.date,
    amount: absolute(row.amount),
    direction: directionOf(row),
    type: row.type,
    state: row.state,
    narrative: withNarratives ? (row.narrative ?? "") : WITHHELD,
    partnerName: (withNarratives && row.partner?.name) || undefined,
    bankReference: withNarratives && row.bankReference ? mask(row.bankReference, 0) : undefined,
    balanceAfter: row.balanceAfter ?? undefined,
    fee: row.fee ? absolute(row.fee) : undefined,
    rejectReason: row.rejectReason ? redactReason(row.rejectReason, withNarratives) : null,
  };
}

export function redactReason(reason: string, withNarratives: boolean): string {
  if (withNarratives) return reason;
  return HARMLESS_REASONS.get(reason.trim().toLowerCase().replaceAll("_", " ")) ?? WITHHELD;
}

/** From the counterparty's role, or else a minus sign. Where the two disagree, neither is believed. */
function directionOf({ partner, amount }: WireTransaction): Transaction["direction"] {
  const role = partner?.role?.toUpperCase();
  const isNegative = amount.units < 0n;
  if (role === "SENDER") return isNegative ? undefined : "in";
  return role === "RECIPIENT" || isNegative ? "out" : undefined;
}

/** Shows the first `head` and last four characters, and fewer of a value so short that they would give it away. */
function mask(value: string, head: number): string {
  const compact = value.replace(/[\s-]/g, "");
  const start = compact.length >= head + 8 ? compact.slice(0, head) : "";
  const end = compact.length >= 8 ? compact.slice(-4) : "";
  return start.padEnd(compact.length - end.length, "*") + end;
}
