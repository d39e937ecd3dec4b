import { fingerprint } from "@fintech-mcp/draft-gate/store";
import { z } from "zod";
import type { Review } from "../policy/review.ts";
import { defineTool, MOVES_MONEY, type Tool } from "../tool/define-tool.ts";
import { inline } from "../tool/untrusted-text.ts";
import { paragraphs, sentences } from "../tool/wording.ts";
import type { GateContext } from "./gate-store.ts";
import { acknowledgeInput } from "./holds.ts";
import { reviewData, reviewText, shownReview } from "./shown-review.ts";
import { notPreviewed, type Previewed, type Step, type TwoStepRules, type TwoSteps, twoSteps } from "./two-steps.ts";

const HOW =
  "Without confirmation_key it only previews. Show the user the review, and once they agree call again with the same arguments and its key.";

export const STATUSES = [
  "preview",
  "completed",
  "submitted",
  "rejected",
  "duplicate",
  "in_progress",
  "unknown",
] as const;
const status = z.enum(STATUSES).describe("Only completed means done. With unknown, it may have been");

/** `order` is the tool's own arguments, which the second call must repeat. */
interface Ordered<Shape extends z.ZodRawShape> {
  order: z.output<z.ZodObject<Shape>>;
}

export interface TwoStepDefinition<Shape extends z.ZodRawShape, Details, Context, Receipt, Result> {
  name: string;
  title: string;
  /** What it does. The two calls are explained after it. */
  description: string;
  scope?: string;
  /** The `ui://` resource that draws the cards package's `ReviewCard`. */
  cardUri?: string;
  /** The parameters. They must parse to JSON, with one spelling for each value. */
  input: Shape;
  /** What `follow` gives as its `result`. */
  result: z.ZodType<Result>;
  write: Omit<TwoStepRules<Details, Context, Receipt, Result>, "match" | "submitTool">;
  /** Checks an order, and reads what its review needs. Refuse with `nothingSent`. */
  propose(order: Ordered<Shape>["order"], context: Context): Promise<Previewed<Details>>;
  /** Adds `repeat_of`, by which the user has an identical action once more. */
  isRepeatable?: boolean;
  /** Replaces the advice after an unknown outcome, for a write that does no harm when it is made twice. */
  ifUnknown?: string;
}

export type TwoStepTool<Context> = Tool<Context> & { write: TwoSteps<unknown, Context> };

/**
 * One tool that previews a write and, called again with the preview's key, makes it once. A write whose review
 * is `protective`, as a freeze is, is made by the first call.
 *
 * @example
 * const refund = defineTwoStepTool({ name: "refund", title, description, input, result, write, propose });
 * defineApp({ ...facts, tools: [refund, ...reviewTools([refund.write])], start: startGate });
 */
export function defineTwoStepTool<
  Shape extends z.ZodRawShape,
  Details extends Ordered<Shape>,
  Context extends GateContext,
  Receipt,
  Result,
