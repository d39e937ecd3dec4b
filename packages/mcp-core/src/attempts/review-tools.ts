import { z } from "zod";
import type { Review } from "../policy/review.ts";
import { defineTool, READS, type Tool, type ToolResult } from "../tool/define-tool.ts";
import { unescaped } from "../tool/for-people.ts";
import type { GateContext } from "./gate-store.ts";
import { reviewData, shownReview } from "./shown-review.ts";
import { STATUSES, statusOf } from "./two-step-tool.ts";
import type { TwoSteps } from "./two-steps.ts";
import { type Drafts, openDrafts } from "./write-path.ts";

const input = { confirmation_key: z.string().max(64).describe("The key that came with the preview") };

const output = z.object({
  status: z.enum([...STATUSES, "cancelled", "closed", "no_record"]),
  tool: z.string().optional().describe("The tool that confirms it"),
  review: shownReview.optional(),
  reference: z.string().optional(),
  note: z.string().optional(),
  link: z.string().optional(),
  approval: z.object({ url: z.string(), status: z.string(), message: z.string() }).optional(),
});
type State = z.output<typeof output>;

/** The two tools behind the cards package's `ReviewCard`: `get_review` and `cancel_review`, after any `prefix`. */
export function reviewTools<Context extends GateContext>(
  writes: readonly TwoSteps<unknown, Context>[],
  { prefix = "", scope }: { prefix?: string; scope?: string } = {},
): Tool<Context>[] {
  const draftsOf = (context: Context): Drafts<unknown> => openDrafts(context, ({ kind }) => kind);

  async function stateOf(context: Context, key: string): Promise<State> {
    const own = await draftsOf(context).find(context.call.caller.userId, key);
    const write = writes.find(({ name }) => name === own?.draft.kind);
    // A user's other connections may have been granted less.
    if (!own || !write || !context.call.hasTool(write.submitTool ?? "")) return { status: "no_record" };
    const { review, closedBecause } = own.draft;
    const known = { tool: write.submitTool, review: review ? reviewData(review as Review) : undefined };
    const next = closedBecause === "cancelled" ? undefined : await write.standing(context, own);
    if (!next) return { ...known, status: closedBecause === "cancelled" ? "cancelled" : "closed" };
    if (next.step === "preview") {
      const asked = await context.call.overseer?.approvalOf(context, [key]);
      return {
        ...known,
        status: "preview",
        approval: asked && { url: asked.url, status: asked.status, message: asked.message },
      };
    }
    if (!("progress" in next)) return { ...known, status: statusOf(next) };
    const { note, link } = next.progress;
    return { ...known, status: statusOf(next), reference: next.reference, note: note && unescaped(note), link };
  }

  async function report(context: Context, key: string): Promise<ToolResult<State>> {
    const data = await stateOf(context, key);
    return { text: `The review's status is ${data.status}.`, data };
  }

  const common = { toolset: "plus", scope, writes: true, card: { only: true }, input, output } as const;
  return [
    defineTool({
      ...common,
      name: `${prefix}get_review`,
      title: "Get review",
      description: "Gives a card the stored review behind a confirmation key, and where it stands. It sends nothing.",
      annotations: READS,
      run: ({ confirmation_key: key }, context: Context) => report(context, key),
    }),
    defineTool({
      ...common,
      name: `${prefix}cancel_review`,
      title: "Cancel review",
      description: "Cancels a preview, so that it can never be confirmed. It cannot recall what was sent.",
      annotations: { ...READS, readOnlyHint: false },
      async run({ confirmation_key: key }, context: Context) {
        await draftsOf(context).cancel(context.call.caller.userId, key);
        return report(context, key);
      },
    }),
  ];
}
