import type { Books } from "@fintech-mcp/ledger";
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
  scope?: string;
  referenceHint?: string;
  /** The parameters that choose exactly one account, and those that choose one or all. */
  accounts: Record<"one" | "any", z.ZodRawShape>;
  /** Reads the accounts that those parameters choose, or refuses with a `ToolError`. */
  open(args: Record<string, unknown>, context: Context, which: "one" | "any"): Promise<Books>;
  /** Gives a tool whatever else the server's own tools have, such as an envelope round each result. */
  restyle?(tool: Tool<Context>): Tool<Context>;
}

/** What a shared tool is given for one call. */
export interface OpenBooks {
  books: Books;
  /** Ends within a host's patience, counted from the start of the call. */
  longWalk: LongWalk;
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
 *     async run(period, { books, longWalk }) {
 *       const count = (await readAccount(books, period, { longWalk, maxEntries: 100_000 })).entries.length;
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
  const { prefix = "", scope, referenceHint, restyle = (tool) => tool } = style;
  const tool = defineTool({
    name: prefix + definition.name,
    title: definition.title,
    description: definition.description,
    annotations: READS,
    toolset: "plus",
    isLarge: definition.isLarge,
    scope,
    referenceHint,
    input: { ...style.accounts[definition.accounts], ...definition.input } as z.ZodRawShape,
    output: definition.output as z.ZodObject,
    async run(args, context: Context) {
      checkPeriod(args);
      const longWalk = longWalker(context.call);
      const books = forgiving(await style.open(args, context, definition.accounts).catch(explain));
      return definition.run(args as z.output<z.ZodObject<Shape>>, { books, longWalk }, context).catch(explain);
    },
  });
  return restyle(tool);
}