>(definition: TwoStepDefinition<Shape, Details, Context, Receipt, Result>): TwoStepTool<Context> {
  const { name, title, description, scope, cardUri, input, result, propose, isRepeatable } = definition;
  const write = twoSteps({ ...definition.write, submitTool: name, match: ({ order }) => order });
  const outcome = z.object({
    status,
    message: z.string().describe("What happened, and what to do next"),
    confirmationKey: z.string().optional(),
    expiresAt: z.string().optional(),
    review: shownReview.optional(),
    reference: z.string().optional().describe("Of this action, or for a duplicate of the earlier one"),
    result: result.optional(),
  });

  async function begin(
    order: Details["order"],
    repeatOf: string | undefined,
    context: Context,
  ): Promise<Step<Details, Result>> {
    const proposal = await propose(order, context).catch((error) => {
      throw notPreviewed(error, context, definition.write.voice(context));
    });
    const next = await write.preview(context, { ...proposal, repeatOf });
    const isProtective = next.step === "preview" && (next.draft.review as Review).protective;
    return isProtective ? write.confirm(context, next.draft.key, order) : next;
  }

  const tool = defineTool({
    name,
    title,
    description: `${description} ${HOW}`,
    annotations: MOVES_MONEY,
    toolset: "plus",
    scope,
    card: cardUri ? { uri: cardUri } : undefined,
    input: {
      ...(input as object),
      confirmation_key: z.string().trim().max(64).optional().describe("From the preview, once the user has agreed"),
      acknowledge: acknowledgeInput,
      ...((isRepeatable && {
        repeat_of: z
          .string()
          .trim()
          .max(200)
          .optional()
          .describe("Only if the user wants an identical one again: the earlier one's reference"),
      }) as object),
    },
    // A card reads the two fields beside `data`, which are where every two-step tool has them.
    output: z.object({ status: z.string(), confirmationKey: z.string().optional(), data: outcome }),
    async run({ confirmation_key: key, acknowledge, ...rest }, context: Context) {
      const { repeat_of: repeatOf, ...given } = rest as { repeat_of?: string };
      const order = given as Details["order"];
      const next = await (key ? write.confirm(context, key, order, acknowledge) : begin(order, repeatOf, context));
      const { draft } = next;
      const isOwn =
        draft.owner === context.call.caller.userId && fingerprint(draft.details.order) === fingerprint(order);
      const confirmationKey = isOwn && next.step !== "duplicate" ? draft.key : undefined;
      const review = next.step === "preview" ? (draft.review as Review) : undefined;
      const message = messageOf(next, definition.write.describe(draft.details), confirmationKey, definition);
      const data = {
        status: statusOf(next),
        message,
        confirmationKey,
        ...(review && { expiresAt: new Date(draft.expiresAt).toISOString(), review: reviewData(review) }),
        ...("progress" in next && { reference: next.reference, result: next.progress.result }),
      };
      const text = paragraphs(message, review && reviewText(review));
      return { text, data: { status: data.status, confirmationKey, data } };
    },
  });
  return { ...tool, write: write as TwoSteps<unknown, Context> };
}

export function statusOf(next: Step<unknown>): z.output<typeof status> {
  if (next.step === "sent" || next.step === "replayed") return next.progress.status;
  return next.step;
}

const LEADS = { completed: "Done", submitted: "Accepted, and not known to be complete", rejected: "Not done" };

function messageOf(
  next: Step<unknown>,
  what: string,
  key: string | undefined,
  { isRepeatable, ifUnknown }: { isRepeatable?: boolean; ifUnknown?: string },
): string {
  const withKey = `the same arguments${key ? ` and confirmation_key="${key}"` : ""}`;
  const check = `Call this tool again with ${withKey} to check: that never does it twice.`;
  switch (next.step) {
    case "preview":
      return sentences(
        `Preview only, and nothing has been sent: ${what}.`,
        next.draft.repeatOf && `This repeats ${inline(next.draft.repeatOf)}, which is already complete.`,
        `Show the user the review. If they agree, call this tool again with ${withKey}.`,
      );
    case "in_progress":
      return `This is already being sent: ${what}. ${check}`;
    case "unknown":
      return sentences(
        `This was sent, and its outcome is unknown: ${what}. Do not report it as done or as failed.`,
        next.why && `It was not sent again, because ${next.why}.`,
        ifUnknown ??
          `Do not try again with other arguments. ${check} If it stays unknown, the server's operator must resolve it.`,
      );
    case "duplicate": {
      const reference = inline(next.reference);
      const when = next.progress.status === "completed" ? "Only" : "Once that is complete, and only";
      return sentences(
        `This call sent nothing, because it was already sent as ${reference}: ${what}.`,
        next.progress.note,
        "Tell the user.",
        isRepeatable && `${when} if they want it once more, ask for a preview with repeat_of="${reference}".`,
      );
    }
    default:
      return sentences(
        `${LEADS[next.progress.status]}: ${what}.`,
        next.progress.note,
        next.step === "replayed" && "It had been sent before, and this call sent nothing.",
        next.progress.status === "submitted" && "Do not send it again.",
      );
  }
}
