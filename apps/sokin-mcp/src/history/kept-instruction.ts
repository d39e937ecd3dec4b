import { fingerprint } from "@fintech-mcp/draft-gate/store";
import { referenceKeys } from "@fintech-mcp/ledger";
import type { Entry, RowFormat } from "@fintech-mcp/pagination";
import { canonicalAmount, fold } from "../provider/canonical.ts";
import type { Instruction, InstructionSummary } from "../provider/instructions.ts";
import { stageOf } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";
import { amountsReceived } from "./received.ts";

/** Raise it with any change to the fields or entries below, or to `referenceKeys`. The history is then read again. */
export const FORMAT_VERSION = 1;

/** An instruction's detail, with the quote that the compact form leaves out. */
export type PastInstruction = Instruction & { quoteId?: unknown };

const LISTED = [
  "externalReference",
  "corporateReference",
  "corporateCurrencyAccount",
  "instructionType",
  "amount",
  "sourceCurrency",
  "displayStatus",
  "createdAt",
  "updatedAt",
] as const;
const DETAILED = [
  "destinationCurrency",
  "sokinFxFee",
  "sokinTransactionFee",
  "resellerTransactionFee",
  "beneficiaryReference",
  "senderReference",
  "paymentPurpose",
  "paymentReference",
  "instructionRequestReference",
  "destinationAmount",
  "quoteId",
  "failureReason",
  "destinationCorporateReference",
  "destinationCorporateCurrencyAccount",
] as const;
const ALL_FIELDS = [...LISTED, ...DETAILED];
const DETAIL_STATES = ["unread", "read", "outdated"] as const;

/** `outdated`: it finished after its detail was read, so it may lack its failure's reason or its payment reference. */
export type Detailed = PastInstruction & { detail: "read" | "outdated" };
export type KeptInstruction = Detailed | (Pick<Instruction, (typeof LISTED)[number]> & { detail: "unread" });

export const hasDetail = (kept: KeptInstruction): kept is Detailed => kept.detail !== "unread";
export const isOpen = (kept: { displayStatus: string }): boolean => !["paid", "failed"].includes(stageOf(kept));

export function fromSummary(summary: InstructionSummary): KeptInstruction {
  return {
    externalReference: summary.instructionReference,
    corporateReference: summary.corporateReference,
    corporateCurrencyAccount: summary.ccaReference,
    instructionType: summary.instructionType,
    amount: summary.amount,
    sourceCurrency: summary.currency,
    displayStatus: summary.displayStatus,
    createdAt: summary.createdAt,
    updatedAt: summary.updatedAt,
    detail: "unread",
  };
}

/** The index's terms. Each key ends with a position, after the tags that are named here. */
export const TERMS = {
  all: "t",
  open: "o",
  outdated: "c",
  unread: "u",
  /** Unread, and not a plain payment, so that its list row does not show what was received. */
  unreadConversion: "x",
  /** Amount. */
  unreadByAmount: "v",
  /** Payee. */
  byPayee: "p",
  /** Amount on either side, then payee. */
  byAmount: "a",
  /** Quote. */
  byQuote: "q",
  /** Reference key, then payee. */
  byReference: "r",
  /** One of a reference's `endingsOf`, then a space. */
  byEnding: "e",
  /** The keys of these two are payees' ids, URI-encoded, with no position. The second lacks its bank accounts. */
  paidPayees: "k",
  unlinkedPayees: "l",
  /** A bank account's keyed hash, then a payee's id. */
  payeesByAccount: "b",
} as const;

/** A short stand-in of fixed length. Two values can share one, so check the rows that it finds. */
export const tagOf = (text: string | null | undefined): string => fingerprint(text ?? "").slice(0, 6);
export const payeeTag = (id: string | null | undefined): string => tagOf(fold(id));
export const amountTag = (amount: Instruction["amount"]): string => tagOf(canonicalAmount(amount));

const TIME_DIGITS = 9;
const END_OF_TIME = 36 ** TIME_DIGITS - 1;

/** Later times sort first. One that cannot be read counts as the latest, so that no period leaves it out. */
export function timeKey(at: number): string {
  const remaining = Number.isNaN(at) ? 0 : END_OF_TIME - Math.min(Math.max(at, 0), END_OF_TIME);
  return remaining.toString(36).padStart(TIME_DIGITS, "0");
}

/** Sorts instructions newest first, and names one. */
export const positionOf = (kept: KeptInstruction): string =>
  `${timeKey(readTime(kept.createdAt))}/${encodeURIComponent(kept.externalReference)}`;
