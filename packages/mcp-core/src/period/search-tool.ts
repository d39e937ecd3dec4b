import {
  BooksReader,
  EntrySearch,
  type Match,
  type SavedReader,
  type SavedSearch,
  searchWords,
} from "@fintech-mcp/ledger";
import { compare, readMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { Call } from "../tool/call.ts";
import type { Tool, ToolResult } from "../tool/define-tool.ts";
import { fitPage } from "../tool/result-budget.ts";
import { ArgumentError, ToolError } from "../tool/tool-error.ts";
import { quote, table } from "../tool/untrusted-text.ts";
import { counted, paragraphs, sentences } from "../tool/wording.ts";
import { type BooksStyle, defineBooksTool } from "./books-tool.ts";
import type { Continuations } from "./continuations.ts";
import { nextStepAfter, partContinuation, partIncomplete } from "./long-walk.ts";
import { periodInput } from "./period-input.ts";
import { flowsText, groupsText, headingOf } from "./period-text.ts";
import { periodOutput } from "./report.ts";

const words = z
  .string()
  .trim()
  .refine(
    (text) => text.length <= 200 && searchWords(text).length > 0,
    "must hold a letter or a digit, in at most 200 characters",
  )
  .optional();
const decimal = z
  .string()
  .trim()
  .refine((text) => /^\d{1,18}(\.\d{1,8})?$/.test(text), "must be an unsigned plain decimal such as 1250.50")
  .optional();
const optionalText = z.string().optional();

const output = z.object({
  complete: z.boolean().describe("False means that there may be further matches"),
  incomplete: partIncomplete.optional(),
  count: z.int().describe("Every match, listed or not"),
  ...periodOutput.pick({ totals: true, apart: true }).shape,
  ...periodOutput.pick({ groupBy: true, groups: true, others: true, ranked: true }).partial().shape,
  transactions: z.array(
    z.object({
      id: optionalText,
      date: z.string(),
      account: optionalText,
      amount: z.string().describe("Negative for money out"),
      currency: z.string(),
      kind: optionalText.describe("Absent for an ordinary settled payment"),
      counterparty: optionalText,
      description: optionalText,
      reference: optionalText,
    }),
  ),
  notes: z.array(z.string()),
});

type Found = z.output<typeof output>;

const COLUMNS = output.shape.transactions.element.keyof().options;
const FREE_TEXT = new Set(["counterparty", "description", "reference"]);

export function searchTransactions<Context extends { call: Call; continuations: Continuations }>(
  style: BooksStyle<Context>,
): Tool<Context> {
  return defineBooksTool(style, {
    name: "search_transactions",
    title: "Search transactions",
    description:
      "Finds money in or out that meets every filter, and totals all matches. Use it for 'who did we pay most?' and 'what has X paid us?'. Dates make it faster. Check complete.",
    accounts: "any",
    input: {
      text: words.describe("In the name, description or reference"),
      counterparty: words.describe("Part of the name"),
      direction: z.enum(["in", "out"]).optional().describe("Default: both. Totals are net of refunds"),
      amount: decimal.describe("Exact, unsigned"),
      min_amount: decimal.describe("At least"),
      max_amount: decimal.describe("At most"),
      from: periodInput.from.optional(),
      to: periodInput.to.optional(),
      group_by: periodInput.group_by.unwrap().optional().describe("Lists totals in place of matches"),
      limit: z.int().min(1).max(100).default(12).describe("Newest matches, or groups in each currency, to list"),
      continuation: partContinuation,
    },
    output,
    async run(args, { books, longWalk }, { call, continuations }) {
      const { text, counterparty, direction, amount, from, to, group_by: groupBy, limit } = args;
      if (books.textWithheld && (text || counterparty || groupBy === "counterparty")) {
        throw new ToolError(
          `Error: text and counterparty cannot be searched or grouped by. ${books.textWithheld} Search by amount or date.`,
        );
      }
      const criteria = {
        text,
        counterparty,
        direction,
        min: amount ?? args.min_amount,
        max: amount ?? args.max_amount,
        groupBy,
        groupAs: books.groupAs,
      };
      checkAmounts(args);
      const question = ["search", books.accounts.map(({ id }) => id), from, to, criteria, limit];
      const checkpoints = continuations<SavedReader & SavedSearch>(call.caller, question);
      const earlier = await checkpoints.load(args.continuation);
      const reader = new BooksReader(books, { from, to }, earlier);
      const search = new EntrySearch(criteria, groupBy ? 0 : limit, earlier);
      const end = await reader.readPeriod(longWalk, (entry) => search.add(entry));
      const stop = end && (await checkpoints.keep(end, () => ({ ...reader.save(), ...search.save() })));

      const { rowsInPeriod: count, totals, apart, groups: parties } = search.figures();
      const hasSeveralNames = !groupBy && new Set(parties.map(({ name }) => name)).size > 1;
      const similar = count === 0 ? search.similarNames().map((name) => quote(name)) : [];
      const nextStep =
        stop && sentences(nextStepAfter(stop), stop.continuation && "That result will include these matches.");
      const render = (transactions: Match[], groupLimit = 0): ToolResult<Found> => {
        const notes = [
          !groupBy &&
            transactions.length < count &&
            `The newest ${transactions.length} are listed. For others, raise limit or narrow the dates.`,
          counterparty && hasSeveralNames && "The totals cover more than one name: group_by counterparty shows each.",
          similar.length > 0 &&
            `These days have similar names: ${similar.join(", ")}. If the user meant one, search for it.`,
          counterparty &&
            count + similar.length === 0 &&
            "The name may be written otherwise, or have another legal form: try less of it.",
          books.textWithheld,
          ...(books.notes ?? []),
        ].filter((note) => typeof note === "string");
        const incomplete = nextStep ? { nextStep, continuation: stop.continuation } : undefined;
        const { groups, others, ranked } = search.figures(groupLimit);
        const grouped = groupBy && { groupBy, groups, others, ranked };
        const data = { complete: !stop, incomplete, count, totals, apart, ...grouped, transactions, notes };
        return { text: foundText(data), data };
      };
      if (!groupBy) return fitPage(search.matches(), render).result;
      const renderGroups = ({ length }: unknown[]): ToolResult<Found> => render([], length);
      return fitPage(Array.from({ length: limit }), renderGroups).result;
    },
  });
}

function checkAmounts({
  amount,
  min_amount,
  max_amount,
}: Partial<Record<"amount" | "min_amount" | "max_amount", string>>): void {
  if (amount && (min_amount || max_amount))
    throw new ArgumentError("amount", "Give amount, or min_amount and max_amount, but not both.");
  if (min_amount && max_amount && compare(readMoney(min_amount, "XXX"), readMoney(max_amount, "XXX")) > 0) {
    throw new ArgumentError("min_amount", "min_amount is above max_amount. Swap or correct them.");
  }
}

function foundText({
  incomplete,
  count,
  totals,
  apart,
  transactions,
  notes,
  groupBy,
  groups = [],
  others = [],
  ranked = true,
}: Found): string {
  const found = counted(count, "matching transaction");
  const shown = COLUMNS.filter((name) => transactions.some((match) => match[name]));
  const rows = transactions.map((match) =>
    shown.map((name) => (FREE_TEXT.has(name) ? { quote: match[name] } : match[name])),
  );
  return paragraphs(
    incomplete ? `INCOMPLETE: ${found} so far. ${incomplete.nextStep}` : `Found ${found}; the search is complete.`,
    ...flowsText(totals, apart),
    groupBy && totals.length > 0 && groupsText({ groupBy, groups, others, ranked, totals }),
    transactions.length > 0 && table(shown.map(headingOf), rows),
    notes.join(" "),
  );
}
