import { randomUUID } from "node:crypto";
import { DAY_MS, timeText, utcDay } from "@fintech-mcp/ledger";
import { ArgumentError } from "@fintech-mcp/mcp-core";
import type { Budget, PaymentContext } from "../payments/context.ts";
import { draftsOf } from "../payments/draft.ts";
import { accountIdentifier } from "../payments/parties.ts";
import { auditBatch } from "./audit-batch.ts";
import { type Batch, isChecked, keysOf, MAX_ROWS, requireRoomForBatch, saveBatch } from "./batch-record.ts";
import { columnsView } from "./batch-view.ts";
import { cancelDrafts, checkRows } from "./check-rows.ts";
import { readPayer } from "./input/paying-accounts.ts";
import { type Given, openInput, requireFewEnough } from "./input/read-input.ts";
import { readRows } from "./input/read-rows.ts";
import type { Note } from "./notes.ts";
import type { Refused } from "./refused-result.ts";
import { availableIn, readSourceAccount, type SourceAccount } from "./source-account.ts";
import { shortfallText } from "./totals.ts";

/** One refused row refuses the batch: a file that was misread in one place is not trusted in the others. */
type Prepared = { batches: [Batch, ...Batch[]]; refused?: undefined } | { refused: Refused };

/** Under the tool's parameter names. */
interface Order {
  corporate_currency_account?: string;
  corporate_reference?: string;
  payment_purpose?: string;
  paid_before?: string;
}

const isRefusal = ({ kind }: Note): boolean => kind === "refusal";

/** One batch for each currency. Rows that can be read are checked even when others cannot, so that one call finds every fault. */
export async function prepareBatches(budget: Budget, given: Given, order: Order): Promise<Prepared> {
  const { context } = budget;
  const input = await openInput(given);
  const lastTimeUntil = order.paid_before ? await lastTimeBefore(context, order.paid_before) : undefined;
  const [payer, now] = await Promise.all([
    readPayer(context, order.corporate_currency_account, order.corporate_reference),
    "file" in given ? draftsOf(context).now() : 0,
    requireRoomForBatch(context),
  ]);
  const file = await input.read({ isPayee: payer.directory.has, today: utcDay(now) });
  const { questions } = file;
  // An answer may yet leave rows out, and until then too many rows are not worth checking.
  const count = file.entries.filter(({ leftOut }) => !leftOut).length;
  if (questions.length === 0) requireFewEnough(count);
  const { shares, notes } = readRows(count > MAX_ROWS ? { ...file, entries: [] } : file, payer, order.payment_purpose);
  const columns = "file" in given ? columnsView(file.columns) : undefined;
  const general: Note[] = input.sheetNote ? [{ kind: "warning", gist: input.sheetNote }] : [];
  if (lastTimeUntil) {
    const gist = `Payments that were paid up to ${timeText(lastTimeUntil)} are taken to be an earlier run's, and stop no row.`;
    general.push({ kind: "warning", gist });
  }
  const refusals = notes.filter(isRefusal);
  const isRefused = (): boolean => refusals.length + questions.length > 0;
  if (shares.length === 0 && !isRefused()) refusals.push({ kind: "refusal", gist: "No line is to be paid now." });

  const batches: Batch[] = [];
  try {
    for (const share of shares) {
      const source = await payer.sourceOf(share.account);
      const batch = {
        id: randomUUID(),
        owner: context.caller.userId,
        account: share.account.reference,
        accountIdentifier: accountIdentifier(source.account) ?? undefined,
        currency: share.account.currency,
        availableBalance: availableIn(source.account),
        rows: share.rows,
        // What is in no batch is told with the first.
        notes: [...general, ...(batches.length === 0 ? notes.filter((note) => !isRefusal(note)) : []), ...share.notes],
        columns,
        lastTimeUntil,
      };
      const checked = batch.rows.length > 0 ? await checkAndSave(budget, batch, source, isRefused()) : batch;
      batches.push(checked);
      refusals.push(...refusalsOf(checked, share.refusedAmounts));
    }
  } catch (error) {
    await withdraw(context, batches);
    throw error;
  }
  const [first, ...others] = batches;
  if (first && !isRefused()) return { batches: [first, ...others] };
  await withdraw(context, batches);
  const unchecked = batches.flatMap(({ rows }) => rows.filter(({ review }) => !review));
  return {
    refused: {
      source: first ?? payer.named,
      columns,
      questions,
      notes: [
        ...refusals,
        ...notes.filter(({ kind }) => kind === "not_sent"),
        ...unchecked.map(
          ({ line }): Note => ({ kind: "warning", line, gist: "This call could not check it with Sokin." }),
        ),
      ],
    },
  };
}

/** For the batches of a file whose other currency was refused. Nobody has seen their ids. */
async function withdraw(context: PaymentContext, batches: Batch[]): Promise<void> {
  for (const batch of batches.filter(({ isCancelled, rows }) => !isCancelled && rows.length > 0)) {
    await saveBatch(context, batch, (current) => ({ ...current, isCancelled: true }));
    await cancelDrafts(context, keysOf(batch.rows));
    auditBatch(context, batch, "prepare", "refused");
  }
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
export async function continueBatch(budget: Budget, stored: Batch): Promise<Prepared> {
  if (isChecked(stored) || stored.isCancelled) return { batches: [stored] };
  const batch = await checkAndSave(budget, stored, await readSourceAccount(budget.context, stored.account), false);
  const notes = refusalsOf(batch);
  return notes.length > 0
    ? { refused: { source: batch, columns: batch.columns, questions: [], notes } }
    : { batches: [batch] };
}

/** A batch that `isRefused` already is checked only for what else is wrong with it. */
async function checkAndSave(
  budget: Budget,
  unchecked: Batch,
  source: SourceAccount,
  isRefused: boolean,
): Promise<Batch> {
  const { context } = budget;
  const reviews = await checkRows(budget, unchecked, source);
  const batch = await saveBatch(context, unchecked, (current) => {
    // Another call may have got there first, and what it showed must stay as it was.
    if (isChecked(current) || current.isCancelled) return current;
    const rows = current.rows.map((row) => ({ ...row, review: row.review ?? reviews.get(row.line) }));
    const next = { ...current, rows, availableBalance: availableIn(source.account) };
    return { ...next, isCancelled: isRefused || refusalsOf(next).length > 0 };
  });
  const hasFailed = isRefused || refusalsOf(batch).length > 0;
  const kept = keysOf(batch.rows);
  const surplus = [...reviews.values()].flatMap(({ key }) => (key && !kept.includes(key) ? key : []));
  await cancelDrafts(context, hasFailed ? [...kept, ...surplus] : surplus);
  if (hasFailed || isChecked(batch)) auditBatch(context, batch, "prepare", hasFailed ? "refused" : "prepared");
  return batch;
}

function refusalsOf(batch: Batch, refusedAmounts: string[] = []): Note[] {
  const ofRows = batch.rows.flatMap(
    ({ line, review }) => review?.notes.filter(isRefusal).map((note) => ({ ...note, line })) ?? [],
  );
  const wanted = batch.rows.filter(({ review }) => review?.key || review?.debit);
  const shortfall = shortfallText(wanted, batch.currency, batch.availableBalance, refusedAmounts);
  return shortfall ? [{ kind: "refusal", gist: `${shortfall} Add funds, or remove rows.` }, ...ofRows] : ofRows;
}
