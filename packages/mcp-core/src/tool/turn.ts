import type { Lane, Lanes } from "../limits/lanes.ts";
import type { Call } from "./call.ts";
import type { Tool } from "./define-tool.ts";

/** A call that had waited longer would have too little time left for its work. */
const WAITING_SHARE = 1 / 3;
/** Even a small call holds a request and a server of its own while it waits. A user's queue has room for 256. */
const MIN_CALL_BYTES = 32 * 2 ** 10;
/** After the deadline has cut its requests off, a tool has this long to record what happened and say so. */
const GRACE_MS = 3000;

export function laneOf(lanes: Lanes, tool: Tool | undefined, args: Record<string, unknown> | undefined): Lane {
  if (!tool?.annotations.destructiveHint) return tool?.isLarge ? lanes.large : lanes.other;
  // Until it is given its key, a two-step tool only previews.
  return "confirmation_key" in tool.input.shape && !args?.confirmation_key ? lanes.other : lanes.send;
}

/** Why a call has no result. A `busy` one never began and never will, but a `late` one may have done anything. */
export type Missed = "busy" | "late";

export const BUSY =
  "this user has too many other calls running or waiting. This call did nothing. Make it again once those have answered, and make fewer at once.";

/**
 * Runs `work` when the caller has room for it, and answers in time whatever it does. `held` is what the call keeps in
 * memory while it waits.
 */
export async function inTurn<Result extends object | undefined>(
  call: Call,
  kind: string,
  held: unknown,
  work: () => Promise<Result>,
): Promise<Result | Missed> {
  const { caller, deadline, lane } = call;
  const leave =
    lane.calls.enter(caller.userId, kind) ??
    (await lane.calls.wait(caller.userId, kind, {
      until: deadline.share(WAITING_SHARE),
      signal: call.signal(),
      bytes: Math.max(MIN_CALL_BYTES, JSON.stringify([held, call.meta]).length),
    }));
  if (!leave) return "busy";
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Result | Missed>((resolve, reject) => {
      timer = setTimeout(resolve, Math.max(0, deadline.endsAt - Date.now()) + GRACE_MS, "late");
      work().then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    deadline.close();
    leave();
  }
}

/**
 * Waits until the replica has memory for a large call to grow, and keeps that turn until the call is answered. With no
 * turn, it resolves only when the call is cancelled or its time for work is over. It says whether the call had to wait.
 */
export async function bulkTurn(call: Pick<Call, "deadline" | "lane" | "signal">): Promise<boolean> {
  const { bulk } = call.lane;
  if (!bulk) return false;
  const answered = call.deadline.signal;
  // A timer may fire a moment early, and the walk would then read on.
  const until = call.deadline.workUntil + 5;
  // Everybody waits in one queue. Its lane has already bounded how many calls each user can bring to it.
  const atOnce = bulk.enter("", "");
  const leave =
    atOnce ?? (await bulk.wait("", "", { until, signal: AbortSignal.any([answered, call.signal()]), bytes: 0 }));
  if (answered.aborted) leave?.();
  else if (leave) answered.addEventListener("abort", leave);
  return !atOnce;
}
