import type { View } from "@fintech-mcp/draft-gate";
import type { Denial, Review, Warning } from "@fintech-mcp/mcp-core/attempts";
import { compare, sum } from "@fintech-mcp/money";
import type { Engine } from "../engine.ts";
import { debitOf, windowPassed } from "../policy/limits.ts";
import type { Bound } from "../policy/policy-file.ts";
import { approvalReasons, batchTotal } from "../policy/rules.ts";
import { awaitApproval, declineOf, isApproved, itemOf } from "../requests/clearance.ts";
import { type Item, ticketOf } from "../requests/request-record.ts";
import { forecastOf } from "./drafts.ts";

interface Row {
  key: string;
  review: Review;
}

/** The caller's own pending drafts among `keys`. */
export function pendingRows(view: View<unknown>, userId: string, keys: string[]): Row[] {
  return keys.flatMap((key) => {
    const draft = view.find(key);
    return draft?.owner === userId && draft.state === "pending" && draft.review
      ? { key, review: draft.review as Review }
      : [];
  });
}

/** The rows share one source, and so one customer and one currency. Each is judged again in the step that sends it. */
function judge(engine: Engine, view: View<unknown>, bound: Bound, rows: Row[]) {
  const tickets = rows.map(({ key }) => ticketOf(view.tx, key));
  const declines = tickets.map((ticket) => declineOf(engine, ticket));
  const debits = rows.flatMap(({ review }, index) => (declines[index] ? [] : (debitOf(review) ?? [])));
  const due = debits[0] && sum(debits, debits[0].currency);
  const reviewed = due && batchTotal(view.tx, rows[0]?.review.batchId ?? "", due.currency);
  const total = due && reviewed && compare(reviewed, due) > 0 ? reviewed : due;
  const items = rows.flatMap(({ key, review }, index): Item | [] => {
    if (declines[index] || isApproved(tickets[index], review)) return [];
    const reasons = approvalReasons(view, bound, review, total);
    return reasons.length > 0 ? itemOf(view, key, review, reasons) : [];
  });
  return {
    items,
    passed: due && windowPassed(view, bound, due),
    decline: declines.find(Boolean),
    declined: rows.filter((_, index) => declines[index]).map(({ key }) => key),
  };
}

export function forecastBatch(engine: Engine, view: View<unknown>, bound: Bound, rows: Row[]): Warning[] {
  const { items, passed } = judge(engine, view, bound, rows);
  const unasked = items.filter(({ key }) => !ticketOf(view.tx, key));
  const [forecast] = forecastOf(passed, unasked[0]?.reasons ?? []);
  if (!forecast || passed || items.length === rows.length) return forecast ? [forecast] : [];
  const message = `${unasked.length} of these rows will wait for an approver after the batch is submitted.`;
  return [{ code: "approval_needed_for_some", message }];
}

/** A batch that would pass a limit is refused whole, so that a payroll is not left half paid. */
export function clearBatch(
  engine: Engine,
  view: View<unknown>,
  bound: Bound,
  rows: Row[],
  resume: string,
): { denial: Denial; kept: string[] } | undefined {
  const { items, passed, decline, declined } = judge(engine, view, bound, rows);
  if (passed) return { denial: passed, kept: rows.map(({ key }) => key) };
  const [first, ...rest] = items;
  if (!first) return decline && { denial: decline, kept: declined };
  const { denial, asking } = awaitApproval(engine, view, {
    customer: bound.customer,
    type: "batch",
    items: [first, ...rest],
  });
  asking?.save({ resume });
  return { denial, kept: [...items.map(({ key }) => key), ...declined] };
}
