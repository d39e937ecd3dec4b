import { inline, sentences, type ToolResult } from "@fintech-mcp/mcp-core";
import {
  type ApprovalStatus,
  approvalText,
  type Hold,
  holdsData,
  holdsOf,
  type OwnDraft,
} from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { getAccount, mayReadInstructions } from "../provider/accounts.ts";
import { UnavailableError } from "../provider/errors.ts";
import { PAYMENT_HINT } from "../wording/refusals.ts";
import type { PaymentContext } from "./context.ts";
import { approvalOf, type Details, draftsOf } from "./draft.ts";
import { isSamePayment, matchOf, type Order, type PayeeOrder, subjectOf } from "./order.ts";
import { duplicateOf } from "./review.ts";
import type { duplicateWarning } from "./review-schema.ts";
import { howToFollow, whenText } from "./shared-sentences.ts";

export const submissionState = z.enum(["pending", "in_flight", "submitted", "expired"]);

export const serverTime = z.string().describe("For a card's countdown");

/** What a card asks of a draft. */
export const submissionFields = z.object({
  submissionState,
  serverTime: serverTime.optional(),
  closedBecause: z.string().optional(),
});

type Submission = z.output<typeof submissionFields> & { duplicateWarning?: z.output<typeof duplicateWarning> };

export function submissionOf({ standing, draft }: Found): Submission {
  const serverTime = new Date().toISOString();
  if (standing.state === "pending") return { submissionState: "pending", serverTime };
  if (standing.state === "expired") return { submissionState: "expired", closedBecause: draft?.closedBecause };
  if (standing.state !== "submitted") return { submissionState: standing.state };
  const duplicateWarning = { ...duplicateOf(standing.by), submittedUnderThisKey: standing.underThisKey };
  return { submissionState: "submitted", duplicateWarning, serverTime: draft?.details.reviewed.quote && serverTime };
}

/**
 * A review card's question on every mount: what became of my draft? It makes one provider call, to prove that the caller
 * may see the account. `readOrder` checks the other arguments.
 */
export async function checkStatus(
  context: PaymentContext,
  key: string,
  account: string,
  readOrder: () => PayeeOrder,
): Promise<
  ToolResult<Submission & { idempotencyKey: string; holds?: Hold[]; approval?: ApprovalStatus; nextStep: string }>
> {
  const { standing, draft }: Found = account
    ? await findStanding(context, key, readOrder())
    : { standing: { state: "expired" } };
  const submission = submissionOf({ standing, draft });
  const holds = draft && standing.state === "pending" ? holdsData(holdsOf(draft)) : undefined;
  const approval = await approvalOf(context, draft);
  const nextStep = sentences(
    !(approval && standing.state === "pending") && describe(context, submission),
    approvalText(approval),
  );
  return {
    text: `Status check only -- this call prepared nothing and submitted nothing. ${nextStep} status_check_key belongs to the review card; leave it out to prepare a payment.`,
    data: { idempotencyKey: key, ...submission, holds, approval, nextStep },
  };
}

type Found = Pick<OwnDraft<Details>, "standing"> & Partial<OwnDraft<Details>>;

async function findStanding(context: PaymentContext, key: string, asked: PayeeOrder): Promise<Found> {
  const drafts = draftsOf(context);
  const { data: account } = await getAccount(context, asked.account);
  const own = await drafts.find(context.caller.userId, key);
  if (own && isDraftOf(asked, own.draft.details.order)) return own;

  // Otherwise this would confirm a guessed salary to someone who may see balances but not payments.
  if (!mayReadInstructions(account)) throw new UnavailableError(PAYMENT_HINT);
  const { outstanding, latest } = await drafts.history(subjectOf({ ...asked, account: account.externalReference }));
  if (outstanding) return { standing: { state: "in_flight", by: outstanding, underThisKey: false } };
  return { standing: latest ? { state: "submitted", by: latest, underThisKey: false } : { state: "expired" } };
}

/** An FX payment's card asks without its quote. */
function isDraftOf(asked: PayeeOrder, order: Order): boolean {
  if (order.type !== asked.type) return false;
  if (order.type === "Payment") return JSON.stringify(matchOf(order.fields)) === JSON.stringify(matchOf(asked.fields));
  const { corporate_currency_account: account, beneficiary_reference: payee } = order.fields;
  return isSamePayment(asked, { ...order, account, payee });
}

function describe(context: PaymentContext, { submissionState, duplicateWarning: earlier }: Submission): string {
  if (earlier) {
    const reference = earlier.instructionRequestReference;
    return `${earlier.submittedUnderThisKey ? "This draft" : "An identical payment"} was already submitted as ${inline(reference)} ${whenText(earlier.submittedAt)}, which does not mean paid. ${howToFollow(context, reference)}`;
  }
  if (submissionState === "pending") return "This draft has not been submitted, and still awaits the user's decision.";
  if (submissionState === "in_flight") {
    return "This payment is being submitted, or its outcome is unknown, so it may already exist. Do not prepare it again.";
  }
  return "This draft has expired, was cancelled, or is not known under these arguments. No submission is on record, but a lost record would look the same: check list_instructions before preparing it again.";
}
