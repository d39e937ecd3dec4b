import { type Cell, counted, defineTool, inline, paragraphs, READS, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import * as instructions from "../provider/instructions.ts";
import { structured } from "../provider/response-mode.ts";
import { hasFailed } from "../provider/statuses.ts";
import { amountText } from "../wording/figures.ts";
import { fittedPage, headedTable, pageNote } from "../wording/fitted-lists.ts";
import { cappedText, pageParameters } from "./parameters.ts";

const COLUMNS = ["Reference", "Account", "Type", "Amount", "Currency", "Status", "Created"];
const DEFAULT_LIMIT = 20;
const FAILED_NOTE = "Failed also covers instructions that were rejected at approval; get_instruction tells which.";

/** Published as text, since a client that must send a boolean could never ask for both kinds. */
const completion = z
  .preprocess(
    (value) => (typeof value === "string" || typeof value === "boolean" ? `${value}`.toLowerCase() : value),
    z.enum(["true", "false"]),
  )
  .optional()
  .describe("true: finished only; false: in progress only");

export const listInstructions = defineTool({
  name: "list_instructions",
  title: "List Instructions",
  description:
    "Lists one page of the payments and conversions of a corporate or an account (20 by default). Requests that are still processing or were rejected do not appear, so absence does not prove that nothing was submitted.",
  annotations: READS,
  referenceHint:
    "Check corporate_reference against list_corporates, or cca_reference against list_accounts, and retry.",
  input: {
    corporate_reference: cappedText().optional().describe("From list_corporates. Give this or cca_reference"),
    cca_reference: cappedText().optional().describe("One account, from list_accounts"),
    completed: completion,
    ...pageParameters,
  },
  output: instructions.instructionPage,
  async run({ completed, limit = DEFAULT_LIMIT, next_token, ...args }, context: SokinContext) {
    const owner = ownerOf(args.corporate_reference, args.cca_reference);
    const query = { ...owner, completed: completed && completed === "true", nextToken: next_token };
    const read = (limit: number | undefined): ReturnType<typeof instructions.listInstructions> =>
      instructions.listInstructions(context, { ...query, limit });
    return fittedPage(limit, read, (page) => {
      const { data } = page;
      const label =
        "ccaReference" in owner ? owner.ccaReference : (data[0]?.corporateReference ?? owner.corporateReference);
      const text = paragraphs(
        headedTable(`${counted(data.length, "instruction")} for ${inline(label)}`, COLUMNS, data.map(row)),
        completed && `Only ${query.completed ? "finished instructions" : "instructions in progress"} were asked for.`,
        data.some(hasFailed) && FAILED_NOTE,
        pageNote(data.length, page.pagination),
      );
      return { text, data: structured(context, page) };
    });
  },
});

function ownerOf(corporateReference?: string, ccaReference?: string): instructions.InstructionOwner {
  if (corporateReference && ccaReference) {
    throw new ToolError("Error: Provide only one of corporate_reference or cca_reference, not both.");
  }
  if (corporateReference) return { corporateReference };
  if (ccaReference) return { ccaReference };
  throw new ToolError("Error: You must provide either corporate_reference or cca_reference.");
}

function row(each: instructions.InstructionSummary): Cell[] {
  const { instructionReference, ccaReference, instructionType, amount, currency, displayStatus, createdAt } = each;
  return [
    instructionReference,
    ccaReference,
    instructionType,
    amountText(amount, currency),
    currency,
    displayStatus,
    createdAt,
  ];
}
