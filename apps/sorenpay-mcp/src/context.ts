import type { Call } from "@fintech-mcp/mcp-core";
import type { SummarizePeriod } from "@fintech-mcp/mcp-core/period";

/** What a tool is given for one call. */
export interface Context extends Pick<Call, "request" | "hasTool"> {
  /** Epoch milliseconds. */
  now(): number;
  summarizePeriod: SummarizePeriod;
}
