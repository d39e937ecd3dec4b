import { monthEndClose, type PromptTools, spendingReview } from "@fintech-mcp/mcp-core/period";

const tools: PromptTools = { totals: "summarize_activity", byParty: "with group_by=counterparty" };

export const prompts = [monthEndClose(tools), spendingReview(tools)];
