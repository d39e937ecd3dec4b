import { type CallBudget, type Stop, withCallBudget } from "@fintech-mcp/mcp-core/attempts";
import type { PaymentContext } from "../payments/context.ts";
import { causeText } from "../payments/submit-refusals.ts";

export type Budget = CallBudget<PaymentContext>;

/** The limit is no longer than a look-back's own, so a slow one fails here instead of passing with part of its period. */
export function withBudget<Result>(
  context: PaymentContext,
  work: (budget: Budget) => Promise<Result>,
): Promise<Result> {
  return withCallBudget(context, context.settings.BATCH_TIME_LIMIT_MS, work);
}

export function stopText(stop: Stop): string {
  if (stop.cause === "rate_limit") return `Sokin's rate limit was reached, so wait ${stop.seconds} seconds.`;
  if (stop.cause === "fault") return `The work stopped early: ${causeText(stop.error)}.`;
  return stop.cause === "time" ? "One call had no time for every row." : "The call was cancelled.";
}
