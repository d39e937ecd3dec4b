import { type Hold, type Host, mapReply, type Reply } from "@fintech-mcp/cards";
import * as z from "zod";
import { type cardTools, duplicateWarning, hold } from "../../src/payments/review-schema.ts";

export type CardTools = z.output<typeof cardTools>;

export interface Submitted {
  state: "submitted";
  reference: string;
  at?: string | null;
  /** It is not this draft that went, but an identical one. */
  isEarlier?: boolean;
}

/** Where a draft or a quote stands. Only `pending` may be approved. */
export type Submission = Submitted | { state: "pending"; holds?: Hold[] } | { state: "in_flight" | "expired" };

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
    .object({ submissionState: z.literal("pending"), holds: z.array(hold).optional() })
    .transform(({ holds }) => ({ state: "pending" as const, holds })),
  z
    .object({ submissionState: z.enum(["in_flight", "expired"]) })
    .transform((answer) => ({ state: answer.submissionState })),
]);

const receipt = z.object({ data: z.object({ externalReference: z.string().min(1) }) });

/** Repeating this with the same key never pays twice: the server answers with the first submission. */
export async function submit(host: Host, tools: CardTools, key: string, fields: object): Promise<Reply<Submitted>> {
  const reply = await host.call(tools.submit, { ...fields, idempotency_key: key }, receipt);
  return mapReply(reply, ({ data }) => ({ state: "submitted", reference: data.externalReference }));
}

/** A status check reads only the server's records. The status tool also searches Sokin's for an attempt that was lost. */
export async function findLostAttempt(host: Host, tools: CardTools, keyOrCard: string): Promise<Submitted | undefined> {
  if (!tools.status) return undefined;
  const reply = await host.call(tools.status, { reference: keyOrCard }, statusAnswer);
  return reply.ok && reply.value.state === "submitted" ? reply.value : undefined;
}

export function cancelDraft(host: Host, tool: string, key: string | null | undefined): Promise<Reply<unknown>> {
  return host.call(tool, { idempotency_key: key }, z.object({ cancelled: z.literal(true) }));
}
