// The card bundles this file too, so it imports nothing of the server's.
import * as z from "zod";
import { approval } from "../payments/review-schema.ts";

const rowState = z.enum([
  "unchecked",
  "pending",
  "unknown",
  "submitted",
  "awaiting_approval",
  "paid",
  "failed",
  "left_out",
  "closed",
]);
export type RowState = z.output<typeof rowState>;

const totals = z.object({
  count: z.int(),
  amount: z.string(),
  fees: z.string().nullable(),
  debit: z.string().nullable().describe("Null if any row's fees are unknown"),
});
export type Totals = z.output<typeof totals>;

/** In the order in which they are shown. */
export const NOTE_KINDS = ["refusal", "not_sent", "unknown", "warning", "info"] as const;

/** Only a forecast of what the policy will do has a `code`. */
const shownNote = z.object({
  kind: z.enum(NOTE_KINDS),
  code: z.string().optional(),
  lines: z.string().optional(),
  message: z.string(),
});
export type ShownNote = z.output<typeof shownNote>;

export const linesLabel = (lines: string): string => `${Number(lines) ? "Line" : "Lines"} ${lines}`;

/** Whether `lines`, as in `2-9, 12`, has `line`. */
export function coversLine(lines: string, line: number): boolean {
  return lines.split(", ").some((range) => {
    const [first = 0, last = first] = range.split("-").map(Number);
    return first <= line && line <= last;
  });
}

const text = z.string().optional();

export const batchView = z.object({
  batchId: z.string().nullable(),
  state: z.enum(["refused", "checking", "ready", "unfinished", "finished", "cancelled", "closed"]),
  summary: z.string(),
  account: z.string(),
  accountIdentifier: text,
  currency: z.string(),
  availableBalance: z.string().nullable().describe("At the review; null if unknown"),
  reviewed: totals.nullable().describe("Without rows left out at the review"),
  submitted: totals.nullable().describe("Without failed and unknown rows"),
  pending: totals.optional().describe("Still to send, with held rows"),
  counts: z.partialRecord(rowState, z.int()),
  rows: z.array(
    z.object({
      line: z.int(),
      payee: z.string(),
      name: text,
      to: text,
      amount: z.string(),
      ref: text,
      state: rowState,
      request: text,
      holds: z.int().optional(),
      debit: text.describe("Of a held row"),
    }),
  ),
  nextLine: z.int().optional().describe("Where rows go on, if they do not all fit: get_payment_batch's from_line"),
  columns: z
    .array(z.object({ column: z.string(), meaning: z.string() }))
    .optional()
    .describe("How the file was read"),
  notes: z.array(shownNote),
  holds: z.array(z.object({ id: z.string(), code: z.string(), message: z.string(), lines: z.string() })).optional(),
  approval: approval.optional(),
  nextStep: z.string(),
});
export type BatchView = z.output<typeof batchView>;

const question = z.object({
  column: z.string(),
  question: z.string(),
  cells: z.array(z.string()),
  proposed: text.describe("A meaning to give in columns, once the user agrees"),
  alternatives: z.array(z.string()),
});
export type ShownQuestion = z.output<typeof question>;

export const preparedView = batchView.extend({
  questions: z.array(question).optional(),
  otherBatches: z.array(batchView).optional().describe("For the file's other currencies, each approved on its own"),
});
export type PreparedView = z.output<typeof preparedView>;
