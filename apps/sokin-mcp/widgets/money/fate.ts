import type { Approval } from "@fintech-mcp/cards";
import { hasFailed, type Stage } from "./use-progress.ts";

/**
 * What a review's figures are worth now. Only an offer's are what will happen. `unsure` ones may have been acted on, and
 * `refused` ones failed their dry run.
 */
export type Fate = "offered" | "unsure" | "under_way" | "paid" | "unpaid" | "refused";

export const isVoid = (fate: Fate): boolean => fate === "unpaid" || fate === "refused";

export function fateAt(stage: Stage): Fate {
  if (stage === "paid") return "paid";
  return hasFailed(stage) || stage === "rate_expired" ? "unpaid" : "under_way";
}

/** Whether the approver's part has ended it for good. */
export const wasNotApproved = (approval: Approval | undefined): boolean =>
  approval?.status === "declined" || approval?.status === "expired";
