import { counted, defineTool, fitPage, paragraphs, quote, READS, sentences, ToolError } from "@fintech-mcp/mcp-core";
import {
  checkPeriod,
  nextStepAfter,
  partContinuation,
  partIncomplete,
  readContinuation,
} from "@fintech-mcp/mcp-core/period";
import { encodePosition } from "@fintech-mcp/pagination";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { hasDetail, positionOf, searchable } from "../history/kept-instruction.ts";
import { choiceText, type NamedPayee } from "../payees/find-payee.ts";
import { awaitingText, awaitingTotal } from "../reports/awaiting-total.ts";
import { type Findings, findPayments, type Match } from "../reports/find-payments.ts";
import { found, foundTable, present } from "../reports/found-payment.ts";
import { STATUSES } from "../reports/payment-criteria.ts";
import { ownersIn, SCOPE_HINT } from "../reports/scope.ts";
import { calendarDate, cappedText, scopeParameters } from "./parameters.ts";

const searchText = cappedText()
  .refine((text) => searchable(text) !== "", "must hold a letter or a digit")
  .optional();

const output = z.object({
  payments: z.array(found),
  complete: z.boolean().describe("False means that there may be further matches"),
  incomplete: partIncomplete.optional(),
  awaitingTotal: awaitingTotal.optional().describe("For status awaiting_approval: all matches, listed or not"),
  notes: z.array(z.string()),
});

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
  output,
  async run({ corporate_reference, account_reference, limit, continuation, ...criteria }, context: SokinContext) {
    checkPeriod(criteria);
    const { owners, note } = await ownersIn(context, { corporate_reference, account_reference });
    const query = [...owners, criteria];
    const after = readContinuation(continuation, query)?.anchor ?? "";
    const findings = await findPayments(context, owners, { criteria, after, limit }).finally(() => {
      if (context.signal().aborted) throw new ToolError("The call was cancelled.");
    });
    const { matches, payees, stop } = findings;
    if (criteria.payee && payees?.ids.size === 0 && payees.undecided === 0 && !stop) {
      return noSuchPayee(criteria.payee, payees.suggestions);
    }
    const render = (shown: Match[]): Result => {
      const last = shown.length < matches.length ? shown.at(-1) : undefined;
      const moreAfter = last ? positionOf(last.row) : findings.moreAfter;
      return resultOf({ ...findings, matches: shown, moreAfter }, after, query, note);
    };
    return fitPage(matches, render, { jsonBlock: false }).result;
  },
});

type Result = { text: string; data: z.output<typeof output> };

function resultOf(findings: Findings, after: string, query: unknown, coverage: string | undefined): Result {
  const { matches, payees, stop, awaiting } = findings;
  const payments = matches.map(present);
  const incomplete = whatIsLeft(findings, after, query);
  const undecided = payees?.undecided ?? 0;
  const complete = !incomplete && undecided === 0;
  const notes = [
    coverage,
    after !== "" && "This leaves out what the earlier calls found.",
    stop && !findings.isFinal && payments.length > 0 && "The next call gives these matches again, with any others.",
    undecided > 0 && `Payments to ${counted(undecided, "other payee")} may match: their names could not be read.`,
    matches.some(({ row, payeeName }) => !hasDetail(row) || (row.beneficiaryReference && !payeeName)) &&
      "Sokin did not give every match's details, so a blank payee or reference means unknown. get_instruction has them.",
    payments.length === 0 && "A request that is still processing, or whose outcome is unknown, would not appear here.",
    payments.length === 0 && "For money received, fees and other ledger entries, use search_transactions.",
  ].filter((note) => typeof note === "string");

  const count = counted(payments.length, after ? "further matching payment" : "matching payment");
  const text = paragraphs(
    complete ? `Found ${count}; the search is complete.` : `INCOMPLETE: found ${count} so far, and there may be more.`,
    awaiting && awaitingText(awaiting),
    payments.length > 0 && foundTable(payments),
    incomplete?.nextStep,
    notes.join(" "),
  );
  return { text, data: { payments, complete, incomplete, awaitingTotal: awaiting, notes } };
}

const UNPROVABLE =
  "Sokin does not say how many payments there are, and one call cannot read them all, so no search can show that none is missing. Check in the Sokin portal.";

type Incomplete = z.output<typeof partIncomplete>;

/** History that is still unread can hold a match anywhere in the order, so that part is given again from its start. */
function whatIsLeft(findings: Findings, after: string, query: unknown): Incomplete | undefined {
  const { stop, isFinal, moreAfter } = findings;
  if (isFinal) {
    const more = whatIsLeft({ ...findings, stop: undefined, isFinal: false }, after, query);
    return { ...more, nextStep: sentences(UNPROVABLE, more?.nextStep) };
  }
  const anchor = stop ? after : moreAfter;
  if (anchor === undefined) return undefined;
  const continuation = encodePosition({ page: null, skip: 0, anchor, passed: 0, leastTotal: null }, query);
  const nextStep = stop
    ? nextStepAfter({ ...stop, continuation })
    : `There are more matches than the limit. For the rest, call this tool again with the same arguments and continuation="${continuation}".`;
  return { nextStep, continuation };
}

function noSuchPayee(name: string, suggestions: NamedPayee[]): Result {
  const nextStep =
    suggestions.length > 0
      ? `Ask the user whether they mean ${choiceText(suggestions)}, and search again with that id.`
      : "Check the name with list_beneficiaries, or search by reference or amount.";
  const finding = `No payee has the name ${quote(name, 60)}, so no payments were searched. This does not show that nothing was paid.`;
  return {
    text: paragraphs(finding, nextStep),
    data: { payments: [], complete: false, incomplete: { nextStep }, notes: [finding] },
  };
}
