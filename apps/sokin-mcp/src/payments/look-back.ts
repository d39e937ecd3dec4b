import { referenceKeys } from "@fintech-mcp/ledger";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { collect, cursorSource } from "@fintech-mcp/pagination";
import { LRUCache } from "lru-cache";
import { amountsReceived } from "../history/received.ts";
import { payeeSource } from "../provider/beneficiaries.ts";
import { type Connection, userKey } from "../provider/connection.ts";
import { accountKey } from "../provider/destinations.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../provider/envelope.ts";
import { isUnavailable, unlessUnavailable } from "../provider/errors.ts";
import {
  getInstruction,
  type Instruction,
  type InstructionOwner,
  type InstructionSummary,
  listInstructions,
} from "../provider/instructions.ts";
import { hasFailed } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";
import { canonicalAmount, isSamePayment, type Order, orderLike, PAYEE_INSTRUCTION_TYPES } from "./order.ts";

export const LOOK_BACK_DAYS = 90;
const MAX_PAGES = 100;
const MAX_CANDIDATES = 5000;
const DETAILS_AT_ONCE = 25;
/** Well inside the gate's one-minute claim, and a host's patience. */
const TIME_LIMIT_MS = 25_000;

/** An instruction's detail, with the quote that the compact form leaves out. */
export type PastInstruction = Instruction & { quoteId?: unknown };

export type PastInstructions = LRUCache<string, PastInstruction>;

type Reader = Connection & { pastInstructions: PastInstructions };

export function createPastInstructions(): PastInstructions {
  return new LRUCache({ max: 20_000 });
}

export interface Findings {
  /** Instructions that are the same payment, failed ones included, oldest first. */
  matches: PastInstruction[];
  /** Nothing made since this time was missed. */
  coveredFrom: number;
  /** Why some of the period could not be checked. */
  gap?: "not_permitted" | "too_many";
}

/**
 * Searches one account's recent instructions for payments that the gate may not know: made in the portal, or forgotten
 * with Redis's data. Sokin's list is read once, starting now, however many orders are then looked for.
 */
export interface LookBack {
  find(order: Order): Promise<Findings>;
  /**
   * The corporate's payments to this payee, or to another with one of its bank accounts, that may have given the payee
   * the same amount (see `amountsReceived`) or that share a reference key. Failed ones are included. Oldest first.
   */
  paymentsLike(payment: Likeness): Promise<{ payments: PastInstruction[]; gap?: Findings["gap"] }>;
  /** When the latest payment to this payee that has not failed was made. */
  lastPaidAt(corporate: string, payee: string): Promise<number | undefined>;
}

export interface Likeness {
  corporate: string;
  payee: string;
  /** The `accountKey` of each of the payee's destinations. */
  accounts: string[];
  received: { value: string; currency: string };
  reference: string | null | undefined;
}

/** `reachBackTo` lengthens the period, for an attempt older than it. */
export function openLookBack(context: Reader, account: string, reachBackTo = Infinity): LookBack {
  const since = Math.min(Date.now() - LOOK_BACK_DAYS * DAY_MS, reachBackTo - DAY_MS);
  const listing = listSince(context, { ccaReference: account }, since);
  // The caller may fail before it asks.
  listing.catch(() => undefined);
  const reads = new Map<string, Promise<PastInstruction>>();

  function detailOf(row: InstructionSummary): Promise<PastInstruction> {
    const read = reads.get(row.instructionReference) ?? readDetail(context, row);
    reads.set(row.instructionReference, read);
    return read;
  }

  async function readCorporate(corporateReference: string) {
    const [{ rows, gap }, payees] = await Promise.all([
      listSince(context, { corporateReference }, 0),
      unlessUnavailable(collect(payeeSource(context, corporateReference), { maxPages: MAX_PAGES })),
    ]);
    const all: PastInstruction[] = [];
    for (let start = 0; start < Math.min(rows.length, MAX_CANDIDATES); start += DETAILS_AT_ONCE) {
      all.push(...(await Promise.all(rows.slice(start, start + DETAILS_AT_ONCE).map(detailOf))));
    }
    return { all, payees: payees?.rows ?? [], gap: all.length < rows.length ? ("too_many" as const) : gap };
  }
  let corporateRead: ReturnType<typeof readCorporate> | undefined;

  return {
    async paymentsLike({ corporate, payee, accounts, received, reference }) {
      corporateRead ??= readCorporate(corporate);
      const { all, payees, gap } = await corporateRead;
      const twins = payees.filter(({ destinations }) =>
        destinations.some((each) => accounts.includes(accountKey(each))),
      );
      const ids = [payee, ...twins.map(({ externalReference }) => externalReference)];
      const keys = referenceKeys(reference);
      const isLike = (past: PastInstruction): boolean =>
        (past.destinationCurrency === received.currency &&
          amountsReceived(past).includes(canonicalAmount(received.value))) ||
        referenceKeys(past.senderReference).some((key) => keys.includes(key));
      const payments = all.filter((past) => ids.includes(past.beneficiaryReference ?? "") && isLike(past));
      return { payments: oldestFirst(payments), gap };
    },

    async lastPaidAt(corporate, payee) {
      corporateRead ??= readCorporate(corporate);
      const paid = (await corporateRead).all.filter((past) => past.beneficiaryReference === payee && !hasFailed(past));
      return paid.length > 0 ? Math.max(...paid.map(({ createdAt }) => readTime(createdAt))) : undefined;
    },

    async find(order) {
      const deadline = Date.now() + TIME_LIMIT_MS;
      const { rows, ...coverage } = await listing;
      const candidates = rows.filter(candidateTest(order));
      const matches: PastInstruction[] = [];
      for (let start = 0; start < candidates.length; start += DETAILS_AT_ONCE) {
        if (start > 0 && (start >= MAX_CANDIDATES || Date.now() > deadline)) {
          return { matches: oldestFirst(matches), coveredFrom: oldestOf(candidates.slice(0, start)), gap: "too_many" };
        }
        const details = await Promise.all(candidates.slice(start, start + DETAILS_AT_ONCE).map(detailOf));
        matches.push(...details.filter((instruction) => isMatch(order, instruction)));
      }
      return { matches: oldestFirst(matches), ...coverage };
    },
  };
}

