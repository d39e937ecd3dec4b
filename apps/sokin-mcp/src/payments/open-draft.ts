import { paragraphs } from "@fintech-mcp/mcp-core";
import {
  type ApprovalStatus,
  approvalText,
  type Hold,
  holdsData,
  holdsOf,
  holdsText,
  type OwnDraft,
} from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { readTime, writeTime } from "../provider/times.ts";
import type { PaymentContext } from "./context.ts";
import type { Details } from "./draft.ts";
import { SUBMIT_TOOLS } from "./order.ts";
import { unresolvedOf } from "./review.ts";
import { argumentsText, howToRecover } from "./shared-sentences.ts";

/** The call that submits a draft, or retries it. */
export const submitCall = z.object({
  tool: z.string(),
  arguments: z.record(z.string(), z.union([z.string(), z.boolean()])),
  notBefore: z.string().optional(),
});

interface NextMove {
  nextStep: string;
  submit?: z.output<typeof submitCall>;
  holds?: Hold[];
}

/** The safe next step for one of the caller's drafts that has no reference of its own. */
export function nextMove(
  context: PaymentContext,
  own: OwnDraft<Details>,
  now: number,
  approval: ApprovalStatus | undefined,
): NextMove {
  const isKeptBack = approval?.status === "waiting" || approval?.status === "declined";
  if (isKeptBack && own.standing.state === "pending") return { nextStep: approvalText(approval) };
  const usual = moveByStanding(context, own, now);
  return { ...usual, nextStep: paragraphs(approvalText(approval), usual.nextStep) };
}

function moveByStanding(context: PaymentContext, { draft, standing }: OwnDraft<Details>, now: number): NextMove {
  const { order, reviewed } = draft.details;
  const tool = SUBMIT_TOOLS[order.type];
  const given = Object.entries(order.fields).filter(([, value]) => value !== null);
  const call = { tool, arguments: { idempotency_key: draft.key, ...Object.fromEntries(given) } };
  const exactly = argumentsText(draft.key, order.fields);

  if (standing.state === "in_flight") {
    const attempt = unresolvedOf(context, standing.by);
    const advice = howToRecover(context, attempt, tool);
    if (!standing.underThisKey) return { nextStep: `An identical payment may already exist. ${advice}` };
    if (!attempt.retryAfter) return { nextStep: "It is being submitted right now. Check again in a moment." };
    return {
      nextStep: `It may already exist. ${advice} Arguments:${exactly}`,
      submit: { ...call, notBefore: attempt.retryAfter },
    };
  }
  if (standing.state === "submitted")
    return { nextStep: "An identical payment has been submitted, so this draft cannot be." };
  if (standing.state === "expired") {
    return {
      nextStep: `This draft was never submitted, and no longer can be (${draft.closedBecause ?? "stale"}). Prepare it again if it is still wanted.`,
    };
  }
  if (readTime(reviewed.quote?.expiresAt ?? "") <= now) {
    return {
      nextStep: "This draft was never submitted, and its quote has expired. Get a new one if it is still wanted.",
    };
  }
  if (draft.details.batchId)
    return { nextStep: "Not submitted. It is approved with its batch, which get_payment_batch shows." };
  // A quote's key is for its card, where the user sees the rate.
  if (order.type === "FX") return { nextStep: "This quote has not been settled. The user can settle it on its card." };
  const holds = holdsOf(draft);
  return {
    nextStep: paragraphs(
      holdsText(holds),
      `Not submitted; it lapses at ${writeTime(draft.expiresAt)}. Only after the user's explicit approval, call ${tool} with:${argumentsText(draft.key, order.fields, holds)}`,
    ),
    holds: holdsData(holds),
    submit: call,
  };
}
