import { defineTool, inline, paragraphs, quote, READS, type ToolResult } from "@fintech-mcp/mcp-core";
import type { OwnDraft } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { approvalOf, type Details, describeDraft, draftsOf, type PaymentDraft } from "../payments/draft.ts";
import { isUuid } from "../payments/fields.ts";
import { nextMove, submitCall } from "../payments/open-draft.ts";
import { outcomeOf } from "../payments/outcomes.ts";
import { approval, duplicateWarning, hold } from "../payments/review-schema.ts";
import { howToTryAgain } from "../payments/shared-sentences.ts";
import { submissionFields, submissionOf } from "../payments/status-check.ts";
import { findOwnDraft, type Trace, tracePayment } from "../payments/trace-payment.ts";
import { UnavailableError } from "../provider/errors.ts";
import { requestStageOf, stageOf } from "../provider/statuses.ts";
import { readTime, writeTime } from "../provider/times.ts";
import { remittanceOutput, remittanceParameter, withRemittance } from "../remittance/with-remittance.ts";
import { moneyText } from "../wording/figures.ts";
import { required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";

const STAGES = {
  no_record:
    "There is no record of that key for this user. A lost record would look the same, so check list_instructions before preparing it again.",
  not_submitted: "Not submitted.",
  unknown: "The outcome is not known. Do not report it as made or as failed.",
  submitted: "Submitted, but its current state could not be read. Do not pay it again; check again shortly.",
  processing: "Sokin is processing it, and it is not paid yet. Do not pay it again; check again later.",
  awaiting_approval: "It awaits approval in the Sokin portal, and is not paid yet. Do not pay it again.",
  processed: "Processed: it has been paid. Nothing more is needed.",
  failed: "It failed, and was not paid.",
};
type Stage = keyof typeof STAGES;

const output = z.object({
  stage: z.enum(Object.keys(STAGES) as [Stage]),
  ...submissionFields.shape,
  summary: z.string().optional(),
  idempotencyKey: z.string().optional(),
  duplicateWarning: duplicateWarning.optional(),
  instructionRequestReference: z.string().optional(),
  instructionReference: z.string().optional(),
  displayStatus: z.string().optional(),
  failureReason: z.string().optional(),
  timeline: z.array(z.object({ at: z.string(), event: z.string() })),
  nextStep: z.string(),
  submit: submitCall.optional(),
  holds: z.array(hold).optional(),
  approval: approval.optional(),
  remittance: remittanceOutput,
});
type Status = z.output<typeof output>;

const HINT = "Check that reference is a key, a request reference or an instruction reference from this server's tools.";

export const getPaymentStatus = defineTool({
  name: "get_payment_status",
  title: "Get Payment Status",
  description:
    "Answers “did it go?” for one payment or conversion: a timeline, the safe next step and, on request, proof of payment. Use it after an error or an unknown outcome, before preparing anything again. It never sends.",
  toolset: "plus",
  annotations: READS,
  referenceHint: HINT,
  input: {
    reference: cappedText().describe("An idempotency key, an FX card's id, or a request or instruction reference"),
    remittance: remittanceParameter,
  },
  output,
  async run({ reference, remittance }, context: SokinContext) {
    const result = resultOf(await statusOf(context, reference));
    return remittance ? withRemittance(context, result, reference) : result;
  },
});

async function statusOf(context: SokinContext, reference: string): Promise<Status> {
  const own = await findOwnDraft(context, required("reference", reference));
  if (own) return statusOfDraft(context, own);
  const trace = await tracePayment(context, reference);
  if (trace.request || trace.instruction || trace.record) return statusOfTrace(context, trace);
  if (!isUuid(reference)) throw new UnavailableError(HINT);
  return { stage: "no_record", submissionState: "expired", timeline: [], nextStep: STAGES.no_record };
}

async function statusOfDraft(context: SokinContext, own: OwnDraft<Details>): Promise<Status> {
  const { draft, standing } = own;
  const approval = await approvalOf(context, draft);
  const common = { idempotencyKey: draft.key, approval, ...submissionOf(own) };
  if (standing.state === "submitted") {
    // The reference is known, so a provider that does not answer must not hide it.
    const trace = await tracePayment(context, standing.by.submission.reference).catch(() => ({}));
    const status = statusOfTrace(context, { ...trace, record: standing.by });
    const twin = standing.underThisKey
      ? ""
      : "This draft was not sent, because an identical payment was. As for that one: ";
    return { ...status, ...common, nextStep: twin + status.nextStep };
  }
  const stage = standing.state === "in_flight" ? "unknown" : "not_submitted";
  const move = nextMove(context, own, await draftsOf(context).now(), approval);
  const nextStep = stage === "unknown" ? `${STAGES.unknown} ${move.nextStep}` : move.nextStep;
  return { stage, ...common, summary: describeDraft(draft), timeline: timelineOf(draft, {}), ...move, nextStep };
}

function statusOfTrace(context: SokinContext, trace: Trace): Status {
  const { request, instruction, record } = trace;
  const outcome = outcomeOf(trace) ?? record?.outcome;
  // An accepted request says nothing of its instruction, which may have been paid.
  const live =
    instruction && stageOf(instruction) === "awaiting_approval"
      ? "awaiting_approval"
      : instruction || (request && requestStageOf(request) === "processing")
        ? "processing"
        : "submitted";
  const stage = outcome ? (outcome.succeeded ? "processed" : "failed") : live;
  const fromSokin =
    instruction &&
    `${moneyText(instruction.amount, instruction.sourceCurrency)} from ${inline(instruction.corporateCurrencyAccount)} to ${inline(instruction.beneficiaryReference ?? instruction.destinationCurrency)}`;
  return {
    stage,
    submissionState: "submitted",
    summary: record ? describeDraft(record) : fromSokin,
    instructionRequestReference:
      request?.externalReference ?? instruction?.instructionRequestReference ?? record?.submission.reference,
    instructionReference: instruction?.externalReference,
    displayStatus: instruction?.displayStatus,
    failureReason: outcome?.succeeded === false ? outcome.reason : undefined,
    timeline: timelineOf(record, trace),
    nextStep:
      stage === "failed"
        ? `${STAGES.failed} Once the cause is put right, ${howToTryAgain(context, record?.repeatOf)}.`
        : STAGES[stage],
  };
}

function timelineOf(draft: PaymentDraft | undefined, { instruction }: Trace): Status["timeline"] {
  const { submission } = draft ?? {};
  const events: [at: number | undefined, event: string][] = [
    [draft?.owner ? draft.preparedAt : undefined, "Prepared for review"],
    [draft?.sent?.firstAt, "Sent to Sokin"],
    [submission?.at, `Received by Sokin as ${inline(submission?.reference ?? "")}`],
    [readTime(instruction?.createdAt ?? ""), `Instruction ${inline(instruction?.externalReference ?? "")} created`],
    [readTime(instruction?.updatedAt ?? ""), `Status ${inline(instruction?.displayStatus ?? "")}`],
  ];
  return events.flatMap(([at, event]) => (at ? [{ at: writeTime(at), event }] : []));
}

function resultOf(status: Status): ToolResult<Status> {
  const { summary, failureReason, instructionRequestReference: request } = status;
  const text = paragraphs(
    status.nextStep,
    failureReason && `Reason: ${quote(failureReason, 400)}`,
    [summary, request && `request ${inline(request)}`].filter(Boolean).join("; "),
    status.timeline.map(({ at, event }) => `${at} ${event}`).join("\n"),
  );
  return { text, data: status };
}
