import type { ToolResult } from "./define-tool.ts";
import { estimateTokens } from "./token-estimate.ts";
import { inertJson } from "./untrusted-text.ts";

/** Hosts cut a result at about 25,000 tokens, and what they cut is lost without a word. */
export const MAX_RESULT_TOKENS = 20_000;
/** Leaves room for the pipeline's notices, the message around the result, and an estimate that is too low. */
const BUDGET = MAX_RESULT_TOKENS * 0.95;
/** A page that fills this much of the budget is as good as the longest. */
const FULL_ENOUGH = 0.97;
/** Guesses assume rows of like size. After this many, the search halves what is left. */
const MAX_GUESSES = 3;
/** An escape adds five characters, and costs at most six tokens. */
const TOKENS_PER_ESCAPE_CHARACTER = 6 / 5;

export interface BudgetOptions {
  /** Whether the app's dialect repeats `data` in a JSON text block. Default: true, which is safe for any dialect. */
  jsonBlock?: boolean;
}

/**
 * All of `rows` if their result stays under 20,000 tokens as a host receives it, or else a prefix that comes close. A
 * first row is always kept, so that paging moves on. `render` may be called several times, and must include the cursor
 * for what it is given.
 *
 * @example
 * return fitPage(cards, (shown) => cardsResult(shown, cursorAfter(shown.length))).result;
 */
export function fitPage<Row, Result extends ToolResult<unknown>>(
  all: readonly Row[],
  render: (rows: Row[]) => Result,
  options: BudgetOptions = {},
): { rows: Row[]; result: Result } {
  const pageOf = (count: number): { rows: Row[]; result: Result } => {
    const rows = all.slice(0, count);
    return { rows, result: render(rows) };
  };
  const whole = pageOf(all.length);
  if (all.length <= 1) return whole;
  const fillOf = gauge(options);
  let [earlier, latest] = [
    { count: 0, fill: 0 },
    { count: all.length, fill: fillOf(whole.result) },
  ];
  if (latest.fill <= 1) return whole;

  let kept: typeof whole | undefined;
  for (let [fits, tooMany, tries] = [1, all.length, 0]; tooMany - fits > 1; tries++) {
    const guess = tries < MAX_GUESSES && latest.fill !== earlier.fill ? aim(earlier, latest) : (fits + tooMany) / 2;
    const count = Math.min(Math.max(Math.floor(guess), fits + 1), tooMany - 1);
    const page = pageOf(count);
    [earlier, latest] = [latest, { count, fill: fillOf(page.result) }];
    if (latest.fill > 1) tooMany = count;
    else if (latest.fill > FULL_ENOUGH) return page;
    else [fits, kept] = [count, page];
  }
  return kept ?? pageOf(1);
}

type Trial = { count: number; fill: number };

/** The count at which the line through two trials is safely full enough. */
function aim(one: Trial, other: Trial): number {
  return other.count + (((1 + FULL_ENOUGH) / 2 - other.fill) * (other.count - one.count)) / (other.fill - one.fill);
}

/** Whether a result stays under 20,000 tokens as a host receives it. */
export function withinBudget(result: ToolResult<unknown>, options: BudgetOptions): boolean {
  return gauge(options)(result) <= 1;
}

/**
 * Gives the share of the budget that a result takes. A short one is counted in bytes, since no token is shorter. Data
 * that is the last result's is not measured again.
 */
function gauge({ jsonBlock = true }: BudgetOptions): (result: ToolResult<unknown>) => number {
  const copies = jsonBlock ? 2 : 1;
  let last: { data: unknown; json: string; escapes: number; tokens?: number } | undefined;
  return ({ text, data, links }) => {
    if (!last || last.data !== data) {
      const json = JSON.stringify(data) ?? "";
      last = {
        data,
        json,
        escapes: jsonBlock ? (inertJson(json).length - json.length) * TOKENS_PER_ESCAPE_CHARACTER : 0,
      };
    }
    const shown = links ? text + JSON.stringify(links) : text;
    const atMost = (Buffer.byteLength(shown) + Buffer.byteLength(last.json) * copies + last.escapes) / BUDGET;
    if (atMost <= FULL_ENOUGH) return atMost;
    last.tokens ??= estimateTokens(last.json) * copies + last.escapes;
    return (estimateTokens(shown) + last.tokens) / BUDGET;
  };
}
