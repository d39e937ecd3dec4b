import { monthEndClose, type PromptTools, spendingReview, supplierRun } from "@fintech-mcp/mcp-core/period";

const tools: PromptTools = { totals: "summarize_period", byParty: "with group_by=counterparty" };

export const prompts = [
  monthEndClose(tools),
  supplierRun({ prepare: "create_payment_batch", submit: "submit_payment_batch", follow: "get_payment_batch" }),
  spendingReview(tools),
];
