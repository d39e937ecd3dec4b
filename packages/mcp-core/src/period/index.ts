export { DAY_MS, isInPeriod, type Ledger, ledger, type Period, utcDay } from "@fintech-mcp/ledger";
export type { LongWalk, WalkStop } from "@fintech-mcp/pagination";
export { type Bookkeeping, type BooksContext, defineBookkeeping } from "./bookkeeping.ts";
export { type BooksStyle, defineBooksTool, type OpenBooks } from "./books-tool.ts";
export type { Continuations } from "./continuations.ts";
export {
  isOutage,
  longWalker,
  nextStepAfter,
  partContinuation,
  partIncomplete,
  readContinuation,
} from "./long-walk.ts";
export { checkPeriod, type PeriodArguments, periodInput } from "./period-input.ts";
export { periodText } from "./period-text.ts";
export { monthEndClose, type PromptTools, spendingReview, supplierRun } from "./prompts.ts";
export { reconcileAccount } from "./reconcile-tool.ts";
export { type PeriodReport, periodOutput, unrecognisedWarning } from "./report.ts";
export { searchTransactions } from "./search-tool.ts";
export { exportStatement } from "./statement-tool.ts";
export { type PeriodRequest, periodSummarizer, type SummarizePeriod } from "./summarize.ts";
