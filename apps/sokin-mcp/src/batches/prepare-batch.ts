import { randomUUID } from "node:crypto";
import { DAY_MS, utcDay } from "@fintech-mcp/ledger";
import { ArgumentError } from "@fintech-mcp/mcp-core";
import type { PaymentContext } from "../payments/context.ts";
import { draftsOf } from "../payments/draft.ts";
import { accountIdentifier } from "../payments/parties.ts";
import { timeText } from "../wording/for-people.ts";
import { type Batch, isChecked, payableRows, requireRoomForBatch, saveBatch } from "./batch-record.ts";
import type { Budget } from "./budget.ts";
import { cancelDrafts, checkRows } from "./check-rows.ts";
import type { Sheet } from "./input/csv-rows.ts";
import { readDirectory } from "./input/payee-directory.ts";
import { readRows, refuseWrongSize } from "./input/read-rows.ts";
import type { Note } from "./notes.ts";
import { availableIn, readCorporate, readSourceAccount, type SourceAccount } from "./source-account.ts";
import { shortfallText, totalsOf, totalsText } from "./totals.ts";

/** One refused row refuses the batch: a file that was misread in one place is not trusted in the others. */
type PreparedBatch = { batch: Batch; refusals?: undefined } | { batch: Batch; refusals: Note[] };

const isRefusal = ({ kind }: Note): boolean => kind === "refusal";

export async function prepareBatch(
  budget: Budget,
  reference: string,
  sheet: Sheet,
  { purpose, paidBefore }: { purpose?: string; paidBefore?: string },
): Promise<PreparedBatch> {
  const { context } = budget;
  refuseWrongSize(sheet);
  const lastTimeUntil = paidBefore ? await lastTimeBefore(context, paidBefore) : undefined;
  const corporate = readCorporate(context, reference);
  const [source, directory] = await Promise.all([
    readSourceAccount(context, reference, corporate),
    corporate.then((found) => readDirectory(context, found)),
    requireRoomForBatch(context),
  ]);
  const { currency } = source;
  const account = source.account?.externalReference ?? reference;
  const { rows, notes } = readRows(sheet, { account, currency, directory, purpose });
  if (lastTimeUntil)
    notes.push({
      kind: "warning",
      gist: `Payments that were paid up to ${timeText(lastTimeUntil)} are taken to be an earlier run's, and stop no row.`,
    });
  if (rows.length === 0 && !notes.some(isRefusal)) notes.push({ kind: "refusal", gist: "No line is a payment." });
  const availableBalance = availableIn(source.account);
  const batch = {
    id: randomUUID(),
    owner: context.caller.userId,
    account,
    accountIdentifier: accountIdentifier(source.account) ?? undefined,
    currency,
    availableBalance,
    rows,
    notes,
    lastTimeUntil,
  };
  return notes.some(isRefusal) ? { batch, refusals: notes.filter(isRefusal) } : checkAndSave(budget, batch, source);
}

/**
 * The day must have begun, so that what this batch pays is never before it, however late the call is replayed. As with a
 * single repeat, a payment of the last few days is never last time's.
 */
async function lastTimeBefore(context: PaymentContext, day: string): Promise<number> {
  const now = await draftsOf(context).now();
  if (Date.parse(day) > now) {
    throw new ArgumentError(
      "paid_before",
      `paid_before must not be after today, ${utcDay(now)}. Nothing was prepared.`,
    );
  }
  return Math.min(Date.parse(day) - 1, now - context.settings.REPEAT_MIN_AGE_DAYS * DAY_MS);
}

/** Goes on with the rows that an earlier call had no time for. */
export async function continueBatch(budget: Budget, batch: Batch): Promise<PreparedBatch> {
  if (isChecked(batch) || batch.isCancelled) return { batch };
  return checkAndSave(budget, batch, await readSourceAccount(budget.context, batch.account));
}

async function checkAndSave(budget: Budget, unchecked: Batch, source: SourceAccount): Promise<PreparedBatch> {
  const { context } = budget;
  const reviews = await checkRows(budget, unchecked, source);
  const batch = await saveBatch(context, unchecked, (current) => {
    // Another call may have got there first, and what it showed must stay as it was.
    if (isChecked(current) || current.isCancelled) return current;
    const rows = current.rows.map((row) => ({ ...row, review: row.review ?? reviews.get(row.line) }));
    const next = { ...current, rows, availableBalance: availableIn(source.account) };
    return { ...next, isCancelled: refusalsOf(next).length > 0 };
  });
  const refusals = refusalsOf(batch);
  const kept = batch.rows.map(({ review }) => review);
  const surplus = [...reviews.values()].filter(({ key }) => !kept.some((review) => review?.key === key));
  await cancelDrafts(context, refusals.length > 0 ? [...kept, ...surplus] : surplus);
  if (refusals.length > 0) {
    auditBatch(context, batch, "prepare", "refused");
    return { batch, refusals };
  }
  if (isChecked(batch)) auditBatch(context, batch, "prepare", "prepared");
  return { batch };
}

function refusalsOf(batch: Batch): Note[] {
  const ofRows = batch.rows.flatMap(
    ({ line, review }) => review?.notes.filter(isRefusal).map((note) => ({ ...note, line })) ?? [],
  );
  const shortfall = shortfallText(payableRows(batch), batch.currency, batch.availableBalance);
  return shortfall ? [{ kind: "refusal", gist: `${shortfall} Add funds, or remove rows.` }, ...ofRows] : ofRows;
}

/** The gate writes each row's own entries, which name the batch. */
export function auditBatch(context: PaymentContext, batch: Batch, step: string, outcome: string): void {
  const { id, account, currency } = batch;
  const shown = `${totalsText(totalsOf(payableRows(batch), currency), currency)}, from ${account}`;
  context.audit({ action: `batch.${step}`, outcome, subject: id, shown, details: { rows: batch.rows.length } });
}
