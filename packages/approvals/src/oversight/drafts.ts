import type { Screen } from "@fintech-mcp/draft-gate";
import type { Denial, Review, Ruling, Warning } from "@fintech-mcp/mcp-core/attempts";
import { noteActor } from "../activity.ts";
import type { Engine } from "../engine.ts";
import { debitOf, spendingShares, unapprovedShares, windowPassed } from "../policy/limits.ts";
import type { Bound } from "../policy/policy-file.ts";
import { approvalReasons, forbidden, noteBatchRow } from "../policy/rules.ts";
import { listActivity } from "../requests/activity-index.ts";
import { awaitApproval, declineOf, isApproved, itemOf } from "../requests/clearance.ts";
import { ticketOf } from "../requests/request-record.ts";

/** What a review says beforehand. A limit comes first, since no approver can lift it. */
export function forecastOf(passed: Denial | undefined, reasons: string[]): Warning[] {
  if (passed) return [{ code: passed.code, message: `A submit now would be refused: ${passed.message}.` }];
  if (reasons.length === 0) return [];
  const message = `This will wait for an approver after it is submitted, because ${reasons.join(" and ")}.`;
  return [{ code: "approval_needed", message }];
}

export function judgePrepare(screen: Screen<unknown>, bound: Bound, review: Review): Ruling & { warnings?: Warning[] } {
  const { customer, policy } = bound;
  const refusal = forbidden(policy, review);
  if (refusal) return { refusal };
  const debit = review.payee && debitOf(review);
  return {
    // A batch is forecast as a whole.
    warnings: review.batchId
      ? []
      : forecastOf(debit && windowPassed(screen, bound, debit), approvalReasons(screen, bound, review)),
    onPass({ tx }) {
      noteActor(tx, review.requester, customer);
      noteBatchRow(tx, review);
    },
  };
}

/** A recovery was cleared by an approver before its first attempt. It counts against the limits from now, like any send. */
export function judgeSubmit(
  engine: Engine,
  screen: Screen<unknown>,
  bound: Bound,
  review: Review,
  mode: "first" | "recovery",
): Ruling {
  const { key, tx } = screen;
  const { customer, policy } = bound;
  const ticket = ticketOf(tx, key);
  const debit = debitOf(review);
  const spent = review.payee && debit;
  const refusal =
    declineOf(engine, ticket) ?? forbidden(policy, review) ?? (spent && windowPassed(screen, bound, spent));
  if (refusal) return { refusal };

  const hasApproval = isApproved(ticket, review);
  const found = hasApproval || mode === "recovery" ? [] : approvalReasons(screen, bound, review);
  // What an approver is looking at is theirs to decide, even if the reason for asking has passed.
  const isAsked = ticket && !ticket.decision && policy.approvalAbove && mode === "first";
  const reasons = found.length === 0 && isAsked ? ["one was already asked"] : found;
  if (reasons.length > 0) {
    const type = review.batchId ? "batch" : "single";
    const { denial, asking } = awaitApproval(engine, screen, {
      customer,
      type,
      items: [itemOf(screen, key, review, reasons)],
    });
    return { refusal: denial, onRefusal: asking && (() => asking.save()) };
  }
  return {
    shares: [
      ...(spent ? spendingShares(tx.now, customer, spent) : []),
      ...(debit && !hasApproval ? unapprovedShares(tx.now, customer, review, debit) : []),
    ],
    onPass: (passed) => listActivity(passed.tx, `draft:${key}`, review.requester, customer),
  };
}
