import { counted, defineTool, paragraphs, READS } from "@fintech-mcp/mcp-core";
import { checkPeriod, longWalker, partContinuation, partIncomplete } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { findPayments } from "../reports/find-payments.ts";
import { found, foundTable, present } from "../reports/found-payment.ts";
import { STATUSES, searchable } from "../reports/payment-criteria.ts";
import { resolveOwner, SCOPE_HINT } from "../reports/scope.ts";
import { calendarDate, cappedText, scopeParameters } from "./parameters.ts";

const searchText = cappedText()
  .refine((text) => searchable(text) !== "", "must hold a letter or a digit")
  .optional();

export const searchPayments = defineTool({
  name: "search_payments",
  title: "Search Payments",
  toolset: "plus",
  description:
    "Finds payments and conversions that meet every filter given. Use it for 'have we paid this invoice?' and 'what is waiting for approval?'. Dates make it faster. Check complete before saying that there is none.",
  annotations: READS,
  referenceHint: SCOPE_HINT,
  input: {
    ...scopeParameters,
    payee: searchText.describe("A payee's reference, or part of the name"),
    reference: searchText.describe("Part of the reference shown to the recipient, such as an invoice number"),
    amount: z
      .string()
      .trim()
      .refine((text) => /^\d{1,18}(\.\d{1,2})?$/.test(text), "must be a plain decimal such as 1250.50")
      .optional()
      .describe("As ordered, or on either side of a conversion"),
    from: calendarDate("Created on or after, YYYY-MM-DD").optional(),
    to: calendarDate("Created on or before, YYYY-MM-DD").optional(),
    status: z.enum(STATUSES).optional().describe("Only this status"),
    limit: z.int().min(1).max(50).default(20).describe("Most matches to return"),
    continuation: partContinuation,
  },
  output: z.object({
    payments: z.array(found),
    complete: z.boolean().describe("False means that there may be further matches"),
    incomplete: partIncomplete.optional(),
    notes: z.array(z.string()),
  }),
  async run({ corporate_reference, account_reference, limit, continuation, ...criteria }, context: SokinContext) {
    checkPeriod(criteria);
    const part = { longWalk: longWalker(context, Date.now()), limit, continuation };
    const owner = await resolveOwner(context, corporate_reference, account_reference);
    const { undecided, incomplete, matches } = await findPayments(context, owner, criteria, part);
    const payments = matches.map(present);
    const complete = !incomplete && undecided === 0;
    const notes = [
      continuation && "This leaves out what the earlier calls found.",
      undecided > 0 && `${counted(undecided, "other payment")} may match: their payees' names could not be read.`,
      matches.some(({ lacksDetail }) => lacksDetail) &&
        "Sokin did not give every match's details, so a blank payee or reference means unknown. get_instruction has them.",
      payments.length === 0 &&
        "A request that is still processing, or whose outcome is unknown, would not appear here.",
    ].filter((note) => typeof note === "string");

    const count = counted(payments.length, continuation ? "further matching payment" : "matching payment");
    const text = paragraphs(
      complete
        ? `Found ${count}; the search is complete.`
        : `INCOMPLETE: found ${count} so far, and there may be more.`,
      payments.length > 0 && foundTable(payments),
      incomplete?.nextStep,
      notes.join(" "),
    );
    return { text, data: { payments, complete, incomplete, notes } };
  },
});
