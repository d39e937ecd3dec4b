import type { CallBudget, Stop } from "@fintech-mcp/mcp-core/attempts";
import type { PaymentContext } from "../payments/context.ts";
import { causeText } from "../payments/submit-refusals.ts";

export type Budget = CallBudget<PaymentContext>;

export function stopText(stop: Stop): string {
  if (stop.cause === "rate_limit") return `Sokin's rate limit was reached, so wait ${stop.seconds} seconds.`;
  if (stop.cause === "fault") return `The work stopped early: ${causeText(stop.error)}.`;
  return stop.cause === "time" ? "One call had no time for every row." : "The call was cancelled.";
}
