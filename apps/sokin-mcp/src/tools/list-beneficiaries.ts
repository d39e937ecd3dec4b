import { type Cell, counted, defineTool, paragraphs, READS, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { searchPayees } from "../payees/payee-search.ts";
import * as provider from "../provider/beneficiaries.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { structured } from "../provider/response-mode.ts";
import { fittedPage, headedTable, pageNote } from "../wording/fitted-lists.ts";
import { CORPORATE_HINT } from "../wording/refusals.ts";
import { cappedText, pageParameters } from "./parameters.ts";
import { corporateReference } from "./payee-parameters.ts";

const COLUMNS = ["Reference", "Name", "Type", "Country", "Currencies (rails)", "Status"];
const unsupported = z.int().optional().describe("Not supported: omit, or send 0");

export const listBeneficiaries = defineTool({
  name: "list_beneficiaries",
  title: "List Beneficiaries",
  description:
    "Lists or searches payees, a page at a time. Search here before create_beneficiary: a duplicate payee cannot be deleted.",
  annotations: READS,
  referenceHint: CORPORATE_HINT,
  input: {
    corporate_reference: corporateReference,
    search: cappedText(255).optional().describe("Text in the display name"),
    search_mode: z.enum(["contains", "starts_with"]).optional().describe("Default: contains"),
    ...pageParameters,
    page: unsupported,
    offset: unsupported,
  },
  output: provider.payeeSummaryPage,
  async run(args, context: SokinContext) {
    if (args.page || args.offset) {
      throw new ToolError("Error: page/offset pagination is not supported here. Use limit and next_token instead.");
    }
    const search = searchPayees(context, {
      corporateReference: await resolveCorporate(context, args.corporate_reference),
      search: args.search || undefined,
      searchMode: args.search ? args.search_mode : undefined,
      nextToken: args.next_token,
    });
    return fittedPage(args.limit, search, ({ warnings = [], ...page }) => {
      const count = page.data.length;
      const text = paragraphs(
        headedTable(counted(count, "beneficiary", "beneficiaries"), COLUMNS, page.data.map(row)),
        pageNote(count, page.pagination),
        ...warnings,
      );
      const data = structured(context, { ...provider.payeeSummaryPage.parse(page), raw: page.raw });
      return { text, data: { ...data, ...(warnings.length > 0 && { warnings }) } };
    });
  },
});

function row(payee: provider.Payee): Cell[] {
  const rails = new Map<string, Set<string>>();
  for (const { currencyCode, paymentRail } of payee.destinations) {
    rails.set(currencyCode, (rails.get(currencyCode) ?? new Set<string>()).add(paymentRail));
  }
  const routes = [...rails].map(([currency, each]) => `${currency} (${[...each].join("/")})`).join(", ");
  const { externalReference, displayName, entityType, countryCode, status } = payee;
  return [externalReference, { quote: displayName }, entityType, countryCode, routes, status];
}