/** These two take a position, or an index key that ends with one. */
export const positionIn = (key: string): string => key.slice(key.lastIndexOf("/") - TIME_DIGITS);
export const idIn = (key: string): string => decodeURIComponent(key.slice(key.lastIndexOf("/") + 1));

/** A missed match can lead to paying twice, so case, accents, spaces and punctuation are all ignored. */
export function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The forms in which a reference is indexed, and looked for. */
export function spellingsOf(reference: string | null | undefined): string[] {
  const spellings = new Set([reference ?? "", ...referenceKeys(reference)].map(searchable));
  return [...spellings].filter(Boolean);
}

const MAX_ENDING = 18;
const endingFrom = (letters: string[], start: number): string =>
  encodeURIComponent(letters.slice(start, start + MAX_ENDING).join(""));

/** Every part of a text starts one of its endings. Only every second one is kept, which halves the index. */
function endingsOf(spelling: string): string[] {
  const letters = [...spelling];
  return letters.flatMap((_, start) => (start % 2 === 0 ? endingFrom(letters, start) : []));
}

/** A text that holds `part` has a kept ending that starts with one of these. */
export const endingStartsOf = (part: string): string[] => [0, 1].map((start) => endingFrom([...part], start));

function entriesOf(kept: KeptInstruction): Entry[] {
  const position = positionOf(kept);
  const entries: Entry[] = [[TERMS.all, position]];
  const add = (term: string, tags = ""): number => entries.push([term, tags + position]);
  if (isOpen(kept)) add(TERMS.open);
  if (!hasDetail(kept)) {
    add(TERMS.unread);
    add(TERMS.unreadByAmount, amountTag(kept.amount));
    if (kept.instructionType !== "Payment") add(TERMS.unreadConversion);
    return entries;
  }
  if (kept.detail === "outdated") add(TERMS.outdated);
  const payee = payeeTag(kept.beneficiaryReference);
  for (const tag of new Set([kept.amount, ...amountsReceived(kept)].map(amountTag))) add(TERMS.byAmount, tag + payee);
  if (typeof kept.quoteId === "string") add(TERMS.byQuote, tagOf(kept.quoteId));
  const spellings = [...spellingsOf(kept.senderReference), searchable(kept.paymentReference ?? "")];
  const longest = spellings.filter((each) => !spellings.some((other) => other !== each && other.includes(each)));
  for (const ending of new Set(longest.flatMap(endingsOf))) add(TERMS.byEnding, `${ending} `);
  if (!kept.beneficiaryReference) return entries;
  add(TERMS.byPayee, payee);
  for (const key of referenceKeys(kept.senderReference)) add(TERMS.byReference, tagOf(key) + payee);
  const id = encodeURIComponent(kept.beneficiaryReference);
  return [...entries, [TERMS.paidPayees, id], [TERMS.unlinkedPayees, id]];
}

/** Replies can arrive out of order, so an older one never undoes a newer. */
function merge(kept: KeptInstruction, seen: KeptInstruction): KeptInstruction {
  const isOlder = readTime(seen.updatedAt) < readTime(kept.updatedAt) || (isOpen(seen) && !isOpen(kept));
  const [earlier, later] = isOlder ? [seen, kept] : [kept, seen];
  const { displayStatus, updatedAt } = later;
  if (hasDetail(later)) return later;
  if (earlier === kept && displayStatus === kept.displayStatus) return kept;
  if (!hasDetail(earlier)) return later;
  const hasFinished = !isOpen(later) && displayStatus !== earlier.displayStatus;
  return { ...earlier, displayStatus, updatedAt, detail: hasFinished ? "outdated" : earlier.detail };
}

export const INSTRUCTION_FORMAT: RowFormat<KeptInstruction> = {
  idOf: (kept) => kept.externalReference,
  changedAt: (kept) => Math.max(readTime(kept.createdAt), readTime(kept.updatedAt)),
  merge,
  entriesOf,
  pack(kept) {
    const details = hasDetail(kept) ? DETAILED.map((name) => kept[name] ?? null) : [];
    while (details.at(-1) === null) details.pop();
    return [DETAIL_STATES.indexOf(kept.detail), ...LISTED.map((name) => kept[name]), ...details];
  },
  unpack([state, ...values]) {
    const kept: Record<string, unknown> = { detail: DETAIL_STATES[state as number] };
    (kept.detail === "unread" ? LISTED : ALL_FIELDS).forEach((name, at) => {
      kept[name] = values[at] ?? null;
    });
    return kept as KeptInstruction;
  },
};
