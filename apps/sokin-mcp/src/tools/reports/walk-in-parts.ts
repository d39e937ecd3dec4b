import { ToolError } from "@fintech-mcp/mcp-core";
import type { LongWalk, WalkStop } from "@fintech-mcp/mcp-core/period";
import { decodePosition, encodePosition, type Source, type WalkOptions, walk } from "@fintech-mcp/pagination";
import { z } from "zod";
import { cappedText } from "../parameters.ts";

export const continuationParameter = cappedText(4096)
  .optional()
  .describe("From an incomplete result, with the other arguments unchanged");

export const incomplete = z.object({ nextStep: z.string(), continuation: z.string().optional() });
export type Incomplete = z.output<typeof incomplete>;

interface Part<Row> extends Pick<WalkOptions<Row>, "filter" | "until"> {
  /** The arguments that define the list. A continuation fits no others. */
  query: unknown;
  continuation: string | undefined;
  limit: number;
  visit(row: Row): void;
}

/** Visits as much of a list as one call can, and says how to get the rest. A later part holds only further rows. */
export async function walkPart<Row>(
  longWalk: LongWalk,
  source: Source<Row>,
  { query, continuation, limit, visit, ...selection }: Part<Row>,
): Promise<Incomplete | undefined> {
  const resume = continuation ? decodePosition(continuation, query) : undefined;
  if (continuation && !resume) {
    throw new ToolError(
      "Error: that continuation does not fit these arguments. Repeat the earlier ones, or leave it out.",
    );
  }
  let room = limit;
  const take = (row: Row): void => {
    room--;
    visit(row);
  };
  const stop = await longWalk((bounds) => walk(source, { ...bounds, ...selection, limit: room }, take), resume);
  if (!stop) return undefined;
  if (!stop.resume) {
    return { nextStep: "Sokin's pages were inconsistent, so rows may be missing. Try again, or use a shorter period." };
  }
  const token = encodePosition(stop.resume, query);
  const nextStep = `${pauseText(stop)} call this tool again with the same arguments and continuation="${token}".`;
  return { nextStep, continuation: token };
}

function pauseText({ reason, retryAfterSeconds }: WalkStop): string {
  if (reason === "rate_limit") return `Sokin's rate limit was reached. In ${retryAfterSeconds} seconds,`;
  return `${reason === "provider_error" ? "Sokin stopped answering" : "One call could not cover it all"}. For the rest,`;
}
