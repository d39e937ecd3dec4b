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
 * first row is always kept, so that paging moves on. `render` may be called several times, and must include the cursor for what it is given.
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
  if (rows.length <= 1) return rows.slice();
  const trial = (count: number): Trial => ({ count, fill: fillOf(render(rows.slice(0, count)), options) });
  let [earlier, latest] = [{ count: 0, fill: 0 }, trial(rows.length)];
  if (latest.fill <= 1) return rows.slice();
  let [kept, tooMany] = [1, rows.length];
  for (let tries = 0; tooMany - kept > 1; tries++) {
    const guess = tries < MAX_GUESSES && latest.fill !== earlier.fill ? aim(earlier, latest) : (kept + tooMany) / 2;
    [earlier, latest] = [latest, trial(Math.min(Math.max(Math.floor(guess), kept + 1), tooMany - 1))];
    if (latest.fill > 1) tooMany = latest.count;
    else kept = latest.count;
    if (latest.fill <= 1 && latest.fill > FULL_ENOUGH) break;
  }
  return rows.slice(0, kept);
}

type Trial = { count: number; fill: number };

/** The count at which the line through two trials is safely full enough. */
function aim(one: Trial, other: Trial): number {
  return other.count + (((1 + FULL_ENOUGH) / 2 - other.fill) * (other.count - one.count)) / (other.fill - one.fill);
}

/** Whether a result stays under 20,000 tokens as a host receives it. */
export function withinBudget(result: ToolResult<unknown>, options: BudgetOptions): boolean {
  return fillOf(result, options) <= 1;
}

/** The share of the budget that a result takes. A short one is counted in bytes, since no token is shorter. */
function fillOf({ text, data, links }: ToolResult<unknown>, { jsonBlock = true }: BudgetOptions): number {
  const shown = links ? text + JSON.stringify(links) : text;
  const json = JSON.stringify(data) ?? "";
  const escapes = jsonBlock ? (inertJson(json).length - json.length) * TOKENS_PER_ESCAPE_CHARACTER : 0;
  const fillBy = (measure: (text: string) => number): number =>
    (measure(shown) + measure(json) * (jsonBlock ? 2 : 1) + escapes) / BUDGET;
  const atMost = fillBy(Buffer.byteLength);
  return atMost <= FULL_ENOUGH ? atMost : fillBy(estimateTokens);
}
