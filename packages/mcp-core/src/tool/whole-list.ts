import type { ToolResult } from "./define-tool.ts";
import { type BudgetOptions, fitPage, withinBudget } from "./result-budget.ts";
import { ArgumentError } from "./tool-error.ts";

const CURSOR_PREFIX = "after.";

interface ListOptions<Row> extends BudgetOptions {
  /** Differs from row to row. */
  keyOf(row: Row): string;
  /** The tool's cursor parameter, and what was given for it. */
  cursor: { name: string; value: string | undefined };
}

/**
 * Renders a list that the provider gives only whole, in parts if it is too long for one result. The provider promises
 * no order, so parts go by key: rows that move, come or go between two calls make no other row repeat or go missing.
 * A list that fits keeps the provider's order.
 */
export function fitList<Row, Result extends ToolResult<unknown>>(
  rows: readonly Row[],
  render: (rows: Row[], nextCursor: string | undefined) => Result,
  { keyOf, cursor, ...budget }: ListOptions<Row>,
): Result {
  const after = cursor.value ? readCursor(cursor.name, cursor.value) : undefined;
  if (after === undefined) {
    const whole = render(rows.slice(), undefined);
    if (withinBudget(whole, budget)) return whole;
  }
  const rest = rows
    .filter((row) => after === undefined || compare(keyOf(row), after) > 0)
    .sort((a, b) => compare(keyOf(a), keyOf(b)));
  const renderPart = (part: Row[]): Result =>
    render(part, part.length < rest.length ? writeCursor(keyOf(part.at(-1) as Row)) : undefined);
  return fitPage(rest, renderPart, budget).result;
}

/** Shorter keys first, which puts numbers in their order. */
const compare = (a: string, b: string): number => a.length - b.length || Number(a > b) - Number(a < b);

const writeCursor = (key: string): string => CURSOR_PREFIX + Buffer.from(key).toString("base64url");

function readCursor(name: string, cursor: string): string {
  const key = Buffer.from(cursor.slice(CURSOR_PREFIX.length), "base64url").toString();
  if (writeCursor(key) === cursor) return key;
  throw new ArgumentError(name, `${name} is not one that this tool gave. Leave it out to start again.`);
}
