import { type Host, mapReply, type Polled, type Reply, usePolledStage } from "@fintech-mcp/cards";
import * as z from "zod";
import { type CardTools, optionalText } from "./submission.ts";

/** Sokin reports a rejection at approval as a failure whose reason starts with this. */
const REJECTION_PREFIX = "Approval rejected: ";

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

async function read(host: Host, tools: CardTools, reference: string, last: Reading): Promise<Reply<Reading>> {
  // Only this tool can follow a request that a colleague submitted.
  if (tools.status) {
    return mapReply(await host.call(tools.status, { reference }, paymentStatus), (status) => {
      const settled = { processed: "Processed", failed: "Failed" }[status.stage as string];
      return readingOf(status.instructionReference, settled ?? status.displayStatus, status.failureReason);
    });
  }

  let id = last.instructionReference;
  if (!id) {
    const reply = await host.call("get_instruction_request", { instruction_request_reference: reference }, request);
    if (reply.ok && !reply.value.data.createdInstructionReference) {
      const { status, failureReason } = reply.value.data;
      return { ok: true, value: readingOf(null, status === "Rejected" ? "Failed" : null, failureReason) };
    }
    // A payment made in the portal may have no request. Its instruction's reference then stands in.
    id = reply.ok ? reply.value.data.createdInstructionReference : reference;
  }
  const reply = await host.call("get_instruction", { instruction_reference: id }, instruction);
  return mapReply(reply, ({ data }) => readingOf(id, data.displayStatus, data.failureReason));
}

/** A status that is not known here counts as still under way, never as paid or failed. */
function readingOf(
  instructionReference: Reading["instructionReference"],
  displayStatus: Reading["displayStatus"],
  failureReason: string | null | undefined,
): Reading {
  const facts = { instructionReference, displayStatus };
  if (displayStatus === "Processed") return { ...facts, stage: "processed" };
  if (displayStatus === "Approval Initiated") return { ...facts, stage: "needs_approval" };
  if (displayStatus !== "Failed" && displayStatus !== "Rejected") {
    return { ...facts, stage: instructionReference ? "processing" : "submitted" };
  }
  const reason = failureReason ?? "No reason was given";
  if (reason.startsWith(REJECTION_PREFIX)) {
    return { ...facts, stage: "rejected", reason: reason.slice(REJECTION_PREFIX.length) };
  }
  return { ...facts, stage: instructionReference ? "failed" : "refused", reason };
}
