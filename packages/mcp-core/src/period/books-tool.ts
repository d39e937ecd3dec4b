import { type AccountPeriod, type Books, type Period, readAccount } from "@fintech-mcp/ledger";
import type { LongWalk } from "@fintech-mcp/pagination";
import type { z } from "zod";
import type { Call } from "../tool/call.ts";
import { defineTool, READS, type Tool, type ToolResult } from "../tool/define-tool.ts";
import { longWalker } from "./long-walk.ts";
import { checkPeriod } from "./period-input.ts";
import { explain, forgiving } from "./provider-faults.ts";

/** How one server names, guards and wraps the tools that every server shares, and where it gets its books. */
export interface BooksStyle<Context> {
  /** Goes before each tool's name. */
  prefix?: string;
  /** Restyles a title that is written as a sentence. */
  title?(title: string): string;
  scope?: string;
  referenceHint?: string;
  /** The parameters that choose exactly one account, and those that choose one or all. */
  accounts: Record<"one" | "any", z.ZodRawShape>;
  /** Reads the accounts that those parameters choose, or refuses with a `ToolError`. */
  open(args: Record<string, unknown>, context: Context, which: "one" | "any"): Promise<Books>;
  /** For a server whose results all share an envelope. */
  envelope?: {
    output(schema: z.ZodObject): z.ZodObject;
    result(result: ToolResult<Record<string, unknown>>, context: Context): ToolResult<Record<string, unknown>>;
  };
}

/** What a shared tool is given for one call. */
export interface OpenBooks {
  books: Books;
  call: Call;
  /** Ends within a host's patience, counted from the start of the call. */
  longWalk: LongWalk;
  /** For a tool on one account: its booked entries, oldest first and with stable ids, and its balances. */
  readAccount(period: Period, maxEntries: number): Promise<AccountPeriod>;
}

/**
 * A read-only tool of the `plus` toolset that is written once, for any server's books.
 * @example
 * const countEntries = <Context extends { call: Call }>(style: BooksStyle<Context>) =>
 *   defineBooksTool(style, {
 *     name: "count_entries",
 *     title: "Count entries",
 *     description: "Counts an account's entries in a period.",
 *     accounts: "one",
 *     input: { from: periodInput.from, to: periodInput.to },
 *     output: z.object({ count: z.int() }),
 *     async run(period, { readAccount }) {
 *       const count = (await readAccount(period, 100_000)).entries.length;
 *       return { text: `${count} entries.`, data: { count } };
 *     },
 *   });
 */
export function defineBooksTool<
  Context extends { call: Call },
  Shape extends z.ZodRawShape,
  Output extends z.ZodObject,
>(
  style: BooksStyle<Context>,
  definition: Record<"name" | "title" | "description", string> & {
    accounts: "one" | "any";
    isLarge?: boolean;
    input: Shape;
    output: Output;
    run(args: z.output<z.ZodObject<Shape>>, open: OpenBooks, context: Context): Promise<ToolResult<z.output<Output>>>;
  },
): Tool<Context> {
  const { prefix = "", scope, referenceHint, envelope } = style;
  return defineTool({
    name: prefix + definition.name,
    title: style.title?.(definition.title) ?? definition.title,
    description: definition.description,
    annotations: READS,
    toolset: "plus",
    isLarge: definition.isLarge,
    scope,
    referenceHint,
    input: { ...style.accounts[definition.accounts], ...definition.input } as z.ZodRawShape,
    output: (envelope?.output(definition.output) ?? definition.output) as z.ZodObject,
    async run(args, context: Context) {
      checkPeriod(args);
      const { call } = context;
      const longWalk = longWalker(call);
      const books = forgiving(await style.open(args, context, definition.accounts).catch(explain));
      const open: OpenBooks = {
        books,
        call,
        longWalk,
        readAccount: (period, maxEntries) => readAccount(books, period, { longWalk, maxEntries }),
      };
      const result = await definition.run(args as z.output<z.ZodObject<Shape>>, open, context).catch(explain);
      return envelope?.result(result, context) ?? result;
    },
  });
}
