import type { OwnDraft, SubmittedDraft } from "@fintech-mcp/mcp-core/attempts";
import type { Instruction } from "../provider/instructions.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, draftsOf } from "./draft.ts";
import { findEarlierPayments } from "./earlier-payments.ts";
import { isUuid } from "./fields.ts";
import { openLookBack } from "./look-back.ts";
import { follow, noteOutcome, type Progress, referenceOf } from "./outcomes.ts";

export interface Trace extends Progress {
  /** The gate's record, if it is the caller's own or Sokin showed them the payment. */
  record?: SubmittedDraft<Details>;
}

/** The caller's draft behind a key or a card id. If its outcome is unknown, Sokin's history is searched for it first. */
export async function findOwnDraft(context: PaymentContext, reference: string): Promise<OwnDraft<Details> | undefined> {
  if (!isUuid(reference)) return undefined;
  const keyOrCard = reference.toLowerCase();
  const drafts = draftsOf(context);
  const owner = context.caller.userId;
  const card = await drafts.slotStatus({ owner, id: keyOrCard });
  const key = "draft" in card ? card.draft.key : keyOrCard;
  const own = await drafts.find(owner, key);
  if (own?.standing.state !== "in_flight" || own.standing.by.state !== "unknown") return own;
  const { details, sent } = own.standing.by;
  await findEarlierPayments(context, details.order, openLookBack(context, details.order.account ?? "", sent?.firstAt));
  return drafts.find(owner, key);
}

/** A submitted payment, by its request's or its instruction's reference, as far as the caller may see it. */
export async function tracePayment(context: PaymentContext, reference: string): Promise<Trace> {
  const drafts = draftsOf(context);
  const progress = await follow(context, reference);
  const { request, instruction } = progress;
  const names = instruction ? [referenceOf(instruction), instruction.externalReference] : [reference];
  // Sokin's answer stands on its own, and is needed most when the store is down.
  const records = await Promise.all(names.map((name) => drafts.findByReference(name).catch(() => undefined)));
  const record = records.find(Boolean);
  if (!record || request || instruction) return { ...progress, record };

  // Only its submitter can read a request. A colleague finds the instruction that it became.
  const found = await findInstruction(context, record);
  return found || record.owner === context.caller.userId ? { instruction: found, record } : {};
}

async function findInstruction(
  context: PaymentContext,
  { details, submission }: SubmittedDraft<Details>,
): Promise<Instruction | undefined> {
  const { matches } = await openLookBack(context, details.order.account ?? "", submission.at).find(details.order);
  const instruction = matches.find((each) => referenceOf(each) === submission.reference);
  await noteOutcome(context, { instruction });
  return instruction;
}
