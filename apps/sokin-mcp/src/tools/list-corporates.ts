import { counted, defineTool, inline, quote, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import * as corporates from "../provider/corporates.ts";
import { pagination, wireObject } from "../provider/envelope.ts";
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
    const reply = await corporates.listCorporates(context);
    const keyOf = (each: corporates.Corporate): string => `${each.corporateReference} ${each.assignmentType}`;
    return fittedList(context, { reply, nextToken: next_token, keyOf, describe });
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
