import { counted, defineTool, READS } from "@fintech-mcp/mcp-core";
import type { z } from "zod";
import type { SokinContext } from "../context.ts";
import { pagination, wireObject } from "../provider/envelope.ts";
import { institutionList, listInstitutions } from "../provider/institutions.ts";
import { fittedList, headedTable } from "../wording/fitted-lists.ts";
import { restParameter } from "./parameters.ts";

export const listFinancialInstitutions = defineTool({
  name: "list_financial_institutions",
  title: "List Financial Institutions",
  description: "Lists banks for setting up a payee, such as for Canadian EFT. A real bank can be missing from it.",
  annotations: READS,
  input: restParameter,
  output: wireObject({ ...institutionList.shape, pagination: pagination.optional() }),
  async run({ next_token }, context: SokinContext) {
    const reply = await listInstitutions(context);
    return fittedList(context, { reply, nextToken: next_token, keyOf: ({ id }) => `${id}`, describe });
  },
});

function describe(rows: z.output<typeof institutionList>["data"]): string {
  const cells = rows.map(({ id, name, bankNumber }) => [id, { quote: name }, bankNumber]);
  return headedTable(counted(rows.length, "financial institution"), ["Id", "Name", "Bank Number"], cells);
}
