import { counted, inline, paragraphs, sentences, type ToolResult } from "@fintech-mcp/mcp-core";
import { holdsData, holdsText, type Stop } from "@fintech-mcp/mcp-core/attempts";
import type { PaymentContext } from "../payments/context.ts";
import { approvalNotice, howToPayAgain } from "../payments/shared-sentences.ts";
import { causeText } from "../payments/submit-refusals.ts";
import { writeRetryTime } from "../provider/times.ts";
import { moneyText } from "../wording/figures.ts";
import { withApproval } from "./batch-approval.ts";
import { openHolds } from "./batch-holds.ts";
import type { Batch } from "./batch-record.ts";
import { type BatchView, coversLine, linesLabel, type PreparedView } from "./batch-schema.ts";
import { figuresOf, notesOf, rowView, stateOf } from "./batch-view.ts";
import { groupNotes } from "./notes.ts";
import { fitResult, type Room } from "./result-room.ts";
import { columnsText, notesText, plainNotes, rowsText } from "./result-text.ts";
import type { RowStatus } from "./row-statuses.ts";
import { totalsText } from "./totals.ts";

const MAX_HOLDS_SHOWN = 10;
const NOT_ATOMIC = "A batch is not atomic: each row is a separate payment, and some can go while others fail.";

const LOST_ROWS_ADVICE =
  "Do not report unknown rows as made or as failed. get_payment_batch looks for them at Sokin. For any that it does not find, wait until Sokin has listed all that it was sent, check the portal, and only then give them to create_payment_batch, which leaves out those that were paid.";

type Facts = Pick<BatchView, "state" | "reviewed" | "submitted" | "counts">;

interface Occasion {
  /** What this call did, to be said first. */
  lead?: string;
  /** Why it stopped with rows left. */
  stop?: Stop;
  /** Whether the user has the review card before them. */
  hasCard?: boolean;
  /** Shows this row alone, with nothing shortened. */
  line?: number;
  /** Shows the rows from this line on. */
  fromLine?: number;
}

/** The one answer of all three tools. Of a file's several batches, the first stands where a lone batch would. */
export function batchResult(
  context: PaymentContext,
  batches: { batch: Batch; standings: RowStatus[] }[],
  occasion: Occasion,
): Promise<ToolResult<PreparedView>> {
  const currencies = batches.map(({ batch }) => inline(batch.currency)).join(", ");
  const several = `The file makes ${batches.length} batches (${currencies}), and each needs its own approval.`;
  const lead = sentences(occasion.lead, batches.length > 1 && several);
  const result = fitResult((room) => {
    const each = { ...room, detailBytes: room.detailBytes / batches.length };
    const results = batches.map(({ batch, standings }, at) =>
      at === 0
        ? render(context, batch, standings, { ...occasion, lead }, each)
        : render(context, { ...batch, columns: undefined }, standings, { ...occasion, lead: undefined }, each),
    );
    const [first, ...others] = results.map(({ data }) => data) as [BatchView, ...BatchView[]];
    return {
      text: paragraphs(...results.map(({ text }) => text)),
      data: { ...first, otherBatches: others.length > 0 ? others : undefined },
    };
  });
  return withApproval(context, batches, result);
}

function render(
  context: PaymentContext,
  batch: Batch,
  standings: RowStatus[],
  occasion: Occasion,
  room: Room,
): ToolResult<BatchView> {
  const { id, account, accountIdentifier, currency, availableBalance } = batch;
  const figures = figuresOf(batch, standings);
  const facts = { ...figures, state: stateOf(batch, figures.counts) };
  const shown = standings.filter(({ line }) => line === (occasion.line ?? line) && line >= (occasion.fromLine ?? 0));
  const { notes, isAbridged } = groupNotes(notesOf(batch, shown, occasion.line), room.detailBytes);
  const summary = sentences(occasion.lead, summaryOf(batch, facts));
  const open = openHolds(batch, standings, occasion.line);
  const holds = open.slice(0, MAX_HOLDS_SHOWN).map(({ rowHoldIds: _, ...hold }) => hold);
  const nextStep = sentences(
    nextStepOf(context, batch, facts, occasion),
    holds.length > 0 && "A held row stays out until its holds are in acknowledge, and the other rows go on.",
    open.length > holds.length &&
      `There are ${open.length - holds.length} more holds: each submit shows the next, and get_payment_batch shows a line's.`,
    facts.counts.unknown ? unknownAdvice(batch, standings) : undefined,
    facts.counts.left_out
      ? `Tell the user which rows were left out, and why. ${howToPayAgain(context)} For a recurring run such as payroll, give paid_before.`
      : undefined,
    batch.notes.some(({ kind }) => kind === "not_sent") &&
      "Tell the user which lines of the file are in no batch, and why.",
    isAbridged && "For a note's details, call get_payment_batch with that line.",
  );
  const holdsOn = (line: number): number => open.filter(({ lines }) => coversLine(lines, line)).length;
  const rows = shown
    .slice(0, room.dataRows)
    .map((row) => rowView(row, occasion.line !== undefined, room.nameBytes, holdsOn(row.line)));
  const rest = (from: RowStatus | undefined): string | undefined =>
    from &&
    `The rows from line ${from.line} on do not fit here: call get_payment_batch with batch_id=${id} and from_line=${from.line}.`;
  const columns = batch.isApproved ? undefined : batch.columns;
  return {
    text: paragraphs(
      summary,
      columnsText(columns),
      notesText(notes),
      holdsText(holds.map((hold) => ({ ...hold, message: `${linesLabel(hold.lines)}: ${hold.message}` }))),
      rowsText(rows.slice(0, room.textRows)),
      rest(shown[room.textRows]),
      nextStep,
    ),
    data: {
      batchId: id,
      ...facts,
      summary,
      account,
      accountIdentifier,
      currency,
      availableBalance,
      rows,
      nextLine: shown[room.dataRows]?.line,
      columns,
      notes: plainNotes(notes),
      holds: holdsData(holds),
      nextStep: sentences(rest(shown[room.dataRows]), nextStep),
    },
  };
}

