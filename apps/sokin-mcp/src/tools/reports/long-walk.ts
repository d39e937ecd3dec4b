import { setTimeout as sleep } from "node:timers/promises";
import { type Call, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import { decodePosition, encodePosition, type Source, type WalkOptions, walk } from "@fintech-mcp/pagination";
import { z } from "zod";
import { isUnavailable } from "../../provider/errors.ts";
import { cappedText } from "../parameters.ts";

/** Hosts give up at 60 seconds, and a tool has a little more to do after its walk. */
const TIME_LIMIT_MS = 35_000;
const MIN_WAIT_MS = 250;
const PAGES_PER_PROGRESS = 10;

export const continuationParameter = cappedText(4096)
  .optional()
  .describe("From an incomplete result, with the other arguments unchanged");

export const incomplete = z.object({ nextStep: z.string(), continuation: z.string().optional() });
export type Incomplete = z.output<typeof incomplete>;

interface LongWalk<Row> extends Pick<WalkOptions<Row>, "maxPages" | "limit" | "filter" | "until"> {
  /** The arguments that define the list. A continuation fits no others. */
  query: unknown;
  continuation: string | undefined;
}

/** Gathers rows within one tool call: sends progress, stops when cancelled, and waits out a rate limit if time allows. */
export async function longWalk<Row>(
  call: Pick<Call, "signal" | "progress">,
  source: Source<Row>,
  { query, continuation, limit = Infinity, ...bounds }: LongWalk<Row>,
): Promise<{ rows: Row[]; incomplete?: Incomplete }> {
  let resume = continuation ? decodePosition(continuation, query) : undefined;
  if (continuation && !resume) {
    throw new ToolError(
      "Error: that continuation does not fit these arguments. Repeat the earlier ones, or leave it out.",
    );
  }
  const deadline = Date.now() + TIME_LIMIT_MS;
  const signal = call.signal();
  const rows: Row[] = [];
  let pages = 0;
  const onPage = (): void => {
    if (pages++ % PAGES_PER_PROGRESS === 0) call.progress({ progress: pages, message: `Found ${rows.length} so far` });
  };
  // With nothing read, an outage is an error and not a partial result.
  const interruptOn = (error: unknown): boolean =>
    error instanceof UpstreamError && (error.status === 429 || (pages > 0 && !isUnavailable(error)));

  for (;;) {
    const options = { ...bounds, limit: limit - rows.length, resume, deadline, signal, onPage, interruptOn };
    const end = await walk(source, options, (row) => rows.push(row));
    if (signal.aborted) throw new ToolError("The call was cancelled.");
    if (end.complete) return { rows };
    if (!end.resume) {
      return {
        rows,
        incomplete: {
          nextStep: "Sokin's pages were inconsistent, so rows may be missing. Try again, or use a shorter period.",
        },
      };
    }
    resume = end.resume;
    const error = end.error as UpstreamError | undefined;
    const waitMs = error?.status === 429 ? Math.max(error.retryAfterMs ?? 60_000, MIN_WAIT_MS) : undefined;
    if (waitMs === undefined || Date.now() + waitMs >= deadline) {
      const token = encodePosition(resume, query);
      const nextStep = `${pauseText(error, waitMs)} call this tool again with the same arguments and continuation="${token}".`;
      return { rows, incomplete: { nextStep, continuation: token } };
    }
    await sleep(waitMs, undefined, { signal }).catch(() => {});
  }
}

function pauseText(error: UpstreamError | undefined, waitMs: number | undefined): string {
  if (waitMs) return `Sokin's rate limit was reached. In ${Math.ceil(waitMs / 1000)} seconds,`;
  return error ? "Sokin stopped answering. For the rest," : "One call could not cover it all. For the rest,";
}
