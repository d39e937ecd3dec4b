import { inline } from "@fintech-mcp/mcp-core";
import { type Draft, STATUSES, type Step } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import type { Transfer } from "../provider/satchel.ts";
import { moneyOutput } from "../wording/results.ts";
import { describeTransfer } from "./transfer-draft.ts";

const side = z.object({ id: z.int(), name: z.string(), balance: moneyOutput, balanceAfter: moneyOutput });

export const outcomeFields = z.object({
  status: z.enum(STATUSES).describe("Only completed means that the money has moved. With unknown, it may have"),
  message: z.string().describe("What happened, and what to do next"),
  confirmationKey: z.string().optional(),
  expiresAt: z.string().optional(),
  from: side.optional(),
  to: side.optional(),
  transactionId: z.int().optional().describe("Of this transfer, or for a duplicate of the earlier one"),
});

export type Outcome = z.output<typeof outcomeFields> & { transfer: Transfer };

const STATES = { completed: "EXECUTED", rejected: "REJECTED", submitted: undefined };

/** Any step but a preview, in Satchel's words. */
export function outcomeOf(next: Step<Transfer, string>): Outcome {
  if (!("progress" in next)) return unresolved(next.draft.details, next.step === "unknown");
  const { step, draft, reference, progress } = next;
  if (step === "duplicate") return duplicate(draft, reference, progress.status === "completed");
  return sent(draft.details, reference, progress.result ?? STATES[progress.status], step === "replayed");
}

/** `state` is Satchel's, or `undefined` when it could not be read. */
function sent(transfer: Transfer, reference: string, state: string | undefined, isReplay: boolean): Outcome {
  const what = `${describeTransfer(transfer)} (transaction ${inline(reference)})`;
  const replay = isReplay ? " It had been sent before, and this call sent nothing." : "";
  const base = { transfer, ...idOf(reference) };
  if (state === "EXECUTED") return { ...base, status: "completed", message: `Moved ${what}.${replay}` };
  if (state === "REJECTED") {
    const message = `Satchel rejected the transfer of ${what}, so no money moved.${replay} To try again, start with a new preview.`;
    return { ...base, status: "rejected", message };
  }
  const standing = state
    ? `It is ${state}, so it is not complete`
    : "Its state could not be read, so it may not be complete";
  const message = `Satchel accepted the transfer of ${what}.${replay} ${standing}. Follow it with satchel_get_transaction, and do not send it again.`;
  return { ...base, status: "submitted", message };
}

function duplicate({ details, submission }: Draft<Transfer>, reference: string, isComplete: boolean): Outcome {
  const id = inline(reference);
  const again = isComplete
    ? `Only if the user wants to move the same amount once more, ask for a preview with repeat_of=${id}.`
    : `It is not known to be complete: check it with satchel_get_transaction. Once it is, and only if the user wants to move the same amount once more, ask for a preview with repeat_of=${id}.`;
  const message = `This call moved no money: a transfer of ${describeTransfer(details)} was already made at ${new Date(submission?.at ?? 0).toISOString()}, as transaction ${id}. Tell the user. ${again}`;
  return { transfer: details, status: "duplicate", message, ...idOf(reference) };
}

/** A transfer that is being sent, by this call or another, or that was and got no answer. */
function unresolved(details: Transfer, isUnknown: boolean): Outcome {
  const what = `A transfer of ${describeTransfer(details)}`;
  const check = "Call this tool again with the same arguments to check: that never sends it twice.";
  if (!isUnknown) {
    return { transfer: details, status: "in_progress", message: `${what} is already being sent. ${check}` };
  }
  const message = `${what} was sent, and its outcome is unknown. Do not report it as done or as failed, and do not try again with a changed amount. ${check} If it stays unknown, the server's operator must ask Satchel and resolve it.`;
  return { transfer: details, status: "unknown", message };
}

function idOf(reference: string): { transactionId?: number } {
  return Number.isSafeInteger(Number(reference)) ? { transactionId: Number(reference) } : {};
}