const HEADLINES: Record<Facts["state"], string> = {
  refused: "was refused",
  checking: "is only partly checked, so it has no total yet and cannot be approved",
  ready: "is ready for review, and has not been approved",
  unfinished: "was approved, and is not finished",
  finished: "was approved, and has no row left to send",
  cancelled: "was cancelled",
  closed: "has nothing to approve",
};

function summaryOf({ id, account, currency, availableBalance, rows }: Batch, facts: Facts): string {
  const { state, reviewed, submitted, counts } = facts;
  const tally = Object.entries(counts).map(([name, count]) => `${count} ${name.replace("_", " ")}`);
  const scope =
    reviewed && reviewed.count < rows.length ? `, without the ${rows.length - reviewed.count} left out` : "";
  return sentences(
    `Batch ${id} from ${inline(account)} ${HEADLINES[state]}. ${counted(rows.length, "row")}: ${tally.join(", ")}.`,
    reviewed !== null && `Reviewed${scope}: ${totalsText(reviewed, currency)}.`,
    state === "ready" &&
      availableBalance !== null &&
      `Available at the review: ${moneyText(availableBalance, currency)}.`,
    submitted !== null &&
      `Submitted${counts.unknown || counts.failed ? ", not counting failed or unknown rows" : ""}: ${totalsText(submitted, currency)}.`,
    NOT_ATOMIC,
  );
}

function nextStepOf(
  context: PaymentContext,
  { id, account }: Batch,
  { state, reviewed, counts }: Facts,
  { stop, hasCard }: Occasion,
): string {
  const pause = stop && stopText(stop);
  const submit = `call submit_payment_batch with batch_id=${id}, payment_count=${reviewed?.count} and total_amount="${reviewed?.amount}"`;
  if (state === "checking") {
    return sentences(
      pause,
      `To go on, call create_payment_batch with only corporate_currency_account=${inline(account)} and batch_id=${id}.`,
    );
  }
  if (state === "ready") {
    const approval = hasCard
      ? `The user approves it on the review card, so do not submit it yourself. Only if they say that no card appeared, get their explicit approval in chat and then ${submit}.`
      : `Show the user the rows, the notes and the totals, and get their explicit approval. Only then ${submit}.`;
    return `${approval} Once submitted: ${approvalNotice(context)} To withdraw it, give its id to cancel_payment_draft.`;
  }
  return (
    sentences(
      Boolean(counts.pending) &&
        sentences(
          pause,
          `To send the pending rows, put right any cause in the notes and ${submit}; that pays no row twice.`,
        ),
      Boolean(counts.submitted || counts.awaiting_approval) &&
        `Submitted is not paid. For each row: ${approvalNotice(context)} get_payment_batch shows what became of them.`,
      Boolean(counts.closed || counts.failed) &&
        "Closed and failed rows were not paid. Prepare them again if they are still wanted.",
    ) || "This batch has nothing more to send."
  );
}

function stopText(stop: Stop): string {
  if (stop.cause === "rate_limit") return `Sokin's rate limit was reached, so wait ${stop.seconds} seconds.`;
  if (stop.cause === "fault") return `The work stopped early: ${causeText(stop.error)}.`;
  return stop.cause === "time" ? "One call had no time for every row." : "The call was cancelled.";
}

function unknownAdvice({ isCancelled }: Batch, rows: RowStatus[]): string {
  const advice =
    "Do not report unknown rows as made or as failed, and do not prepare them again. get_payment_batch looks for them at Sokin.";
  if (rows.some(({ state, draft }) => state === "unknown" && !draft)) return LOST_ROWS_ADVICE;
  if (isCancelled) return `${advice} list_payment_drafts has the way to retry one.`;
  const retryAt = Math.max(...rows.map(({ state, draft }) => (state === "unknown" && draft?.sent?.retryAt) || 0));
  const when = retryAt > 0 ? `After ${writeRetryTime(retryAt)}` : "In a minute";
  return `${advice} ${when}, repeating submit_payment_batch sends any that are shown never to have arrived, and cannot pay twice. If one stays unknown, ask Sokin and this server's operator.`;
}
