import type { Call } from "@fintech-mcp/mcp-core";
import { isOutage } from "@fintech-mcp/mcp-core/period";
import { isRateLimit } from "@fintech-mcp/pagination";
import type { History, HistoryContext, Patience } from "../history/history.ts";
import { hasDetail, idIn, isOpen, type KeptInstruction, positionOf, TERMS } from "../history/kept-instruction.ts";
import { openAccountHistory, openHistory } from "../history/open-history.ts";
import { fold } from "../provider/canonical.ts";
import type { InstructionOwner } from "../provider/instructions.ts";
import { hasFailed } from "../provider/statuses.ts";
import { type AwaitingTotal, MAX_TOTALLED, sumOf, totalOf } from "./awaiting-total.ts";
import { candidatesFor, readWhatIsNeeded } from "./candidates.ts";
import { type NamedPayees, type NamesContext, PayeeNames } from "./named-payees.ts";
import { type Criteria, mayMeet, statusOf } from "./payment-criteria.ts";

const CANDIDATES_AT_ONCE = 200;

export interface Match {
  row: KeptInstruction;
  payeeName: string | undefined;
}

export interface Findings {
  matches: Match[];
  /** Where the next part begins, if there are more matches than the limit. */
  moreAfter: string | undefined;
  /** Why part of the history that could hold a match is unread. */
  stop: { reason: "time_limit" | "rate_limit" | "provider_error"; retryAfterSeconds?: number | undefined } | undefined;
  /** No later call would get past that stop. */
  isFinal: boolean;
  payees: NamedPayees | undefined;
  /** Of every match, when the search is for what awaits approval. */
  awaiting: AwaitingTotal | undefined;
}

export interface Search {
  owner: InstructionOwner;
  criteria: Criteria;
  /** The position of the last match that an earlier part gave, or empty. */
  after: string;
  limit: number;
}

/** Sokin cannot search, so this searches each owner's remembered history, and gives the matches newest first. */
export async function findPayments(
  context: HistoryContext & NamesContext & Pick<Call, "signal" | "progress">,
  owners: InstructionOwner[],
  search: Omit<Search, "owner">,
): Promise<Findings> {
  let steps = 0;
  const answered = new AbortController();
  const patience: Patience = {
    deadline: context.deadline.workUntil,
    signal: AbortSignal.any([context.signal(), answered.signal]),
    onWait: (seconds) =>
      context.progress({ progress: ++steps, message: `Reading; waiting ${seconds} s for the provider's rate limit` }),
  };
  const parts = owners.map((owner) => {
    const ask =
      "ccaReference" in owner
        ? openAccountHistory(context, owner.ccaReference, patience)
        : openHistory(context, owner, patience);
    return ask((history) => searchIn(context, history, { ...search, owner }));
  });
  // An answer about open instructions can come before the history is whole. A later call goes on from what was kept.
  return together(await Promise.all(parts).finally(() => answered.abort()), search.limit);
}

function together(parts: Findings[], limit: number): Findings {
  const all = parts.flatMap(({ matches }) => matches).sort((a, b) => (positionOf(a.row) < positionOf(b.row) ? -1 : 1));
  const matches = all.slice(0, limit);
  const last = (all.length > limit || parts.some(({ moreAfter }) => moreAfter)) && matches.at(-1);
  const payees = parts.flatMap((part) => part.payees ?? []);
  const totals = parts.flatMap(({ awaiting }) => awaiting ?? []);
  return {
    matches,
    moreAfter: last ? positionOf(last.row) : undefined,
    stop: parts.find(({ stop }) => stop)?.stop,
    isFinal: parts.some(({ stop }) => stop) && parts.every(({ stop, isFinal }) => !stop || isFinal),
    payees: payees[0] && {
      ids: new Set(payees.flatMap(({ ids }) => [...ids])),
      suggestions: payees.flatMap(({ suggestions }) => suggestions),
      undecided: payees.reduce((count, { undecided }) => count + undecided, 0),
    },
    awaiting: totals[0] && sumOf(totals),
  };
}

