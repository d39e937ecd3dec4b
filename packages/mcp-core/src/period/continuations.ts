import { hash, randomBytes } from "node:crypto";
import type { WalkStop } from "@fintech-mcp/pagination";
import type { Caller } from "../auth/caller.ts";
import type { RecordsFactory } from "../store/records.ts";
import { ToolError } from "../tool/tool-error.ts";
import type { Stop } from "./long-walk.ts";

const CONTINUATION_MINUTES = 30;
const MAX_CONTINUATIONS_PER_USER = 20;

/** One question's readings that were cut short. What is kept is never changed, so a repeated call counts nothing twice. */
interface Checkpoints<State> {
  load(continuation: string | undefined): Promise<State | undefined>;
  /** Keeps `state`, if the reading can go on, and gives the stop with its token. */
  keep(stop: WalkStop, state: () => State): Promise<Stop>;
}

/** `question` is everything that defines the answer. A continuation fits no other, and no other caller. */
export type Continuations = <State extends object>(
  caller: Pick<Caller, "userId" | "scopes">,
  question: unknown[],
) => Checkpoints<State>;

export function openContinuations(runtime: { records: RecordsFactory }): Continuations {
  const records = runtime.records<{ query: string }>("period", 1);
  return <State extends object>({ userId, scopes }: Pick<Caller, "userId" | "scopes">, question: unknown[]) => {
    // Scopes are part of the query, or a token with fewer of them could read names that another had gathered.
    const query = hash("sha256", JSON.stringify([...question, [...scopes].sort()]));
    return {
      async load(continuation) {
        if (!continuation) return undefined;
        const checkpoint = await records.get(`${userId}:${continuation}`);
        if (checkpoint?.query === query) return checkpoint as State;
        throw new ToolError(
          checkpoint
            ? "Error: that continuation was made for other arguments, accounts or permissions. Repeat the earlier call's arguments, or leave continuation out to start again."
            : `Error: that continuation is unknown or over ${CONTINUATION_MINUTES} minutes old, or ${MAX_CONTINUATIONS_PER_USER} newer ones have replaced it. Leave it out to start again.`,
        );
      },
      async keep({ resume, ...stop }, state) {
        if (!resume) return stop;
        const continuation = randomBytes(9).toString("hex");
        const cap = { owner: userId, max: MAX_CONTINUATIONS_PER_USER };
        await records.set(`${userId}:${continuation}`, { ...state(), query }, CONTINUATION_MINUTES * 60_000, cap);
        return { ...stop, continuation };
      },
    } satisfies Checkpoints<State>;
  };
}
