import type { BankDetail } from "@fintech-mcp/mcp-core/attempts";
import type { Html, SignedInApp } from "@fintech-mcp/mcp-core/pages";
import { html } from "hono/html";
import { MAX_REASON_LENGTH, type RequestInFull } from "../desk.ts";
import type { LimitLeft } from "../policy/limits.ts";
import type { RequestRow } from "../requests/request-view.ts";
import { alert, form, list, ROOT } from "./site.ts";
import {
  customerName,
  directName,
  figureOf,
  kindOf,
  money,
  payeeName,
  paymentIn,
  sentence,
  stateBadge,
  statusBadge,
  text,
  time,
  toneOf,
  totalOf,
} from "./words.ts";

export interface ReviewView {
  request: RequestInFull;
  /** The row to show in full. Absent for a batch as a whole. */
  row: RequestRow | undefined;
  bankDetails: BankDetail[] | undefined;
  /** The app that asked, while it is still signed in. */
  app: SignedInApp | undefined;
  isOwn: boolean;
  isGuest: boolean;
  problem: string | undefined;
}

const LIMITS = { each: "One payment", day: "Last 24 hours", month: "Last 30 days" };

type Fact = [label: string, value: Html | string | false | undefined];

function facts(heading: string, all: Fact[]): Html | undefined {
  const known = all.filter(([, value]) => value).map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`);
  return known.length > 0 ? html`<h2>${heading}</h2><dl>${known}</dl>` : undefined;
}

function notes(heading: string, tone: string, messages: string[]): Html | undefined {
  const items = messages.map((message) => html`<li>${sentence(message)}</li>`);
  return items.length > 0 ? html`<div class="note ${tone}"><b>${heading}</b><ul>${items}</ul></div>` : undefined;
}

/** One request: what it is, then the decision, or what came of it. */
export function reviewPage(view: ReviewView): Html {
  const { request, row, problem } = view;
  const { id, status, customer, type } = request;
  const isWaiting = status === "waiting";
  const isOneOfMany = type === "batch" && row !== undefined;
  const figure = isOneOfMany ? figureOf(row.review) : totalOf(request);
  const payee = row && payeeName(row.review);
  return html`<p class="eyebrow soft">${statusBadge(status)}<span>${isOneOfMany && "One row · "}${kindOf(request)} · ${text(customerName(customer))}</span></p>
<h1><span class="sum">${figure || kindOf(request)}</span> ${payee && html`<span>${figure && (row?.review.isAllowance ? "for " : "to ")}${text(payee)}${row?.review.fees && ", fees included"}</span>`}</h1>
${alert(problem)}
${!isWaiting && html`<p class="note ${toneOf(request)}" role="status">${sentence(request.statusText)}</p>`}
${row ? inFull(row, view) : batchRows(request)}
${facts("The request", aboutRequest(view))}
${isWaiting && type !== "change" && facts("Limits before this is sent", request.limits.map(limitFact))}
${isOneOfMany ? html`<div class="actions"><a href="${ROOT}/${id}">Back to the batch</a></div>` : isWaiting && decision(view)}`;
}

function inFull({ review, state, reference, reason }: RequestRow, { request, bankDetails }: ReviewView): Html {
  const { holds = [], warnings, fees, received, destinations = [], terms = [] } = review;
  const { amount, debit, payee } = paymentIn(review);
  const isWaiting = request.status === "waiting";
  const messagesOf = (found: { message: string }[]): string[] => found.map(({ message }) => message);
  const bank: Fact[] = bankDetails?.map(({ label, value }) => [label, text(value)]) ?? [
    [
      "Account",
      destinations.length > 0 &&
        html`${text(destinations.join(", "))}${isWaiting && payee && html`<small>The full details cannot be shown here. If in doubt, check them at the provider.</small>`}`,
    ],
  ];
  return html`${notes(isWaiting ? "Check before you approve" : "Holds", "bad", messagesOf(holds))}
${notes("Good to know", "", messagesOf(warnings))}
${facts("Details", [
  ["Action", !amount && sentence(review.summary)],
  ["Amount", amount && money(amount)],
  ["Fees", amount && payee && (fees ? money(fees) : "Not given")],
  ["Total debit", debit && money(debit)],
  // Where no rate is locked, `received` only repeats the order, and the terms give the estimate.
  [
    payee ? "Payee receives" : "Arrives as",
    received && !(terms.length > 0 && received.value === amount?.value) && money(received),
  ],
  ...terms.map(({ label, value }): Fact => [label, text(value)]),
  ["Reference", review.reference && text(review.reference)],
  ["From", review.source && text(review.source)],
  [
    "Outcome",
    !isWaiting && html`${stateBadge(state)}${state === "failed" && reason && html`<small>${text(reason)}</small>`}`,
  ],
  ["Provider's reference", reference && text(reference)],
])}
${facts(payee ? "The payee's bank details" : "Where it goes", [["Payee", payee?.id && text(payee.id)], ...bank])}`;
}

function batchRows({ id, rows, status }: RequestInFull): Html {
  const items = rows.map(({ review, state }, index) => {
    const { line = index + 1, reference, destinations = [], holds = [], warnings } = review;
    const about = [`Line ${line}`, reference, ...destinations].filter(Boolean).join(" · ");
    return html`<li><div><a href="${ROOT}/${id}?row=${index}">${text(payeeName(review))}</a><small>${text(about)}</small>
${holds.map(({ message }) => html`<small class="held"><b>Hold:</b> ${sentence(message)}</small>`)}
${warnings.map(({ message }) => html`<small>${sentence(message)}</small>`)}</div>
<span class="figure">${figureOf(review)}${status !== "waiting" && stateBadge(state)}</span></li>`;
  });
  const held = rows.filter(({ review }) => review.holds?.length).length;
  return html`${held > 0 && status === "waiting" && html`<p class="note bad">Check before you approve: ${held} of these rows ${held === 1 ? "has" : "have"} a hold.</p>`}
<h2>Payments</h2><p class="soft">Each figure includes any fee that the provider gave. Open a row for its fees and bank details.</p>${list(items, "It has no rows.")}`;
}

function aboutRequest({ request, app }: ReviewView): Fact[] {
  const { requester, askedAt, expiresAt, decision, reasons, status } = request;
  const named = app && html`${text(app.name)}<small>The app chose this name. Its id is ${text(app.clientId)}</small>`;
  const signedOut = html`An app that is no longer signed in<small>${text(requester.clientId)}</small>`;
  return [
    ["Asked by", html`${text(requester.userId)}<small>${time(askedAt)}</small>`],
    ["Through", named ?? directName(requester.clientId) ?? signedOut],
    ["Why it waits", status === "waiting" && html`${reasons.map((reason) => html`<div>${sentence(reason)}</div>`)}`],
    ["Expires", status === "waiting" && time(expiresAt)],
    ["Decided by", decision && html`${text(decision.by.name)}<small>${time(decision.at)}</small>`],
  ];
}

function limitFact({ limit, currency, amount, used, left }: LimitLeft): Fact {
  const [whole, rest] = [amount, left].map((value) => money({ value, currency }));
  if (used === undefined) return [LIMITS[limit], `Up to ${whole}`];
  return [
    LIMITS[limit],
    html`${rest} left of ${whole}<meter aria-hidden="true" max="${amount}" value="${left}"></meter>`,
  ];
}

function decision({ request: { id, digest, stop }, app, isOwn, isGuest }: ReviewView): Html {
  const approve = form(
    { action: `${ROOT}/${id}/approve`, fields: { digest }, passkey: !isGuest && "startAuthentication" },
    html`<button class="primary">${isGuest ? "Approve as the demo approver" : "Approve with your passkey"}</button>`,
  );
  const obstacle = isOwn
    ? "Your own assistant asked for this, so another approver must approve it."
    : stop && "All of this customer's writes are stopped, so nothing can be approved.";
  const reason = html`<div class="field"><label for="reason">Your reason, which the assistant is told</label>
<textarea id="reason" name="reason" rows="2" maxlength="${MAX_REASON_LENGTH}" required></textarea></div>`;
  const then = app ? "It is sent as soon as you approve." : "Once approved, it still has to be sent from the chat.";
  return html`${obstacle ? html`<p class="note">${obstacle}</p>` : html`${approve}<p class="soft">${then}</p>`}
<details><summary>Decline instead</summary>
${form({ action: `${ROOT}/${id}/decline` }, html`<button class="danger">Decline</button>`, reason)}</details>`;
}
