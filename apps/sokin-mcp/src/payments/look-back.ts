import { DAY_MS, referenceKeys } from "@fintech-mcp/ledger";
import { getOrMake } from "@fintech-mcp/mcp-core";
import { type Range, startingWith } from "@fintech-mcp/pagination";
import type { History, HistoryContext } from "../history/history.ts";
import {
  amountTag,
  hasDetail,
  type KeptInstruction,
  type PastInstruction,
  payeeTag,
  positionOf,
  TERMS,
  tagOf,
  timeKey,
} from "../history/kept-instruction.ts";
import { openAccountHistory } from "../history/open-history.ts";
import { amountsReceived } from "../history/received.ts";
import { linkPayees, payeesWith } from "../history/twin-payees.ts";
import { canonicalAmount, fold } from "../provider/canonical.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import { hasFailed } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";
import { isSamePayment, type Order, orderLike } from "./order.ts";

/** Thirteen months, so that a yearly bill's last payment is inside it. */
const LOOK_BACK_DAYS = 400;
/** Of the time that the call has left. The rest is for other checks, further rows and the send. */
const READING_SHARE = 0.4;
const LATEST_AT_ONCE = 5;
const FEW_NEW = 25;
const FEW_OLDER = 100;

export interface Findings {
  /** Instructions that are the same payment, failed ones included, oldest first. */
  matches: PastInstruction[];
  /** Why some of the period could not be checked. After `too_many`, another look-back goes on from where this one got. */
  gap?: "not_permitted" | "too_many";
}

export interface Likeness {
  corporate: string;
  payee: string;
  /** The `accountKey` of each of the payee's destinations. */
  accounts: string[];
  received: { value: string; currency: string };
  reference: string | null | undefined;
}

/** The instructions whose details were still unread once the list was up to date. */
interface Backlog {
  /** Whether any is in the period. */
  hasNews: boolean;
  /** True if there were none, or only a few new ones that have now been read. */
  isCleared(): Promise<boolean>;
}

interface LikePayments {
  payments: PastInstruction[];
  gap?: Findings["gap"];
  /** No later look-back would close the gap. */
  isUnprovable?: boolean;
}

/**
 * Searches the corporate's history for payments that the gate may not know: made in the portal, or forgotten with
 * Redis's data. Sokin is asked once what is new, starting now, however many payments are then looked for.
 */
export interface LookBack {
  find(order: Order): Promise<Findings>;
  /**
   * The corporate's payments to this payee, or to another with one of its bank accounts, that may have given the payee
   * the same amount (see `amountsReceived`) or that share a reference key. Failed ones are included. Oldest first.
   */
  paymentsLike(payment: Likeness): Promise<LikePayments>;
  /** When the latest payment to this payee in this currency that has not failed was made. Unread history may hold a later. */
  lastPaidAt(payee: string, currency: string): Promise<number | undefined>;
}