async function searchIn(
  context: NamesContext,
  history: History,
  { owner, criteria, after, limit }: Search,
): Promise<Findings> {
  const { kept, access } = history;
  let hadOutage = false;
  /** What was found before Sokin stopped answering still stands. */
  const orFalse = (error: unknown): false => {
    if (!isOutage(error) && !isRateLimit(error)) throw error;
    hadOutage = true;
    return false;
  };
  let isWhole = await readWhatIsNeeded(history, criteria).catch(orFalse);

  const [newest] = await history.rows({ term: TERMS.all }, 1);
  const corporate = "corporateReference" in owner ? owner.corporateReference : newest?.corporateReference;
  const names = corporate ? new PayeeNames(context, corporate) : undefined;
  const paid = async (): Promise<string[]> => (await kept.keys({ term: TERMS.paidPayees })).map(decodeURIComponent);
  const payees = criteria.payee ? await names?.named(criteria.payee, await paid()) : undefined;
  const isInScope = (row: KeptInstruction): boolean =>
    "corporateReference" in owner || fold(row.corporateCurrencyAccount) === fold(owner.ccaReference);

  async function asOfNow(rows: KeptInstruction[], isShown: boolean): Promise<KeptInstruction[]> {
    const now = await history.asOfNow(rows, (row) => isShown && (!hasDetail(row) || hasFailed(row))).catch(orFalse);
    const readable = now ? now.rows : (await access.readable(rows).catch(orFalse)) || [];
    const hasStatuses = now ? now.hasStatuses : readable.length === rows.length && !rows.some(isOpen);
    const mayBeRejected = criteria.status && readable.some((row) => hasFailed(row) && row.detail !== "read");
    if (!hasStatuses || mayBeRejected) isWhole = false;
    return readable;
  }

  /** One more than the limit, which shows that there are more. */
  async function gather(start = after, most = limit, isShown = true): Promise<KeptInstruction[]> {
    const next = await candidatesFor(history, criteria, payees?.ids);
    const found: KeptInstruction[] = [];
    for (let from = start, count = most + 1; found.length <= most; count = CANDIDATES_AT_ONCE) {
      const positions = await next(from, count);
      const rows = (await kept.get(positions.map(idIn))).filter(
        (row) => isInScope(row) && mayMeet(row, criteria, payees?.ids),
      );
      while (rows.length > 0 && found.length <= most) {
        const current = await asOfNow(rows.splice(0, most + 1 - found.length), isShown);
        found.push(...current.filter((row) => !criteria.status || statusOf(row) === criteria.status));
      }
      if (positions.length < count) break;
      from = positions.at(-1) as string;
    }
    return found;
  }

  let found = await gather();
  // Sokin's own payment reference is given only when a payment finishes, so those that have lately may not have it yet.
  if (criteria.reference && found.length === 0 && isWhole) {
    isWhole = await readFinished(history).catch(orFalse);
    found = await gather();
  }

  const isEveryMatch = after === "" && found.length <= limit;
  const waiting =
    criteria.status === "awaiting_approval" && (isEveryMatch ? found : await gather("", MAX_TOTALLED, false));

  const rows = found.slice(0, limit);
  const payeeOf = (row: KeptInstruction): string => (hasDetail(row) && row.beneficiaryReference) || "";
  await names?.read(rows.map(payeeOf).filter(Boolean));
  const { retryAfterSeconds } = history.rateLimit;
  const reason = retryAfterSeconds ? "rate_limit" : hadOutage ? "provider_error" : "time_limit";
  return {
    matches: rows.map((row) => ({ row, payeeName: names?.nameOf(payeeOf(row)) })),
    moreAfter: found.length > limit ? positionOf(rows.at(-1) as KeptInstruction) : undefined,
    stop: isWhole ? undefined : { reason, retryAfterSeconds },
    isFinal: !isWhole && !hadOutage && (await history.isUnprovable()),
    payees,
    awaiting: waiting ? totalOf(waiting, isWhole && !payees?.undecided) : undefined,
  };
}

async function readFinished(history: History): Promise<boolean> {
  const { isCurrent } = await history.asOfNow(await history.rows({ term: TERMS.open }), () => false);
  return (await history.readAllDetails({ term: TERMS.outdated })) && isCurrent;
}
