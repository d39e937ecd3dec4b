import { setTimeout as sleep } from "node:timers/promises";
import { defineTool, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { noteOutcome } from "../payments/outcomes.ts";
import { requestText } from "../payments/request-text.ts";
import { isUnavailable } from "../provider/errors.ts";
import * as requests from "../provider/instruction-requests.ts";
import { structured } from "../provider/response-mode.ts";
import { refuseBlank } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";

/** A request submitted a moment ago can read as not found, which must not pass for "it was never made". */
const SECOND_LOOK_MS = 200;

export const getInstructionRequest = defineTool({
  name: "get_instruction_request",
  title: "Get Instruction Request",
  description:
    "Reads the outcome of a submitted payment or conversion. Created: still processing, not a success. Accepted: an instruction now exists, which get_instruction follows. Rejected: none ever will.",
  annotations: READS,
  referenceHint:
    "Check that instruction_request_reference is what the submit tool returned, not a reference from list_instructions. Only the login that submitted a request can read it. If it was submitted moments ago, retry once, then stop.",
  input: {
    instruction_request_reference: cappedText().describe(
      "As a submit tool returned it (IR-…); not an instruction reference",
    ),
  },
  output: requests.requestDetail,
  async run({ instruction_request_reference: reference }, context: SokinContext) {
    refuseBlank("instruction_request_reference", reference);
    const detail = await requests.getInstructionRequest(context, reference).catch(async (error: unknown) => {
      if (!isUnavailable(error)) throw error;
      await sleep(SECOND_LOOK_MS);
      return requests.getInstructionRequest(context, reference);
    });
    await noteOutcome(context, { request: detail.data });
    return { text: requestText(detail.data), data: structured(context, detail) };
  },
});
