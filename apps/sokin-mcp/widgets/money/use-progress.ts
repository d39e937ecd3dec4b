import { type Host, mapReply, type Polled, type Reply, usePolledStage } from "@fintech-mcp/cards";
import * as z from "zod";
import { optionalText } from "../../src/provider/envelope.ts";
import { rejectionIn, requestStageOf, stageOf } from "../../src/provider/statuses.ts";
import type { CardTools } from "./submission.ts";

/** `refused` never became an instruction, `rejected` was turned down at approval, and `failed` went wrong after it. */
export type Stage = "submitted" | "needs_approval" | "processing" | "processed" | "refused" | "rejected" | "failed";

interface Reading extends Polled {
  stage: Stage;
  instructionReference?: string | null;
  displayStatus?: string | null;
  reason?: string;
}

export interface Progress extends Reading {
  neededApproval?: boolean;
}

export const isFinal = (stage: Stage): boolean => ["processed", "refused", "rejected", "failed"].includes(stage);

/** Follows a submitted request until it is processed or has failed. Without a reference it asks nothing. */
export function useProgress(host: Host, tools: CardTools, reference: string | undefined): Progress {
  return usePolledStage<Progress>(reference, { stage: "submitted" }, isFinal, async (of, last) =>
    mapReply(await read(host, tools, of, last), (reading) => ({
      ...reading,
      neededApproval: last.neededApproval || reading.stage === "needs_approval",
    })),
  );
}

/** The status tool's `submitted` stage means that Sokin could not be read, so it does not parse. */
const paymentStatus = z.object({
  stage: z.enum(["processing", "awaiting_approval", "processed", "failed"]),
  instructionReference: optionalText,
  displayStatus: optionalText,
  failureReason: optionalText,
});
const request = z.object({
  data: z.object({ status: z.string(), createdInstructionReference: optionalText, failureReason: optionalText }),
});
const instruction = z.object({ data: z.object({ displayStatus: z.string(), failureReason: optionalText }) });

const STATUS_STAGES = {
  paid: "processed",
  failed: "failed",
  awaiting_approval: "awaiting_approval",
  in_progress: "processing",
} as const;

async function read(host: Host, tools: CardTools, reference: string, last: Reading): Promise<Reply<Reading>> {
  // Only this tool can follow a request that a colleague submitted.
  if (tools.status) {
    return mapReply(await host.call(tools.status, { reference }, paymentStatus), readingOf);
  }

  let id = last.instructionReference;
  if (!id) {
    const reply = await host.call("get_instruction_request", { instruction_request_reference: reference }, request);
    if (reply.ok && !reply.value.data.createdInstructionReference) {
      const { data } = reply.value;
      const stage = requestStageOf(data) === "rejected" ? "failed" : "processing";
      return { ok: true, value: readingOf({ ...data, stage }) };
    }
    // A payment made in the portal may have no request. Its instruction's reference then stands in.
    id = reply.ok ? reply.value.data.createdInstructionReference : reference;
  }
  const reply = await host.call("get_instruction", { instruction_reference: id }, instruction);
  return mapReply(reply, ({ data }) =>
    readingOf({ ...data, stage: STATUS_STAGES[stageOf(data)], instructionReference: id }),
  );
}

function readingOf({
  stage,
  instructionReference,
  displayStatus,
  failureReason,
}: z.output<typeof paymentStatus>): Reading {
  const facts = { instructionReference, displayStatus };
  if (stage === "processed") return { ...facts, stage };
  if (stage === "awaiting_approval") return { ...facts, stage: "needs_approval" };
  if (stage === "processing") return { ...facts, stage: instructionReference ? stage : "submitted" };
  const reason = failureReason ?? "No reason was given";
  const rejection = rejectionIn(reason);
  if (rejection !== undefined) return { ...facts, stage: "rejected", reason: rejection };
  return { ...facts, stage: instructionReference ? "failed" : "refused", reason };
}
