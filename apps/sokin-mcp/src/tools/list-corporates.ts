import { counted, defineTool, inline, paragraphs, quote, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import * as corporates from "../provider/corporates.ts";
import { pagination, wireObject } from "../provider/envelope.ts";
import { structured } from "../provider/response-mode.ts";
import { pageNote } from "../wording/figures.ts";
import { fittedList } from "../wording/fitted-lists.ts";
import { restParameter } from "./parameters.ts";

const ASSIGNMENTS = new Map([
  ["direct", "direct assignment"],
  ["inherited", "inherited access"],
]);

export const listCorporates = defineTool({
  name: "list_corporates",
  title: "List Corporates",
  description: "Lists the corporates that the user can act for. Start here: most tools need a corporate reference.",
  annotations: READS,
  input: restParameter,
  output: wireObject({ ...corporates.corporateList.shape, pagination: pagination.optional() }),
  async run({ next_token }, context: SokinContext) {
    const list = await corporates.listCorporates(context);
    const rawData = list.raw.data as { items: unknown };
    const whole = { rows: list.data.items, rawRows: rawData.items, nextToken: next_token };
    const keyOf = (each: corporates.Corporate): string => `${each.corporateReference} ${each.assignmentType}`;
    return fittedList({ ...whole, keyOf }, ({ rows, rawRows, paging }) => {
      const text = paragraphs(describe(rows), paging.pagination && pageNote(rows.length, paging.pagination));
      const raw = { ...list.raw, data: { ...rawData, items: rawRows }, ...paging };
      return { text, data: structured(context, { data: { items: rows }, ...paging, raw }) };
    });
  },
});

function describe(items: corporates.Corporate[]): string {
  if (items.length === 0) return "0 corporates: this user has not been given access to any.";
  const each = items.map(({ corporateReference, corporateName, assignmentType }) => {
    const assignment = ASSIGNMENTS.get(assignmentType) ?? inline(assignmentType);
    return `${inline(corporateReference)} — ${quote(corporateName)} (${assignment})`;
  });
  return `${counted(items.length, "corporate")}: ${each.join("; ")}.`;
}