/** `reachBackTo` lengthens the period, for an attempt older than it. */
export function openLookBack(
  context: HistoryContext,
  account: string,
  reachBackTo = Infinity,
  corporate?: string,
): LookBack {
  const since = Math.min(Date.now() - LOOK_BACK_DAYS * DAY_MS, reachBackTo - DAY_MS);
  const inPeriod = (term: string, tags = ""): Range => ({ term, from: tags, before: tags + timeKey(since - 1) });
  const patience = { deadline: context.deadline.share(READING_SHARE) };
  const ofAccount = openAccountHistory(context, account, patience, corporate);
  // Work that the rows of a batch share. A history that starts again shares none of it.
  const periods = new WeakMap<History, Promise<boolean>>();
  const links = new WeakMap<History, Promise<boolean>>();
  const backlogs = new WeakMap<History, Promise<Backlog>>();

  const readPeriod = (history: History): Promise<boolean> =>
    getOrMake(periods, history, async () => {
      const unread = { term: TERMS.unread };
      const isRead = await history.readAllDetails(inPeriod(TERMS.unread));
      // A few older ones are read too, which leaves nothing for a search to read.
      if (isRead && (await history.kept.keys(unread, FEW_OLDER)).length < FEW_OLDER)
        await history.readAllDetails(unread);
      return isRead;
    });

  const backlogOf = (history: History): Promise<Backlog> =>
    getOrMake(backlogs, history, async () => {
      await history.listed;
      const period = inPeriod(TERMS.unread);
      const unread = await history.kept.keys({ term: TERMS.unread }, FEW_OLDER);
      const news = unread.filter((key) => key < (period.before as string)).length;
      // A few new instructions are read meanwhile, for the later questions. Those meet any failure themselves.
      const reading = news > 0 && news < FEW_NEW ? history.readDetails(period).catch(() => false) : news === 0;
      return { hasNews: news > 0, isCleared: async () => news === unread.length && (await reading) };
    });

  async function find(history: History, order: Order): Promise<Findings> {
    const isListed = await history.listed;
    const isFromAccount = (row: KeptInstruction): boolean => fold(row.corporateCurrencyAccount) === fold(account);
    const amount = order.type === "Payment" ? order.fields.amount : order.pricing.amount;
    // A list row shows only what was sold. A quote may have been priced otherwise than it was asked for.
    const unread =
      order.type === "Payment" ? inPeriod(TERMS.unreadByAmount, amountTag(amount)) : inPeriod(TERMS.unreadConversion);
    const isRead = !(await backlogOf(history)).hasNews || (await history.readDetails(unread, isFromAccount));
    const payee = payeeTag(order.type === "FX" ? "" : order.payee);
    const known =
      order.type === "FX"
        ? inPeriod(TERMS.byQuote, tagOf(order.fields.quote_id))
        : inPeriod(TERMS.byAmount, amountTag(amount) + payee);
    const found = (await history.rows(known)).filter(
      (row) => isFromAccount(row) && hasDetail(row) && isMatch(order, row),
    );
    const { rows, isCurrent } = await history.asOfNow(found);
    const matches = oldestFirst(rows);
    return isListed && isRead && isCurrent ? { matches } : { matches, gap: "too_many" };
  }

  async function paymentsLike(history: History, payment: Likeness): Promise<LikePayments> {
    const { corporate, payee, accounts, received, reference } = payment;
    const proofs = [await history.listed];
    if (!(await (await backlogOf(history)).isCleared())) {
      // What is likeliest to stop this payment comes first, in case there is no time for the rest.
      proofs.push(await history.readDetails(startingWith(TERMS.unreadByAmount, amountTag(received.value))));
      proofs.push(await readPeriod(history));
    }

    const keys = referenceKeys(reference);
    const traits = [
      [TERMS.byAmount, amountTag(received.value)] as const,
      ...keys.map((key) => [TERMS.byReference, tagOf(key)] as const),
    ];
    // Most invoices share neither with any earlier payment, to whatever payee.
    const firsts = await Promise.all(traits.map(([term, tag]) => history.kept.keys(startingWith(term, tag), 1)));
    const lookUps = traits.filter((_, at) => firsts[at]?.length);
    const payees = new Set([fold(payee)]);
    if (accounts.length > 0) {
      const own = payeeTag(payee);
      const others = lookUps.flatMap(([term, tag]) => [
        { term, from: tag, before: tag + own },
        { ...startingWith(term, tag), from: startingWith(term, tag + own).before },
      ]);
      const wentElsewhere = (await Promise.all(others.map((range) => history.kept.keys(range, 1)))).flat().length > 0;
      const link = (): Promise<boolean> => history.kept.list.turns.here("payees", () => linkPayees(history, corporate));
      // With no such payment to another payee, it does not matter who shares the account.
      if (wentElsewhere) {
        proofs.push(await getOrMake(links, history, link));
        for (const twin of await payeesWith(history, accounts)) payees.add(fold(twin));
      }
    }

    const ranges = [...payees].flatMap((id) => lookUps.map(([term, tag]) => startingWith(term, tag + payeeTag(id))));
    const candidates = (await Promise.all(ranges.map((range) => history.rows(range)))).flat().filter(hasDetail);
    const isLike = (past: PastInstruction): boolean =>
      (past.destinationCurrency === received.currency &&
        amountsReceived(past).includes(canonicalAmount(received.value))) ||
      referenceKeys(past.senderReference).some((key) => keys.includes(key));
    const found = candidates.filter((past) => payees.has(fold(past.beneficiaryReference)) && isLike(past));
    const { rows, isCurrent } = await history.asOfNow([
      ...new Map(found.map((row) => [row.externalReference, row])).values(),
    ]);
    const payments = oldestFirst(rows);
    if (isCurrent && proofs.every(Boolean)) return { payments };
    return { payments, gap: "too_many", isUnprovable: await history.isUnprovable() };
  }

  async function lastPaidAt(history: History, payee: string, currency: string): Promise<number | undefined> {
    await history.listed;
    await readPeriod(history);
    const tag = payeeTag(payee);
    for (const range = startingWith(TERMS.byPayee, tag); ; ) {
      const latest = await history.rows(range, LATEST_AT_ONCE);
      const last = latest.at(-1);
      if (!last) return undefined;
      for (const row of latest.filter(hasDetail)) {
        if (hasFailed(row) || row.destinationCurrency !== currency || fold(row.beneficiaryReference) !== fold(payee))
          continue;
        const { rows, isCurrent } = await history.asOfNow([row], () => false);
        if (isCurrent && rows.some((now) => !hasFailed(now))) return readTime(row.createdAt);
      }
      range.from = `${tag}${positionOf(last)} `;
    }
  }

  const ask = <Answer>(question: (history: History) => Promise<Answer>): Promise<Answer | undefined> =>
    unlessUnavailable(ofAccount(question));
  return {
    find: async (order) => (await ask((history) => find(history, order))) ?? { matches: [], gap: "not_permitted" },
    paymentsLike: async (payment) =>
      (await ask((history) => paymentsLike(history, payment))) ?? { payments: [], gap: "not_permitted" },
    lastPaidAt: (payee, currency) => ask((history) => lastPaidAt(history, payee, currency)),
  };
}

function oldestFirst(rows: KeptInstruction[]): PastInstruction[] {
  const byReference = (a: PastInstruction, b: PastInstruction): number =>
    a.externalReference.length - b.externalReference.length || (a.externalReference < b.externalReference ? -1 : 1);
  return rows.filter(hasDetail).sort((a, b) => readTime(a.createdAt) - readTime(b.createdAt) || byReference(a, b));
}

function isMatch(order: Order, instruction: PastInstruction): boolean {
  if (order.type === "FX") return instruction.quoteId === order.fields.quote_id;
  const past = orderLike(order, instruction);
  return past !== undefined && isSamePayment(order, past);
}
