import type { SubmittedDraft } from "@fintech-mcp/draft-gate";
import { z } from "zod";
import { UpstreamError } from "../provider/upstream-error.ts";
import { storeFailureText } from "../store/store-problem.ts";
import { defineTool, MOVES_MONEY, type Tool, type ToolResult } from "../tool/define-tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { inline } from "../tool/untrusted-text.ts";
import type { GateContext } from "./gate-store.ts";
import { acknowledgeInput, holdsOf, holdsText, warningsOf } from "./holds.ts";
import { nothingSent, stoppedBy } from "./nothing-sent.ts";
import type { Prepared, Submitted, WritePath, WriteRules } from "./write-path.ts";

/** What the tools `prepare_<name>` and `confirm_<name>` are made from. */
export interface ReadyMade<Shape extends z.ZodRawShape> {
  /** The parameters, which become the details. They must parse to JSON, with one spelling for each value. */
  input: Shape;
  /** What the action does, for the model. */
  description: string;
  scope?: string;
}

const ADDED_INPUT = {
  repeatOf: z.string().optional().describe("Only if the user wants it again: the reference of the earlier one"),
  key: z.string().describe("The key that came with the review"),
};

const output = z.object({
  status: z.enum(["prepared", "submitted", "already_submitted", "unknown"]),
  message: z.string().describe("What happened, and what to do next"),
  key: z.string().optional().describe("Confirms a prepared action"),
  reference: z.string().optional().describe("The provider's reference"),
});
type Data = z.output<typeof output>;

const result = (data: Data): ToolResult<Data> => ({ text: data.message, data });
const refusal = (reason: string): ToolError => nothingSent(`${reason}.`);

export function readyMadeTools<Details, Context extends GateContext>(
  path: WritePath<Details, Context, unknown, unknown>,
  { describe, match, review, lookBack }: WriteRules<Details, Context, unknown, unknown>,
  { input, description, scope }: ReadyMade<z.ZodRawShape>,
): Tool<Context>[] {
  const { name: kind } = path;
  // Only these rules can lead to a hold.
  const holdInput = review || lookBack ? { acknowledge: acknowledgeInput } : {};
  const taken = Object.keys({ ...ADDED_INPUT, ...holdInput }).find((name) => name in input);
  if (taken) throw new Error(`The ${kind} cannot have a parameter named ${taken}: the gate adds its own`);

  const prepare = defineTool({
    name: `prepare_${kind}`,
    title: `Prepare ${kind}`,
    description: `${description} This step only drafts it. Show the user the review, and call confirm_${kind} once they agree.`,
    annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true },
    scope,
    input: { ...(input as object), repeatOf: ADDED_INPUT.repeatOf },
    output,
    async run({ repeatOf, ...args }, context: Context) {
      const details = args as Details;
      const prepared = await path
        .prepare(context, { details, repeatOf })
        .catch((error) => Promise.reject(beforeSending(error)));
      return prepareResult(kind, describe(details), prepared);
    },
  });

  // It repeats the arguments, so that a host's approval prompt shows the action and not only a key.
  const confirm = defineTool({
    name: `confirm_${kind}`,
    title: `Confirm ${kind}`,
    description: `Carries out what prepare_${kind} drafted. Call it only after the user has agreed, with the same arguments and the key. Calling it again does nothing more.`,
    annotations: MOVES_MONEY,
    scope,
    input: { ...(input as object), key: ADDED_INPUT.key, ...(holdInput as object) },
    output,
    async run({ key, ...given }, context: Context) {
      const { acknowledge, ...withoutHolds } = given as { acknowledge?: string[] };
      const [args, ids] = holdInput.acknowledge ? [withoutHolds, acknowledge] : [given, []];
      return confirmResult(kind, await path.submit(context, key, match ? match(args as Details) : args, ids));
    },
  });

  return [prepare, confirm];
}

function prepareResult(kind: string, review: string, prepared: Prepared<unknown>): ToolResult<Data> {
  if (prepared.outcome === "denied") throw refusal(prepared.message);
  if (prepared.outstanding) return unknown(kind);
  if (prepared.outcome === "duplicate" && prepared.latest) {
    return alreadySubmitted(kind, prepared.latest, " If the user wants another, prepare it with that as repeatOf.");
  }
  const { key } = prepared.draft;
  const holds = [...warningsOf(prepared.draft).map(({ message }) => message), holdsText(holdsOf(prepared.draft))]
    .join("\n")
    .trim();
  const message = `For the user to review: ${review}\n${holds && `${holds}\n`}Nothing has been sent. If they agree, call confirm_${kind} with the key ${key}.`;
  return result({ status: "prepared", message, key });
}

function confirmResult(kind: string, answer: Submitted<unknown, unknown, unknown>): ToolResult<Data> {
  switch (answer.outcome) {
    case "submitted": {
      const { reference } = answer;
      return result({ status: "submitted", message: `The ${kind} was submitted as ${inline(reference)}.`, reference });
    }
    case "replayed":
      return alreadySubmitted(kind, answer.draft);
    case "duplicate":
      return alreadySubmitted(kind, answer.earlier);
    case "in_flight":
    case "unknown":
      return unknown(kind);
    case "rejected":
      throw beforeSending(answer.failure);
    case "not_sent":
      throw beforeSending(answer.error);
    case "refused":
      throw stoppedBy(answer);
    case "mismatch":
      throw refusal("these arguments are not the ones reviewed under this key");
    case "unknown_key":
    case "closed":
    case "withheld":
      throw refusal(`this key is unknown or has lapsed, so call prepare_${kind}`);
  }
}

/** Left to the pipeline, most of these would be worded as an unknown outcome. */
function beforeSending(error: unknown): unknown {
  if (error instanceof ToolError || (error instanceof UpstreamError && !error.mayHaveLanded)) return error;
  const cause = storeFailureText(error) ?? "it failed before its request was made";
  return refusal(`${cause}, and the same call can be made again shortly`);
}

function alreadySubmitted(kind: string, { submission }: SubmittedDraft<unknown>, advice = ""): ToolResult<Data> {
  const { reference } = submission;
  const message = `This ${kind} was already submitted as ${inline(reference)}, and was not sent again.${advice}`;
  return result({ status: "already_submitted", message, reference });
}

function unknown(kind: string): ToolResult<Data> {
  const message = `An attempt at this ${kind} may have gone through, and it will not be sent again. Do not report it as done or as failed, and do not work around it with other arguments. If this lasts, the server's operator must resolve it.`;
  return result({ status: "unknown", message });
}
