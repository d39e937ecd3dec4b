import {
  ArgumentError,
  counted,
  defineTool,
  fitPage,
  inline,
  paragraphs,
  READS,
  type Tool,
  type ToolResult,
} from "@fintech-mcp/mcp-core";
import type { GateContext } from "@fintech-mcp/mcp-core/attempts";
import { checkPeriod, DAY_MS, periodInput, utcDay } from "@fintech-mcp/mcp-core/period";
import { toDecimal, totalsByCurrency } from "@fintech-mcp/money";
import { z } from "zod";
import { type ActivityEntry, MAX_ACTIVITY_DAYS, readActivity } from "../activity.ts";
import { engineIn } from "../engine.ts";
import { debitOf } from "../policy/limits.ts";
import { type ActionState, stateText } from "../requests/request-view.ts";

const DEFAULT_DAYS = 7;
const MAX_SHOWN = 100;

const action = z.object({
  at: z.string(),
  kind: z.string(),
  summary: z.string(),
  outcome: z.string().describe("As last known here"),
  reference: z.string().optional(),
  batchId: z.string().optional(),
  approval: z.string().optional(),
});
type Action = z.output<typeof action>;

const output = z.object({
  from: z.string(),
  to: z.string(),
  actions: z.array(action),
  complete: z.boolean(),
  nextOffset: z.int().optional(),
  note: z.string(),
});

export const listAssistantActivity: Tool<GateContext> = defineTool({
  name: "list_assistant_activity",
  title: "List Assistant Activity",
  description:
    "Lists what this user sent or put to an approver through this server, from any conversation, newest first.",
  toolset: "plus",
  annotations: READS,
  // Someone who cannot write has done nothing to list.
  writes: true,
  input: {
    from: periodInput.from.describe("YYYY-MM-DD in UTC; default: a week up to to").optional(),
    to: periodInput.to.describe("Included; default: today").optional(),
    offset: z.int().min(0).optional().describe("From nextOffset"),
  },
  output,
  async run({ offset = 0, ...given }, context: GateContext) {
    const { gate } = engineIn(context);
    const to = given.to ?? utcDay(await gate.now());
    const from = given.from ?? utcDay(Date.parse(to) - (DEFAULT_DAYS - 1) * DAY_MS);
    checkPeriod({ from, to });
    if (Date.parse(to) - Date.parse(from) >= MAX_ACTIVITY_DAYS * DAY_MS) {
      throw new ArgumentError("from", `the period must be ${MAX_ACTIVITY_DAYS} days or fewer. Ask for it in parts.`);
    }
    const activity = await readActivity(gate, { userId: context.call.caller.userId }, { from, to });
    const all = actionsOf(activity.entries);

    function render(actions: Action[]): ToolResult<z.output<typeof output>> {
      const nextOffset = offset + actions.length < all.length ? offset + actions.length : undefined;
      const note = paragraphs(
        !activity.complete && "The period holds too many to read, so its oldest are left out. Ask for fewer days.",
        nextOffset !== undefined && `For the rest, call again with offset=${nextOffset}.`,
        "Outcomes are as this server last learned them. It does not list what was done elsewhere.",
      );
      const text = paragraphs(
        `${activity.complete ? "" : "At least "}${counted(all.length, "action")} from ${from} to ${to}.`,
        actions.map(lineOf).join("\n"),
        note,
      );
      const complete = activity.complete && actions.length === all.length;
      return { text, data: { from, to, actions, complete, nextOffset, note } };
    }
    return fitPage(all.slice(offset, offset + MAX_SHOWN), render).result;
  },
});

/** The rows of a batch make one action. */
function actionsOf(entries: ActivityEntry[]): Action[] {
  const groups = new Map<unknown, [ActivityEntry, ...ActivityEntry[]]>();
  for (const entry of entries) {
    const id = entry.review.batchId ?? entry;
    if (!groups.get(id)?.push(entry)) groups.set(id, [entry]);
  }
  return [...groups.values()].map((rows) => {
    const [{ at, review, state, reference }] = rows;
    const common = { at: new Date(at).toISOString(), approval: rows.find((row) => row.approval)?.approval?.status };
    const { kind, summary, batchId } = review;
    if (!batchId) return { ...common, kind, summary, outcome: stateText(state), reference };
    const debits = totalsByCurrency(rows.flatMap((row) => debitOf(row.review) ?? []));
    const count = (each: ActionState): number => rows.filter((row) => row.state === each).length;
    return {
      ...common,
      kind: "batch",
      batchId,
      summary: `${counted(rows.length, "row")} of batch ${batchId}, for ${debits.map((sum) => `${toDecimal(sum)} ${sum.currency}`).join(" and ")} with fees`,
      outcome: [...new Set(rows.map((row) => row.state))].map((each) => `${count(each)} ${stateText(each)}`).join("; "),
    };
  });
}

const lineOf = ({ at, kind, summary, outcome, reference, approval }: Action): string =>
  `${at.slice(0, 16)}Z ${kind}: ${summary} -- ${outcome}${reference ? ` (${inline(reference)})` : ""}${approval ? `; approval: ${approval}` : ""}`;
