import { inline } from "@fintech-mcp/mcp-core";
import type { InstructionRequest } from "../provider/instruction-requests.ts";
import { requestStageOf } from "../provider/statuses.ts";
import { reasonText } from "./dry-run.ts";

/** Where a request stands. A status that we do not know is repeated, never interpreted. */
export function requestText(request: InstructionRequest): string {
  const instruction = request.createdInstructionReference;
  const subject = `Instruction request ${inline(request.externalReference)}`;
  switch (requestStageOf(request)) {
    case "processing":
      return `${subject} is still being processed -- no outcome yet. Check again shortly.`;
    case "accepted":
      return instruction
        ? `${subject} was accepted: instruction ${inline(instruction)} was created. Use get_instruction to see whether it has been paid.`
        : `${subject} was accepted; the created instruction's reference is not available yet.`;
    case "rejected":
      return `${subject} was rejected: ${reasonText(request)}. No instruction was created.`;
    default:
      return `${subject} has status ${inline(request.status)}.`;
  }
}
