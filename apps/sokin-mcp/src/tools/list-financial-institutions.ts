import { counted, defineTool, paragraphs, READS, table } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { institutionList, listInstitutions } from "../provider/institutions.ts";
import { structured } from "../provider/response-mode.ts";

export const listFinancialInstitutions = defineTool({
  name: "list_financial_institutions",
  title: "List Financial Institutions",
  description: "Lists banks for setting up a payee, such as for Canadian EFT. A real bank can be missing from it.",
  annotations: READS,
  input: {},
  output: institutionList,
  async run(_args, context: SokinContext) {
    const list = await listInstitutions(context);
    const rows = list.data.map(({ id, name, bankNumber }) => [id, { quote: name }, bankNumber]);
    const text = paragraphs(
      `${counted(rows.length, "financial institution")}${rows.length === 0 ? "." : ":"}`,
      rows.length > 0 && table(["Id", "Name", "Bank Number"], rows),
    );
    return { text, data: structured(context, list) };
  },
});
