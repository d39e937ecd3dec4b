import type { View } from "@fintech-mcp/draft-gate";
import { quote } from "@fintech-mcp/mcp-core";
import type { Denial, Review } from "@fintech-mcp/mcp-core/attempts";
import { type Engine, linkTo } from "../engine.ts";
import { type Asking, ask, MAX_WAITING, type Question } from "./ask.ts";
import { covers, type Item, type Ticket } from "./request-record.ts";
import { declinedText, WAITING_TEXT } from "./request-view.ts";

/** The codes of the warnings that say beforehand what a submit will meet. */
const FORECASTS: readonly string[] = ["approval_needed", "limit_exceeded"];

export const isApproved = (ticket: Ticket | undefined, review: Review): boolean =>
  ticket?.decision?.verdict === "approved" && covers(ticket, review);

export function declineOf(engine: Engine, ticket: Ticket | undefined): Denial | undefined {
  if (ticket?.decision?.verdict !== "declined") return undefined;
  const { requestId: id, decision } = ticket;
  return {
    code: "approval_declined",
    message: `an approver declined it${decision.reason ? `, saying ${quote(decision.reason, 500)}` : ""}`,
    approval: { id, url: linkTo(engine, id), status: "declined", message: declinedText(decision.reason) },
  };
}

export function itemOf(view: View<unknown>, key: string, review: Review, reasons: string[]): Item {
  const warnings = review.warnings.filter(({ code }) => !FORECASTS.includes(code));
  const until = Math.min(view.find(key)?.expiresAt ?? 0, review.validUntil ?? Infinity);
  return { key, review: { ...review, warnings }, reasons, until };
}

/** The refusal for items that need an approver, with what stores their request. */
export function awaitApproval(
  engine: Engine,
  view: View<unknown>,
  request: Question,
): { denial: Denial; asking?: Asking } {
  const { items } = request;
  if (items.every(({ until }) => until <= view.tx.now)) {
    return { denial: { code: "quote_expired", message: "its quote expired before it was approved and sent" } };
  }
  const asking = ask(view, request);
  if (!asking) {
    const message = `this user already has ${MAX_WAITING} requests waiting for an approver, which is the limit`;
    return { denial: { code: "too_many_approvals", message } };
  }
  const { id } = asking;
  const denial: Denial = {
    code: "approval_required",
    message: `it needs an approver, because ${items[0].reasons.join(" and ")}`,
    approval: { id, url: linkTo(engine, id), status: "waiting", message: WAITING_TEXT },
  };
  return { denial, asking };
}
