import type { LongWalk, Position, WalkStop } from "@fintech-mcp/pagination";
import { decodePosition, longWalks } from "@fintech-mcp/pagination";
import { z } from "zod";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Call } from "../tool/call.ts";
import { ToolError } from "../tool/tool-error.ts";
import { bulkTurn } from "../tool/turn.ts";

const PROGRESS_INTERVAL_MS = 500;
/** A tool that keeps the rows that it reads needs a turn to read more than this. */
const BULK_ROWS = 5000;

export const STOPS = {
  time_limit: "one call could not cover it all",
  rate_limit: "the provider's rate limit was reached",
  provider_error: "the provider stopped answering",
  truncated: "the provider gave only its newest rows and no way to read older ones",
  cursor_loop: "the provider's pages went round in a loop",
  shifted: "the list changed while it was being read, or its pages may have repeated a row",
  count_mismatch: "the provider's rows did not match its own count of them",
} satisfies Record<WalkStop["reason"], string>;

/** Why a walk did not reach the end, with its position as a token for the caller. */
export type Stop = Omit<WalkStop, "resume"> & {
  continuation?: string;
  /** Its time ran out after it had waited for a turn, so the same call may well finish later. */
  wasHeldUp?: boolean;
};

/** The provider stopped answering, so what was read stands and a later call may get further. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof UpstreamError)) return false;
  return error.failure === "status" ? (error.status ?? 0) >= 500 : error.failure !== "malformed";
}

/**
 * The walks of one tool call. They send progress, throw when it is cancelled, and end within its deadline.
 * @example const stop = await longWalker(call)((bounds) => walk(source, bounds, visit));
 */
export function longWalker(call: Pick<Call, "deadline" | "lane" | "signal" | "progress">): LongWalk {
  let steps = 0;
  let reportedAt = -Infinity;
  let turn: Promise<boolean> | undefined;
  const longWalk = longWalks({
    deadline: call.deadline.workUntil,
    signal: call.signal(),
    isOutage,
    onProgress(rowsRead, waitSeconds) {
      if (rowsRead > BULK_ROWS) turn ??= bulkTurn(call);
      if (!waitSeconds && Date.now() - reportedAt < PROGRESS_INTERVAL_MS) return turn;
      reportedAt = Date.now();
      const waiting = waitSeconds ? `; waiting ${waitSeconds} s for the provider's rate limit` : "";
      call.progress({ progress: ++steps, message: `Read ${rowsRead} rows${waiting}` });
      return turn;
    },
  });
  return async (walk, resume) => {
    const stop = await longWalk(walk, resume).catch((error) => {
      throw call.signal().aborted ? new ToolError("The call was cancelled.") : error;
    });
    const wasHeldUp = stop?.reason === "time_limit" && Date.now() >= call.deadline.workUntil && (await turn);
    return wasHeldUp ? { ...stop, wasHeldUp } : stop;
  };
}

export function nextStepAfter({ reason, continuation, retryAfterSeconds }: Stop): string {
  const why = `Reading stopped because ${STOPS[reason]}.`;
  if (reason === "truncated") return `${why} Ask for a more recent period, or use a statement from the provider.`;
  if (!continuation) return `${why} Start again with no continuation, or ask for a shorter period.`;
  const when = retryAfterSeconds ? `In ${retryAfterSeconds} seconds, call` : "Call";
  return `${why} ${when} this tool again with the same arguments and continuation="${continuation}".`;
}

/** For a tool that has no continuation. Its next call starts from the first row, and would meet a limit in the same place. */
export function wholeReadingAfter({ reason, retryAfterSeconds, wasHeldUp }: Stop): string {
  if (wasHeldUp)
    return "this server was busy with other long readings. Call again in a minute, or ask for a shorter period.";
  const mayPass = reason === "provider_error" || reason === "shifted" || reason === "count_mismatch";
  const ask = retryAfterSeconds ? `In ${retryAfterSeconds} seconds, ask` : mayPass ? "Call again, or ask" : "Ask";
  return `${STOPS[reason]}. ${ask} for a shorter or more recent period.`;
}

/** The `continuation` parameter and the `incomplete` field of a tool that answers in parts. */
export const partContinuation = z
  .string()
  .trim()
  .optional()
  .describe("From an incomplete result, with the other arguments unchanged");
export const partIncomplete = z.object({ nextStep: z.string(), continuation: z.string().optional() });

/** `query` is the arguments that define the list. A continuation fits no others. */
export function readContinuation(continuation: string | undefined, query: unknown): Position | undefined {
  const resume = continuation ? decodePosition(continuation, query) : undefined;
  if (continuation && !resume) {
    throw new ToolError(
      "Error: that continuation does not fit these arguments. Repeat the earlier ones, or leave it out.",
    );
  }
  return resume;
}
