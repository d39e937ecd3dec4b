import { inline, ToolError } from "@fintech-mcp/mcp-core";
import { callBudget } from "@fintech-mcp/mcp-core/attempts";
import { readMoney } from "@fintech-mcp/money";
import type { Batch } from "../batches/batch-record.ts";
import type { RowState } from "../batches/batch-schema.ts";
import { type RowStatus, readRowStatuses } from "../batches/row-statuses.ts";
import { isOpen } from "../history/kept-instruction.ts";
import type { PaymentContext } from "../payments/context.ts";
import type { PaymentDraft } from "../payments/draft.ts";
import { openLookBack } from "../payments/look-back.ts";
import { referenceOf } from "../payments/outcomes.ts";
import { findOwnDraft, type Trace, tracePayment } from "../payments/trace-payment.ts";
import { fold } from "../provider/canonical.ts";
import { listCorporates } from "../provider/corporates.ts";
import { UnavailableError } from "../provider/errors.ts";
import { type NamesContext, PayeeNames } from "../reports/named-payees.ts";
import { type AdvisedPayment, type AdvisedState, advisedPayment } from "./advised-payment.ts";

const ADVICE_HINT = "Check that reference is a key, or a request or instruction reference.";

/** What can be said of a batch's row when Sokin shows no instruction for it. */
const WITHOUT_INSTRUCTION: Record<RowState, AdvisedState> = {
  unchecked: "not_sent",
  pending: "not_sent",
  left_out: "not_sent",
  closed: "not_sent",
  failed: "failed",
  unknown: "unconfirmed",
  submitted: "unconfirmed",
  awaiting_approval: "unconfirmed",
  paid: "unconfirmed",
};

export interface Advice {
  payer: string | undefined;
  payments: AdvisedPayment[];
}

type Found = { corporate: string | undefined; payments: AdvisedPayment[] };

/** A batch, or the payment with a reference, as it stands now. `payee` keeps only that payee's payments. */
export async function readAdvice(
  context: PaymentContext & NamesContext,
  subject: Batch | string,
  payee?: string,
): Promise<Advice> {
  const isWanted = (id: string): boolean => !payee || fold(id) === fold(payee);
  const [found, corporates] = await Promise.all([
    typeof subject === "string" ? ofPayment(context, subject) : ofBatch(context, subject, isWanted),
    listCorporates(context).catch(() => undefined),
  ]);
  const { corporate } = found;
  const payments = found.payments.filter((each) => isWanted(each.payee));
  if (payments.length === 0) {
    throw new ToolError(`Error: it has no payment to ${inline(payee ?? "anyone")}. payee takes a beneficiary's id.`);
  }
  const names = corporate ? new PayeeNames(context, corporate) : undefined;
  await names?.read(payments.filter(({ payeeName }) => !payeeName).map((each) => each.payee));
  const payer = corporates?.data.items.find(({ corporateReference }) => corporateReference === corporate);
  return {
    payer: payer?.corporateName ?? corporate,
    payments: payments.map((each) => ({ ...each, payeeName: each.payeeName ?? names?.nameOf(each.payee) })),
  };
}

async function ofPayment(context: PaymentContext, reference: string): Promise<Found> {
  const own = await findOwnDraft(context, reference);
  const sent = own?.standing.state === "submitted" && own.standing.underThisKey ? own.standing.by : undefined;
  const { request, instruction, record }: Trace =
    own && !sent ? {} : await tracePayment(context, sent?.submission.reference ?? reference);
  if (!own && !request && !instruction && !record) throw new UnavailableError(ADVICE_HINT);
  if (!instruction) {
    throw new ToolError(
      "Error: Sokin shows no payment for that reference, so no advice was made. That does not prove that none was sent: call again without remittance to see where it stands.",
    );
  }
  if (!instruction.beneficiaryReference) {
    throw new ToolError("Error: that instruction has no payee, as a conversion has none, so no advice was made.");
  }
  return { corporate: instruction.corporateReference, payments: [advisedPayment(instruction, record)] };
}

/** One look-back serves every row. A row that it does not reach is unconfirmed, whatever was known of it before. */
async function ofBatch(context: PaymentContext, batch: Batch, isWanted: (payee: string) => boolean): Promise<Found> {
  const rows = (await readRowStatuses(context, batch)).filter(({ fields }) => isWanted(fields.beneficiary_reference));
  const drafts = rows.flatMap(({ draft }) => draft ?? []);
  const sent = rows.filter(({ state, draft }) => draft?.submission && WITHOUT_INSTRUCTION[state] !== "not_sent");
  const confirmed = new Map<RowStatus, AdvisedPayment>();
  if (sent.length > 0) {
    const budget = callBudget(context);
    const since = Math.min(...drafts.map(({ preparedAt }) => preparedAt));
    const lookBack = openLookBack(budget.context, batch.account, since);
    await budget.each(sent, "Read", async (row) => {
      const draft = row.draft as PaymentDraft;
      const { matches, gap } = await lookBack.find(draft.details.order).catch((error: unknown) => {
        context.log.warn({ err: error }, "a payment could not be read for its advice");
        return { matches: [], gap: undefined };
      });
      const instruction = matches.find((each) => referenceOf(each) === draft.submission?.reference);
      // After a gap, a status that is not final may be an old one.
      if (instruction && !(gap && isOpen(instruction))) confirmed.set(row, advisedPayment(instruction, draft));
    });
  }
  const fromRecord = ({ fields, review, state }: RowStatus): AdvisedPayment => ({
    payee: fields.beneficiary_reference,
    payeeName: review?.payeeName,
    reference: fields.sender_reference,
    amount: readMoney(fields.amount, batch.currency),
    state: WITHOUT_INSTRUCTION[state],
    sokinReferences: [],
  });
  return {
    corporate: drafts.map(({ details }) => details.reviewed.corporate).find(Boolean),
    payments: rows.map((row) => confirmed.get(row) ?? fromRecord(row)),
  };
}
