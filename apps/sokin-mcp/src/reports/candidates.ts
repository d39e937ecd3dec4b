import { DAY_MS } from "@fintech-mcp/ledger";
import { LAST_KEY, type Range, startingWith } from "@fintech-mcp/pagination";
import type { History } from "../history/history.ts";
import {
  amountTag,
  endingStartsOf,
  payeeTag,
  positionIn,
  spellingsOf,
  TERMS,
  timeKey,
} from "../history/kept-instruction.ts";
import type { Criteria } from "./payment-criteria.ts";

/** Gives the positions of the next few instructions that may match, newest first. None means that none is left. */
export type Candidates = (after: string, count: number) => Promise<string[]>;

/** A part of a reference that more than this many share is so common that going through the newest finds it sooner. */
const MAX_BY_REFERENCE = 5000;

const wantsOpen = ({ status }: Criteria): boolean => status === "awaiting_approval" || status === "in_progress";

/** A day wider at each end, since an instruction's day is the one in its own time zone. */
function inPeriod({ from, to }: Criteria, term: string, tags = "", after = ""): Range {
  const newest = to ? timeKey(Date.parse(to) + 2 * DAY_MS) : "";
  const oldest = from ? timeKey(Date.parse(from) - DAY_MS) : LAST_KEY;
  return { term, from: tags + (after > newest ? `${after} ` : newest), before: tags + oldest };
}

/** Reads what the criteria need and the history lacks, and says whether that is now all there. */
export async function readWhatIsNeeded(history: History, criteria: Criteria): Promise<boolean> {
  const { payee, reference, amount } = criteria;
  // Sokin lists open instructions apart, so those need not wait for a long history. A name is looked for in all of it.
  if (payee) await history.listed;
  const proofs = [(wantsOpen(criteria) && (await history.listOpen())) || (await history.listed)];
  if (amount) {
    proofs.push(await history.readDetails(inPeriod(criteria, TERMS.unreadConversion)));
    if (payee || reference)
      proofs.push(await history.readDetails(inPeriod(criteria, TERMS.unreadByAmount, amountTag(amount))));
  } else if (payee || reference) {
    proofs.push(await history.readAllDetails(inPeriod(criteria, wantsOpen(criteria) ? TERMS.open : TERMS.unread)));
  }
  return proofs.every(Boolean);
}

/** From the narrowest index that the criteria allow. */
export async function candidatesFor(
  history: History,
  criteria: Criteria,
  payees: Set<string> | undefined,
): Promise<Candidates> {
  const { kept } = history;
  const { reference, amount } = criteria;
  const inOrder = (keys: string[]): string[] => [...new Set(keys.map(positionIn))].sort();
  const among = (keys: string[]): Candidates => {
    const positions = inOrder(keys);
    return async (after, count) => positions.filter((position) => position > after).slice(0, count);
  };
  if (reference) {
    const starts = [...new Set(spellingsOf(reference).flatMap(endingStartsOf))];
    const found = await Promise.all(
      starts.map((start) => kept.keys(startingWith(TERMS.byEnding, start), MAX_BY_REFERENCE)),
    );
    if (found.every(({ length }) => length < MAX_BY_REFERENCE)) return among(found.flat());
  }
  if (amount && !payees) {
    const ranges = [TERMS.byAmount, TERMS.unreadByAmount].map((term) => startingWith(term, amountTag(amount)));
    return among((await Promise.all(ranges.map((range) => kept.keys(range)))).flat());
  }
  const term = payees ? (amount ? TERMS.byAmount : TERMS.byPayee) : wantsOpen(criteria) ? TERMS.open : TERMS.all;
  const tags = payees ? [...payees].map((id) => (amount ? amountTag(amount) : "") + payeeTag(id)) : [""];
  return async (after, count) => {
    const keys = await Promise.all(tags.map((tag) => kept.keys(inPeriod(criteria, term, tag, after), count)));
    return inOrder(keys.flat()).slice(0, count);
  };
}
