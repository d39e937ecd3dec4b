import { counted, defineTool, inline, paragraphs, READS, stringOrInteger, ToolError } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { branchPage, listBranches, listInstitutions } from "../provider/institutions.ts";
import { structured } from "../provider/response-mode.ts";
import { fittedPage, headedTable, pageNote } from "../wording/fitted-lists.ts";
import { pageParameters } from "./parameters.ts";

const COLUMNS = ["Id", "Description", "Routing Number", "Address", "City", "State", "Postal Code"];
const MAX_ID = 2n ** 63n - 1n;
const ADVICE = "Call list_financial_institutions to see valid ids.";

export const listFinancialInstitutionBranches = defineTool({
  name: "list_financial_institution_branches",
  title: "List Financial Institution Branches",
  description: "Lists one page of a bank's branches, with the routing numbers and addresses that a payee needs.",
  annotations: READS,
  referenceHint: "Check financial_institution_id against list_financial_institutions, and retry.",
  input: {
    financial_institution_id: stringOrInteger().describe(
      "The Id from list_financial_institutions, not the Bank Number",
    ),
    ...pageParameters,
  },
  output: branchPage,
  async run({ financial_institution_id, limit, next_token }, context: SokinContext) {
    const id = parseId(financial_institution_id.trim());
    const read = async (limit: number | undefined): ReturnType<typeof listBranches> => {
      const page = await listBranches(context, id, { limit, nextToken: next_token });
      // Only an empty page is checked against the list, because the list can lack an institution that has branches.
      const isFirstPageEmpty = page.data.length === 0 && !next_token;
      if (isFirstPageEmpty && !(await listInstitutions(context)).data.some((each) => `${each.id}` === id)) {
        throw new ToolError(`Unknown financial institution id: '${id}'. ${ADVICE}`);
      }
      return page;
    };
    return fittedPage(limit, read, (page) => {
      const rows = page.data.map((branch) => [
        branch.id,
        { quote: branch.description },
        branch.routingNumber,
        { quote: [branch.addressLineOne, branch.addressLineTwo].filter(Boolean).join(", ") },
        { quote: branch.city },
        branch.state,
        branch.postalCode,
      ]);
      const text = paragraphs(
        headedTable(counted(rows.length, "branch", "branches"), COLUMNS, rows),
        pageNote(rows.length, page.pagination),
      );
      return { text, data: structured(context, page) };
    });
  },
});

function parseId(text: string): string {
  const shown = `'${inline(text.slice(0, 40))}'`;
  if (!/^\d{1,19}$/.test(text) || BigInt(text) > MAX_ID) {
    throw new ToolError(
      `Error: financial_institution_id must be a numeric id from list_financial_institutions (at most ${MAX_ID}), got ${shown}. ${ADVICE}`,
    );
  }
  // Read as an id, Bank Number 003 would list another bank's branches.
  if (/^0\d/.test(text)) throw new ToolError(`Error: ${shown} looks like a Bank Number, not an Id. ${ADVICE}`);
  return text;
}
