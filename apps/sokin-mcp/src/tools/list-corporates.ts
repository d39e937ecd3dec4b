import { counted, defineTool, inline, quote, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import * as corporates from "../provider/corporates.ts";
import { structured } from "../provider/response-mode.ts";

const ASSIGNMENTS = new Map([
  ["direct", "direct assignment"],
  ["inherited", "inherited access"],
]);

export const listCorporates = defineTool({
  name: "list_corporates",
  title: "List Corporates",
  description: "Lists the corporates that the user can act for. Start here: most tools need a corporate reference.",
  annotations: READS,
  input: {},
  output: corporates.corporateList,
  async run(_args, context: SokinContext) {
    const list = await corporates.listCorporates(context);
    return { text: describe(list.data.items), data: structured(context, list) };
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
