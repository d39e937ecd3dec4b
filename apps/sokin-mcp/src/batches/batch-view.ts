import { type Batch, isChecked } from "./batch-record.ts";
import type { BatchView, RowState } from "./batch-schema.ts";
import type { Note } from "./notes.ts";
import type { RowStatus } from "./row-statuses.ts";
import { reviewedTotals, totalsOf } from "./totals.ts";

const SUBMITTED: RowState[] = ["submitted", "awaiting_approval", "paid"];

export function stateOf(batch: Batch, counts: BatchView["counts"]): BatchView["state"] {
  // Format 1 also marked a batch that was cancelled too late for every row.
  if (batch.isCancelled && (counts.closed || !batch.isApproved)) return "cancelled";
  if (!isChecked(batch)) return "checking";
  if (batch.isApproved) return counts.pending || counts.unknown ? "unfinished" : "finished";
  return counts.pending ? "ready" : "closed";
}

export function figuresOf(
  batch: Batch,
  rows: RowStatus[],
): Pick<BatchView, "reviewed" | "submitted" | "pending" | "counts"> {
  const counts: BatchView["counts"] = {};
  for (const { state } of rows) counts[state] = (counts[state] ?? 0) + 1;
  const submitted = rows.filter(({ state }) => SUBMITTED.includes(state));
  const pending = rows.filter(({ state }) => state === "pending");
  return {
    reviewed: isChecked(batch) ? reviewedTotals(batch) : null,
    submitted: batch.isApproved || submitted.length > 0 ? totalsOf(submitted, batch.currency) : null,
    pending: isChecked(batch) && pending.length > 0 ? totalsOf(pending, batch.currency) : undefined,
    counts,
  };
}

export function rowView(
  { line, fields, review, state, draft }: RowStatus,
  isInFull: boolean,
  nameBytes: number,
  holds: number,
): BatchView["rows"][number] {
  const name = review?.payeeName;
  const request = draft?.submission?.reference;
  return {
    line,
    payee: fields.beneficiary_reference,
    name: name && !isInFull ? shorten(name, nameBytes) : name,
    to: isInFull || state === "pending" ? review?.destination : undefined,
    amount: fields.amount,
    ref: fields.sender_reference ?? undefined,
    state,
    request,
    ...(holds > 0 && { holds, debit: review?.debit }),
  };
}

export function shorten(name: string, bytes: number): string {
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(bytes));
  return read < name.length ? `${name.slice(0, read)}…` : name;
}

export function notesOf(batch: Batch, rows: RowStatus[], only?: number): Note[] {
  const notes = rows.flatMap(({ line, notes }) => notes.map((note): Note => ({ ...note, line })));
  const ofFile = batch.notes.filter(({ line }) => only === undefined || line === undefined || line === only);
  // What the file left out stays in sight, so that a finished batch does not pass for the whole file.
  if (batch.isApproved || !rows.some(({ state }) => state === "pending")) {
    return [
      ...ofFile.filter(({ kind, line }) => kind === "not_sent" || (only !== undefined && line === only)),
      ...notes,
    ];
  }
  for (const { line, fields } of rows) {
    const purpose = fields.payment_purpose?.toLowerCase().replaceAll("_", " ");
    if (purpose) notes.push({ kind: "info", line, gist: `Purpose: ${purpose}.` });
  }
  if (batch.availableBalance === null) {
    notes.push({
      kind: "warning",
      gist: "This login cannot see the available balance, so the total was not checked against it.",
    });
  }
  return [...ofFile, ...notes];
}

const MAX_COLUMNS_SHOWN = 40;
const MAX_HEADING_BYTES = 40;

/** The columns that were used come first. */
export function columnsView(columns: { name: string; role: string }[]): NonNullable<BatchView["columns"]> {
  return columns
    .toSorted((a, b) => Number(a.role === "ignore") - Number(b.role === "ignore"))
    .slice(0, MAX_COLUMNS_SHOWN)
    .map(({ name, role }) => ({ column: shorten(name, MAX_HEADING_BYTES), meaning: role }));
}
