import type { Outcome } from "@fintech-mcp/mcp-core/attempts";
import { unlessUnavailable } from "../provider/errors.ts";
import { getInstructionRequest, type InstructionRequest } from "../provider/instruction-requests.ts";
import { getInstruction, type Instruction } from "../provider/instructions.ts";
import { hasFailed, requestStageOf, stageOf } from "../provider/statuses.ts";
import type { PaymentContext } from "./context.ts";
import { draftsOf } from "./draft.ts";

const MAX_REASON_LENGTH = 500;

/** What Sokin shows of one submission. Either part may be unreadable, or not exist yet. */
export interface Progress {
  request?: InstructionRequest;
  instruction?: Instruction;
}

/** The name by which the gate knows a payment. One made in the portal may have no request. */
export function referenceOf(instruction: Instruction): string {
  return instruction.instructionRequestReference ?? instruction.externalReference;
}

/** Only these statuses are proof. Not found, an error and an unknown status never are. */
export function outcomeOf({ request, instruction }: Progress): Outcome | undefined {
  if (instruction && stageOf(instruction) === "paid") return { succeeded: true };
  const failed =
    instruction && hasFailed(instruction) ? instruction : request && requestStageOf(request) === "rejected" && request;
  if (!failed) return undefined;
  return { succeeded: false, reason: (failed.failureReason ?? "no reason given").slice(0, MAX_REASON_LENGTH) };
}

/**
 * Tells the gate of a final outcome. Only the submitter can read a rejected request, so unless it is noted when seen,
 * colleagues stay blocked. A failure to note it costs nothing else, and is only logged.
 */
export async function noteOutcome(context: PaymentContext, progress: Progress): Promise<void> {
  const outcome = outcomeOf(progress);
  if (!outcome) return;
  const { request, instruction } = progress;
  const names = [request?.externalReference, instruction?.instructionRequestReference, instruction?.externalReference];
  const drafts = draftsOf(context);
  try {
    await Promise.all([...new Set(names)].map((name) => name && drafts.recordOutcome(name, outcome)));
  } catch (error) {
    context.log.warn({ err: error }, "a payment's outcome was not stored");
  }
}

/** Reads the live state behind a request's or an instruction's reference. Empty if the caller can see neither. */
export async function follow(context: PaymentContext, reference: string): Promise<Progress> {
  const request = (await unlessUnavailable(getInstructionRequest(context, reference)))?.data;
  const instructionReference = request ? request.createdInstructionReference : reference;
  const instruction = instructionReference
    ? (await unlessUnavailable(getInstruction(context, instructionReference)))?.data
    : undefined;
  await noteOutcome(context, { request, instruction });
  return { request, instruction };
}
