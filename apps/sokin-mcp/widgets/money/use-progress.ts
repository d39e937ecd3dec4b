import { type Host, mapReply, type Polled, type Reply, usePolledStage } from "@fintech-mcp/cards";
import * as z from "zod";
import { optionalText } from "../../src/provider/envelope.ts";
import { type Stage as LiveStage, rejectionIn, requestStageOf, stageOf } from "../../src/provider/statuses.ts";
import type { CardTools } from "./submission.ts";

/**
 * `refused` never became an instruction, `rejected` was turned down at approval, and `failed` went wrong after it.
 * `rate_expired` still waits in the portal, where it can no longer succeed.
 */
export type Stage = LiveStage | "submitted" | "rate_expired" | "refused" | "rejected";

const facts = z.object({
  instructionReference: optionalText,
  displayStatus: optionalText,
  failureReason: optionalText,
});
type Facts = z.output<typeof facts>;

export type Progress = Polled & Facts & { stage: Stage; reason?: string; neededApproval?: boolean };

export const hasFailed = (stage: Stage): boolean => ["refused", "rejected", "failed"].includes(stage);
export const isFinal = (stage: Stage): boolean => stage === "paid" || hasFailed(stage);

/**
 * Follows a submitted request until it is paid or has failed. Without a reference it asks nothing. Sokin checks a quote
 * again at portal approval, so one that is still waiting when asked after `quoteExpiresAt` is too late.
 */
export function useProgress(
  host: Host,
  tools: CardTools,
  reference: string | undefined,
  quoteExpiresAt?: string | null,
): Progress {
  return usePolledStage<Progress>(reference, { stage: "submitted" }, isFinal, async (of, last) => {
    const isLate = host.now() >= Date.parse(quoteExpiresAt ?? "");
    return mapReply(await read(host, tools, of, last), (now) => {
      const isWaiting = now.stage === "awaiting_approval";
      return {
        ...now,
        stage: isWaiting && isLate ? "rate_expired" : now.stage,
        neededApproval: last.neededApproval || isWaiting,
      };
    });
  });
}

/** The status tool's `submitted` stage means that Sokin could not be read, so it does not parse. */
const paymentStatus = facts.extend({ stage: z.enum(["processing", "awaiting_approval", "processed", "failed"]) });
const request = z.object({ data: facts.extend({ status: z.string(), createdInstructionReference: optionalText }) });
const instruction = z.object({ data: facts.extend({ displayStatus: z.string() }) });

async function read(host: Host, tools: CardTools, reference: string, last: Progress): Promise<Reply<Progress>> {
  // Only this tool can follow a request that a colleague submitted.
  if (tools.status) {
    return mapReply(await host.call(tools.status, { reference }, paymentStatus), ({ stage, ...status }) =>
      progressOf(stage === "processed" ? "paid" : stage === "processing" ? "in_progress" : stage, status),
    );
  }

  let id = last.instructionReference;
  if (!id) {
    const reply = await host.call("get_instruction_request", { instruction_request_reference: reference }, request);
    if (reply.ok && !reply.value.data.createdInstructionReference) {
      const { data } = reply.value;
      return { ok: true, value: progressOf(requestStageOf(data) === "rejected" ? "failed" : "in_progress", data) };
    }
    // A payment made in the portal may have no request. Its instruction's reference then stands in.
    id = reply.ok ? reply.value.data.createdInstructionReference : reference;
  }
  const reply = await host.call("get_instruction", { instruction_reference: id }, instruction);
  return mapReply(reply, ({ data }) => progressOf(stageOf(data), { ...data, instructionReference: id }));
}

function progressOf(stage: LiveStage, known: Facts): Progress {
  if (stage === "in_progress" && !known.instructionReference) return { stage: "submitted" };
  if (stage !== "failed") return { ...known, stage };
  const reason = known.failureReason ?? "No reason was given";
  const rejection = rejectionIn(reason);
  if (rejection !== undefined) return { ...known, stage: "rejected", reason: rejection };
  return { ...known, stage: known.instructionReference ? "failed" : "refused", reason };
}
