import type { ToolResult } from "./define-tool.ts";
import { estimateTokens, MOST_TOKENS_PER_UNIT } from "./token-estimate.ts";

/** Hosts cut a result at about 25,000 tokens, and what they cut is lost without a word. */
export const MAX_RESULT_TOKENS = 20_000;
/** Leaves room for the pipeline's notices, the message around the result, and an estimate that is too low. */
const BUDGET = MAX_RESULT_TOKENS * 0.95;
/** A JSON text block writes markup and invisible characters as `\uXXXX`, to keep them inert. */
const ESCAPED_IN_TEXT = /[<`\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|\]\(/gu;
const TOKENS_PER_ESCAPE = 6;

export interface BudgetOptions {
  /** Whether the app's dialect repeats `data` in a JSON text block. Default: true, which is safe for any dialect. */
  jsonBlock?: boolean;
}

/**
 * The longest prefix of `rows` whose result stays under 20,000 tokens as a host receives it. A first row is always
 * kept, so that paging moves on. `render` may be called several times, and must include the cursor for what it is given.
 *
 * @example
 * const render = (shown: Card[]) => cardsResult(shown, cursorAfter(shown.length));
 * return render(fitPage(cards, render));
 */
export function fitPage<Row>(
  rows: readonly Row[],
  render: (rows: Row[]) => ToolResult<unknown>,
  options: BudgetOptions = {},
): Row[] {
  const fits = (count: number): boolean => withinBudget(render(rows.slice(0, count)), options);
  if (rows.length <= 1 || fits(rows.length)) return rows.slice();
  let kept = 1;
  let tooMany = rows.length;
  while (tooMany - kept > 1) {
    const count = (kept + tooMany) >> 1;
    if (fits(count)) kept = count;
    else tooMany = count;
  }
  return rows.slice(0, kept);
}

/** Whether a result stays under 20,000 tokens as a host receives it. */
export function withinBudget({ text, data, links }: ToolResult<unknown>, { jsonBlock = true }: BudgetOptions): boolean {
  const shown = links ? text + JSON.stringify(links) : text;
  const json = JSON.stringify(data) ?? "";
  const copies = jsonBlock ? 2 : 1;
  const escapes = jsonBlock ? (json.match(ESCAPED_IN_TEXT)?.length ?? 0) : 0;
  const room = BUDGET - escapes * TOKENS_PER_ESCAPE;
  if ((shown.length + json.length * copies) * MOST_TOKENS_PER_UNIT <= room) return true;
  return estimateTokens(shown) + estimateTokens(json) * copies <= room;
}
