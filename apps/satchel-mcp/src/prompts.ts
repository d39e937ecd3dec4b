import { monthEndClose, type PromptTools, spendingReview } from "@fintech-mcp/mcp-core/period";

const tools: PromptTools = { prefix: "satchel_", totals: "satchel_financial_summary", byParty: "with from and to" };

export const prompts = [monthEndClose(tools), spendingReview(tools)];
