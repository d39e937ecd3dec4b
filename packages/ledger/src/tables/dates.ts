import { wordsOf } from "./headings.ts";

export type DateOrder = "day_first" | "month_first";

/** How each month's name starts, in English, German, French, Spanish and Dutch. */
const MONTHS = [
  /^(jan|ene)/,
  /^(feb|fev)/,
  /^(mar|mrz|maa|mrt|maer)/,
  /^(apr|avr|abr)/,
  /^(may|mai|mei)/,
  /^(jun|juin)/,
  /^(jul|juil)/,
  /^(aug|aou|ago)/,
  /^sep/,
  /^(oct|okt)/,
  /^nov/,
  /^(dec|dez|dic)/,
];
const TIME = /[T\s,]+\d{1,2}:\d\d.*$/;
const YEAR_FIRST = /^(\d{4})([-/.]?)(\d{1,2})\2(\d{1,2})$/;
const YEAR_LAST = /^(\d{1,2})([-/.])(\d{1,2})\2(\d{4}|\d\d)$/;
const DAY_THEN_NAME = /^(?:[a-z]+ )?(\d{1,2})(?:st|nd|rd|th|er)? ?(?:de |of )?([a-z]{3,10}) ?(?:de )?(\d{4}|\d\d)$/;
const NAME_THEN_DAY = /^(?:[a-z]+ )?([a-z]{3,10}) (\d{1,2})(?:st|nd|rd|th)? (\d{4})$/;
const MAX_LENGTH = 50;

function dayOf(year = "", month: string | number = "", day = ""): string[] {
  const [y, m, d] = [Number(year.length === 2 ? `20${year}` : year), Number(month), Number(day)];
  const date = new Date(Date.UTC(y, m - 1, d));
  return y >= 1900 && y < 2200 && date.getUTCMonth() === m - 1 ? [date.toISOString().slice(0, 10)] : [];
}

const monthOf = (name = ""): number => MONTHS.findIndex((start) => start.test(name)) + 1;
const withoutTime = (cell: string): string => (cell.length > MAX_LENGTH ? "" : cell.replace(TIME, ""));

/**
 * Every day, as `YYYY-MM-DD`, that the cell may mean: none, one, or two (day first, then month first) when no `order`
 * is known. A time of day is dropped.
 * @example readDate("01/02/2026") // ["2026-02-01", "2026-01-02"]
 */
export function readDate(cell: string, order?: DateOrder): string[] {
  const text = withoutTime(cell);
  const iso = YEAR_FIRST.exec(text);
  if (iso) return iso[2] || text.length === 8 ? dayOf(iso[1], iso[3], iso[4]) : [];
  const [, first, separator, second, year] = YEAR_LAST.exec(text) ?? [];
  if (year) {
    const [dayFirst, monthFirst] = [dayOf(year, second, first), dayOf(year, first, second)];
    // Nobody who writes dots puts the month first.
    const settled = order ?? (separator === "." ? "day_first" : undefined);
    if (settled) return settled === "day_first" ? dayFirst : monthFirst;
    return [...new Set([...dayFirst, ...monthFirst])];
  }
  if (!/\d/.test(text)) return [];
  const words = wordsOf(text);
  const [named, american] = [DAY_THEN_NAME.exec(words), NAME_THEN_DAY.exec(words)];
  if (named) return dayOf(named[3], monthOf(named[2]), named[1]);
  return american ? dayOf(american[3], monthOf(american[1]), american[2]) : [];
}

/** The order that these cells show, if any does and none disagrees. */
export function dateOrderOf(cells: Iterable<string>): DateOrder | undefined {
  const orders = new Set<DateOrder>();
  for (const cell of cells) {
    const [, first, , second] = YEAR_LAST.exec(withoutTime(cell)) ?? [];
    if (Number(first) > 12) orders.add("day_first");
    if (Number(second) > 12) orders.add("month_first");
  }
  return orders.size === 1 ? [...orders][0] : undefined;
}
