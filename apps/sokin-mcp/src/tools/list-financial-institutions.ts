import { counted, defineTool, paragraphs, READS, table } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { pagination, wireObject } from "../provider/envelope.ts";
import { institutionList, listInstitutions } from "../provider/institutions.ts";
import { structured } from "../provider/response-mode.ts";
import { pageNote } from "../wording/figures.ts";
import { fittedList } from "../wording/fitted-lists.ts";
import { restParameter } from "./parameters.ts";

export const listFinancialInstitutions = defineTool({
  name: "list_financial_institutions",
  title: "List Financial Institutions",
  description: "Lists banks for setting up a payee, such as for Canadian EFT. A real bank can be missing from it.",
  annotations: READS,
  input: restParameter,
  output: wireObject({ ...institutionList.shape, pagination: pagination.optional() }),
  async run({ next_token }, context: SokinContext) {
    const list = await listInstitutions(context);
    const whole = { rows: list.data, rawRows: list.raw.data, nextToken: next_token };
    return fittedList({ ...whole, keyOf: ({ id }) => `${id}` }, ({ rows, rawRows, paging }) => {
      const cells = rows.map(({ id, name, bankNumber }) => [id, { quote: name }, bankNumber]);
      const text = paragraphs(
        `${counted(rows.length, "financial institution")}${rows.length === 0 ? "." : ":"}`,
        rows.length > 0 && table(["Id", "Name", "Bank Number"], cells),
        paging.pagination && pageNote(rows.length, paging.pagination),
      );
      const raw = { ...list.raw, data: rawRows, ...paging };
      return { text, data: structured(context, { ...list, data: rows, ...paging, raw }) };
    });
  },
});
