import type { Draft, View } from "@fintech-mcp/draft-gate";
import { sentences } from "@fintech-mcp/mcp-core";
import type { Amount, ApprovalStatus, Review } from "@fintech-mcp/mcp-core/attempts";
import { toDecimal, totalsByCurrency } from "@fintech-mcp/money";
import { debitOf } from "../policy/limits.ts";
import {
  type ChangeOutcome,
  type Decision,
  type Delivery,
  digestOf,
  endOf,
  type Item,
  type StoredRequest,
} from "./request-record.ts";

/**
 * What is known of one action. `submitted` is not yet paid, `unknown` may have gone through, `closed` will never be
 * sent, and `code_sent` is a change that waits for the provider's one-time code.
 */
export type ActionState = "not_sent" | "unknown" | "submitted" | "succeeded" | "failed" | "closed" | "code_sent";

export interface ActionOutcome {
  state: ActionState;
  /** The provider's. */
  reference?: string;
  /** The provider's reason for a failure, or the gate's for a closed draft. */
  reason?: string;
}

export type ShownReview = Omit<Review, "salt">;

export interface RequestRow extends ActionOutcome {
  review: ShownReview;
}

/** `expired` and `cancelled` were never decided, and can no longer be. */
export type RequestStatus = ApprovalStatus["status"];

/** Times are epoch milliseconds. Text in a review is a third party's. */
export interface ApprovalRequest extends Pick<StoredRequest, "id" | "customer" | "type" | "requester" | "askedAt"> {
  /** Changes with anything in any row's review. */
  digest: string;
  status: RequestStatus;
  /** The status and the true outcome, in whole sentences. */
  statusText: string;
  expiresAt: number;
  /** Why an approver is needed, as clauses. */
  reasons: string[];
  /** One, unless it is a batch. */
  rows: RequestRow[];
  /** The rows' debits, one sum for each currency. */
  totals: Amount[];
  decision?: Decision;
  delivery?: Delivery;
}

/** Longer than any one pass of sending. After it, the replica that was sending is taken to have stopped. */
const SENDING_MS = 10 * 60_000;

export function outcomeOfDraft(draft: Draft<unknown> | undefined): ActionOutcome {
  // The gate keeps for ever each draft that was sent.
  if (!draft) return { state: "closed", reason: "expired" };
  const { state, submission, outcome, closedBecause } = draft;
  const reference = submission?.reference;
  if (outcome)
    return outcome.succeeded
      ? { state: "succeeded", reference }
      : { state: "failed", reference, reason: outcome.reason };
  if (submission) return { state: "submitted", reference };
  if (state === "closed") return { state, reason: closedBecause };
  return { state: state === "sending" || state === "unknown" ? "unknown" : "not_sent" };
}

export const outcomeOfChange = ({ outcome, reference }: ChangeOutcome): ActionOutcome => ({
  state: outcome === "done" ? "succeeded" : outcome,
  reference,
});

export const shown = ({ salt: _, ...review }: Review): ShownReview => review;

function outcomeOf(view: View<unknown>, { type, change }: StoredRequest, { key, until }: Item): ActionOutcome {
  const ofChange = change ? outcomeOfChange(change) : { state: "not_sent" as const };
  const draft = type === "change" ? undefined : view.find(key);
  const outcome = type === "change" ? ofChange : outcomeOfDraft(draft);
  // A draft that is gone before its time was lost with the store's data, perhaps after it was sent.
  if (type !== "change" && !draft && until > view.tx.now) return { state: "unknown" };
  if (outcome.state !== "not_sent" || until > view.tx.now) return outcome;
  return { state: "closed", reason: draft && until < draft.expiresAt ? "quote_expired" : "expired" };
}

export function viewRequest(view: View<unknown>, request: StoredRequest): ApprovalRequest {
  const { id, customer, type, requester, askedAt, items, decision } = request;
  const rows = items.map((item) => ({ review: shown(item.review), ...outcomeOf(view, request, item) }));
  const expiresAt = endOf(request);
  const isOpen = rows.some(({ state }) => state === "not_sent");
  const hasExpired = rows.some(({ reason }) => reason === "expired" || reason === "quote_expired");
  const status = decision?.verdict ?? (isOpen ? "waiting" : hasExpired ? "expired" : "cancelled");
  const isAbandoned = request.delivery?.state === "sending" && (decision?.at ?? 0) + SENDING_MS < view.tx.now;
  const delivery: Delivery | undefined = isAbandoned ? { state: "waits_for_submit" } : request.delivery;
  return {
    ...{ id, customer, type, requester, askedAt, expiresAt, status, rows, decision, delivery },
    digest: digestOf(request),
    statusText: statusText(status, rows, decision, delivery),
    reasons: [...new Set(items.flatMap(({ reasons }) => reasons))],
    totals: totalsByCurrency(items.flatMap(({ review }) => debitOf(review) ?? [])).map((total) => ({
      value: toDecimal(total),
      currency: total.currency,
    })),
  };
}

const STATE_WORDS: Record<ActionState, string> = {
  not_sent: "not sent",
  unknown: "outcome unknown, and may have gone through",
  submitted: "submitted, and not yet known to be complete",
  succeeded: "complete",
  failed: "failed",
  closed: "closed, and never sent",
  code_sent: "waiting for the one-time code that the user was sent",
};

export const stateText = (state: ActionState): string => STATE_WORDS[state];
export const WAITING_TEXT = "Waiting for approval. Nothing has been sent.";
export const declinedText = (reason?: string): string => `Declined, and not sent.${reason ? ` Reason: ${reason}` : ""}`;

function statusText(status: RequestStatus, rows: RequestRow[], decision?: Decision, delivery?: Delivery): string {
  const quoteExpired = rows.some(({ reason }) => reason === "quote_expired");
  if (status === "waiting") return WAITING_TEXT;
  if (status === "declined") return declinedText(decision?.reason);
  if (status === "expired") {
    return `${quoteExpired ? "The quote" : "It"} expired while it waited for approval, so it is closed. Nothing was sent.`;
  }
  const states = [...new Set(rows.map(({ state }) => state))];
  const count = (state: ActionState): string =>
    rows.length > 1 ? `${rows.filter((row) => row.state === state).length} ` : "";
  const outcome = `Now: ${states.map((state) => `${count(state)}${stateText(state)}`).join("; ")}.`;
  if (status === "cancelled") return `It was withdrawn or replaced before anyone decided. ${outcome}`;
  const next = {
    sending: "It is being sent.",
    waits_for_submit: "It still has to be sent from the chat.",
    stopped: delivery?.message,
    finished: delivery?.message,
  }[delivery?.state ?? "waits_for_submit"];
  const why = states.includes("not_sent")
    ? next
    : quoteExpired
      ? "The quote expired first."
      : states.includes("closed") && delivery?.message;
  return sentences("Approved.", outcome, why);
}
