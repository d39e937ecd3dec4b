import { counted, defineTool, fitPage, paragraphs, READS, type ToolResult } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { approvalOf, describeDraft, draftsOf } from "../payments/draft.ts";
import { nextMove, submitCall } from "../payments/open-draft.ts";
import { approval, hold } from "../payments/review-schema.ts";
import { submissionState } from "../payments/status-check.ts";
import { writeTime } from "../provider/times.ts";

const MAX_LISTED = 50;

export const listPaymentDrafts = defineTool({
  name: "list_payment_drafts",
  title: "List Payment Drafts",
  description:
    "Lists the user's payments and conversions that await their approval or have an unknown outcome, from any conversation, each with its safe next step. Unknown outcomes come first.",
  toolset: "plus",
  annotations: READS,
  input: { limit: z.int().min(1).max(MAX_LISTED).default(20).describe("How many to show") },
  output: z.object({
    drafts: z.array(
      z.object({
        idempotencyKey: z.string(),
        type: z.enum(["Payment", "FXPayment", "FX"]),
        submissionState,
        summary: z.string(),
        preparedAt: z.string(),
        nextStep: z.string(),
        submit: submitCall.optional(),
        holds: z.array(hold).optional(),
        approval: approval.optional(),
      }),
    ),
    total: z.int(),
    hasMore: z.boolean(),
  }),
  async run({ limit }, context: SokinContext) {
    const gate = draftsOf(context);
    const [open, now] = await Promise.all([gate.listOpen(context.caller.userId, limit), gate.now()]);
    const approvals = await Promise.all(open.drafts.map(({ draft }) => approvalOf(context, draft)));
    const drafts = open.drafts.map((own, index) => ({
      idempotencyKey: own.draft.key,
      type: own.draft.details.order.type,
      submissionState: own.standing.state,
      summary: describeDraft(own.draft),
      preparedAt: writeTime(own.draft.preparedAt),
      approval: approvals[index],
      ...nextMove(context, own, now, approvals[index]),
    }));
    const states = open.drafts.map(({ standing }) =>
      "by" in standing && !standing.underThisKey ? "not sent, and blocked by an identical payment" : standing.state,
    );
    const render = <Each extends (typeof drafts)[number]>(
      shown: Each[],
    ): ToolResult<{ drafts: Each[]; total: number; hasMore: boolean }> => {
      const hasMore = open.total > shown.length;
      const text = paragraphs(
        `${counted(open.total, "pending or unresolved draft")}${hasMore ? `; showing ${shown.length}, unresolved and newest first` : ""}.`,
        ...shown.map(
          (each, index) =>
            `${each.idempotencyKey} (${each.type}, ${states[index]}, prepared ${each.preparedAt}): ${each.summary}.\n${each.nextStep}`,
        ),
      );
      return { text, data: { drafts: shown, total: open.total, hasMore } };
    };
    return fitPage(drafts, render).result;
  },
});
