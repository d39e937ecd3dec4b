import {
  type Approval,
  approvalField,
  type Hold,
  type Host,
  isWithApprover,
  mapReply,
  type Reply,
} from "@fintech-mcp/cards";
import * as z from "zod";
import { type cardTools, duplicateWarning, hold } from "../../src/payments/review-schema.ts";
import { actionReply } from "./refusals.ts";

export type CardTools = z.output<typeof cardTools>;

export interface Submitted {
  state: "submitted";
  reference: string;
  at?: string | null;
  /** It is not this draft that went, but an identical one. */
  isEarlier?: boolean;
}

/** Where a draft or a quote stands. Only `pending` may be approved. */
export type Submission =
  | Submitted
  | { state: "pending"; holds?: Hold[]; approval?: Approval }
  | { state: "in_flight" | "expired" | "cancelled" | "outdated"; approval?: Approval };

const CLOSED_STATES: Record<string, "cancelled" | "outdated"> = { cancelled: "cancelled", stale: "outdated" };

export function submittedAs(warning: z.output<typeof duplicateWarning>): Submitted {
  const { instructionRequestReference: reference, submittedAt: at, submittedUnderThisKey } = warning;
  return { state: "submitted", reference, at, isEarlier: !submittedUnderThisKey };
}

/** A status check's answer. One that says "submitted" without a reference is no answer. */
export const statusAnswer: z.ZodType<Submission> = z.union([
  z
    .object({ submissionState: z.literal("submitted"), duplicateWarning })
    .transform((answer) => submittedAs(answer.duplicateWarning)),
  z
    .object({ submissionState: z.literal("pending"), holds: z.array(hold).optional(), approval: approvalField })
    .transform(({ holds, approval }) => ({ state: "pending" as const, holds, approval })),
  z
    .object({
      submissionState: z.enum(["in_flight", "expired"]),
      closedBecause: z.string().default(""),
      approval: approvalField,
    })
    .transform((answer) => ({
      state: CLOSED_STATES[answer.closedBecause] ?? answer.submissionState,
      approval: answer.approval,
    })),
]);

const receipt = z.object({ data: z.object({ externalReference: z.string().min(1) }) });

/** Repeating this with the same key never pays twice: the server answers with the first submission. */
export async function submit(host: Host, tools: CardTools, key: string, fields: object): Promise<Reply<Submitted>> {
  const reply = await host.call(tools.submit, { ...fields, idempotency_key: key }, receipt);
  return mapReply(actionReply(reply, { isWorded: true }), ({ data }) => ({
    state: "submitted",
    reference: data.externalReference,
  }));
}

/** A status check reads only the server's records. The status tool also searches Sokin's for an attempt that was lost. */
export async function findLostAttempt(host: Host, tools: CardTools, keyOrCard: string): Promise<Submitted | undefined> {
  if (!tools.status) return undefined;
  const reply = await host.call(tools.status, { reference: keyOrCard }, statusAnswer);
  return reply.ok && reply.value.state === "submitted" ? reply.value : undefined;
}

export async function cancelDraft(host: Host, tool: string, key: string | null | undefined): Promise<Reply<unknown>> {
  return actionReply(await host.call(tool, { idempotency_key: key }, z.object({ cancelled: z.literal(true) })));
}

/** The approver's part, while it is what explains why nothing has gone. */
export function approvalIn(latest: { state: string; approval?: Approval } | undefined): Approval | undefined {
  if (!latest || latest.state === "submitted" || latest.state === "in_flight") return undefined;
  // An approval that came to nothing, such as for a risen fee, gives way to the reason.
  return latest.state !== "pending" && isWithApprover(latest.approval) ? undefined : latest.approval;
}
