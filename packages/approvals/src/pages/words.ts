import { timeText } from "@fintech-mcp/ledger";
import { unescaped } from "@fintech-mcp/mcp-core";
import type { Amount } from "@fintech-mcp/mcp-core/attempts";
import type { Html } from "@fintech-mcp/mcp-core/pages";
import { formatMoney, readMoney } from "@fintech-mcp/money";
import { html } from "hono/html";
import { ANY_CUSTOMER } from "../policy/policy-file.ts";
import type { ActionState, ApprovalRequest, RequestStatus, ShownReview } from "../requests/request-view.ts";

export type Tone = "good" | "bad" | "plain" | "open";
type Label = [text: string, tone: Tone];

const STATES: Record<ActionState, Label> = {
  not_sent: ["Not sent", "open"],
  unknown: ["Outcome unknown", "bad"],
  submitted: ["Submitted", "good"],
  succeeded: ["Complete", "good"],
  failed: ["Failed", "bad"],
  closed: ["Never sent", "plain"],
  code_sent: ["Needs a code", "open"],
};
const STATUSES: Record<RequestStatus, Label> = {
  waiting: ["Waiting for approval", "open"],
  approved: ["Approved", "good"],
  declined: ["Declined", "bad"],
  expired: ["Expired", "plain"],
  cancelled: ["Withdrawn", "plain"],
};
/** How callers with no sign-in are named in a review. */
const DIRECT: Record<string, string> = {
  "api-key": "An app with an API key",
  sandbox: "An app with a sandbox token",
  stdio: "An app that runs the server itself (stdio)",
};

/** Someone else's text. A character that could reorder or hide what is around it shows as a mark. */
export const text = (value: string): Html =>
  html`<bdi>${value.replace(/\s+/g, " ").replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}]/gu, "\ufffd")}</bdi>`;

const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** A clause or sentence that was written for a model. */
export const sentence = (words: string): Html => text(capitalised(unescaped(words)).replace(/(?<![.!?])$/, "."));

export const time = (at: number): Html => html`<time datetime="${new Date(at).toISOString()}">${timeText(at)}</time>`;

export const money = ({ value, currency }: Amount): string =>
  currency ? formatMoney(readMoney(value, currency)) : `${value} (currency not known)`;

export const customerName = (customer: string): string => (customer === ANY_CUSTOMER ? "All accounts" : customer);

export const kindName = ({ kind, title }: Pick<ShownReview, "kind" | "title">): string =>
  title ?? capitalised(kind.replaceAll("_", " ").replace(/\bfx\b/, "FX"));

export const directName = (clientId: string): string | undefined => DIRECT[clientId];

export const payeeName = ({ payee, destinations }: ShownReview): string =>
  payee?.name ?? payee?.id ?? destinations?.join(", ") ?? "";

export function kindOf({ type, rows }: ApprovalRequest): string {
  return type === "batch" ? `Batch of ${rows.length}` : kindName(rows[0]?.review ?? { kind: type });
}

/** Who is paid, and how much. An allowance pays nobody. */
export const paymentIn = (review: ShownReview): Pick<ShownReview, "payee" | "amount" | "debit"> =>
  review.isAllowance ? {} : review;

/** The one figure of a review: all that leaves, or else what was ordered. */
export function figureOf({ debit, amount, received, isAllowance }: ShownReview): string | undefined {
  const sum = debit ?? amount ?? received;
  return sum && (isAllowance ? `Up to ${money(sum)} a month` : money(sum));
}

/** The one figure of a whole request. Empty if it has none. */
export function totalOf({ rows: [first], totals }: ApprovalRequest): string {
  return (first?.review.isAllowance && figureOf(first.review)) || totals.map(money).join(" + ");
}

const badge = ([words, tone]: Label): Html => html`<span class="badge ${tone}">${words}</span>`;
export const stateBadge = (state: ActionState): Html => badge(STATES[state]);
export const statusBadge = (status: RequestStatus): Html => badge(STATUSES[status]);

/** An approval looks good only when all that it covers has gone out. */
export function toneOf({ status, rows }: ApprovalRequest): Tone {
  if (status !== "approved") return STATUSES[status][1];
  const tones = rows.map(({ state }) => STATES[state][1]);
  return tones.includes("bad") ? "bad" : tones.every((tone) => tone === "good") ? "good" : "open";
}