async function listSince(
  context: Reader,
  owner: InstructionOwner,
  since: number,
): Promise<Omit<Findings, "matches"> & { rows: InstructionSummary[] }> {
  const source = cursorSource({
    keyOf: (row: InstructionSummary) => row.instructionReference,
    fetchPage: async (nextToken) =>
      cursorPage(await listInstructions(context, { ...owner, limit: MAX_PAGE_SIZE, nextToken })),
  });
  // Sokin does not document the order, so an old row ends the walk only if the list is seen to run backwards.
  let previous = -Infinity;
  function isPastTheEnd(row: InstructionSummary): boolean {
    const [before, at] = [previous, readTime(row.createdAt)];
    previous = at;
    return at < since && at < before;
  }
  try {
    const { rows, complete } = await collect(source, {
      maxPages: MAX_PAGES,
      deadline: Date.now() + TIME_LIMIT_MS,
      until: isPastTheEnd,
      filter: (row) => !(readTime(row.createdAt) < since),
    });
    return complete ? { rows, coveredFrom: since } : { rows, coveredFrom: oldestOf(rows), gap: "too_many" };
  } catch (error) {
    if (isUnavailable(error)) return { rows: [], coveredFrom: Infinity, gap: "not_permitted" };
    throw error;
  }
}

function oldestFirst(matches: PastInstruction[]): PastInstruction[] {
  return matches.reverse().sort((a, b) => readTime(a.createdAt) - readTime(b.createdAt));
}

function oldestOf(rows: InstructionSummary[]): number {
  return readTime(rows.at(-1)?.createdAt ?? "") || Infinity;
}

/** A list row has only the type and the source amount, so a bought amount rules nothing out. */
function candidateTest(order: Order): (row: InstructionSummary) => boolean {
  const types = order.type === "FX" ? ["FX"] : PAYEE_INSTRUCTION_TYPES[order.type];
  const fixed = order.type === "Payment" ? order.fields : order.pricing.fixed_side === "SELL" && order.pricing;
  const amount = fixed && canonicalAmount(fixed.amount);
  return (row) => types.includes(row.instructionType) && (!amount || canonicalAmount(row.amount) === amount);
}

function isMatch(order: Order, instruction: PastInstruction): boolean {
  if (order.type === "FX") return instruction.quoteId === order.fields.quote_id;
  const past = orderLike(order, instruction);
  return past !== undefined && isSamePayment(order, past);
}

/**
 * Whom an instruction pays never changes, so its detail is kept for the user who read it. The status is the row's, and
 * a failure is read afresh for its reason.
 */
async function readDetail(context: Reader, row: InstructionSummary): Promise<PastInstruction> {
  const { instructionReference: reference, displayStatus, updatedAt } = row;
  const key = userKey(context, reference);
  const known = context.pastInstructions.get(key);
  if (known && (!hasFailed(row) || hasFailed(known))) {
    return { ...known, displayStatus, updatedAt };
  }
  const { data, raw } = await getInstruction(context, reference);
  const detail = { ...data, quoteId: (raw.data as PastInstruction).quoteId };
  context.pastInstructions.set(key, detail);
  return detail;
}
