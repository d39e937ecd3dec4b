export { DAY_MS, isInPeriod, type Period, utcDay } from "./days.ts";
export { type Ledger, ledger } from "./ledger.ts";
export { type LongWalk, longWalker, type WalkStop } from "./long-walk.ts";
export { checkPeriod, type PeriodArguments, periodInput } from "./period-input.ts";
export { periodText } from "./period-text.ts";
export { type PeriodReport, periodOutput, unrecognisedWarning } from "./report.ts";
export { type PeriodRequest, periodSummarizer, type SummarizePeriod } from "./summarize.ts";
