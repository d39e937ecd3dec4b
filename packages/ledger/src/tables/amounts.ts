import { currencyExponent } from "@fintech-mcp/money";

export type DecimalMark = "." | ",";

export type WrittenAmount =
  | {
      /** A plain decimal, never rounded. It is negative for a minus sign or brackets. */
      decimal: string;
      /** What stood beside the digits: a currency, or anything else, such as `CR`. You must judge them. */
      marks: string[];
      problem?: undefined;
    }
  | { problem: "two_ways"; readings: [thousands: string, fraction: string]; marks: string[] }
  | { problem: "blank" | "not_a_number" };

/** What stands before the digits, the digits with their separators, and what stands after. */
const PARTS = /^([^\d.,]*)([\d.,](?:[\d.,'’ ]*\d)?)(\D*)$/;
/** `1,250` is a thousand and more in Britain, and a little over one in Germany. `1000,000` may be a hasty million. */
const EITHER_WAY = /^[1-9]\d*([.,])\d{3}$/;
/** In threes, or in twos and a last three as in India, by one separator that is not also the decimal mark. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])(?:(?:\d{3}\2)*|(?:\d{2}\2)+)\d{3})(?:(?!\2)([.,])(\d+))?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:([.,])(\d+))?$/;
/** Whoever puts one of these first writes a decimal point. */
const POINT_SYMBOL = /[£$¥₹]/;
const MAX_LENGTH = 40;
/** As many as any currency has. */
const MAX_PLACES = 18;

function partsOf(cell: string): { before: string; digits: string; after: string } {
  // NFKC would also turn a footnote mark such as ¹ into a digit.
  const text = cell.length > MAX_LENGTH ? "" : cell.replace(/\s+/g, " ").replace(/^'/, "");
  const [, before = "", digits = "", after = ""] = PARTS.exec(text.replace(/(\d)[.,][-–]{1,2}(?=$| )/, "$1")) ?? [];
  return { before, digits, after };
}

function markShownBy(cell: string): DecimalMark | undefined {
  const { before, digits } = partsOf(cell);
  if (EITHER_WAY.test(digits)) return POINT_SYMBOL.test(before) && /^\d{1,3},/.test(digits) ? "." : undefined;
  const [, , group, mark] = GROUPED.exec(digits) ?? [];
  const shown = mark ?? { ",": ".", ".": "," }[group ?? ""] ?? UNGROUPED.exec(digits)?.[2];
  return shown as DecimalMark | undefined;
}

/** The decimal mark that these cells show, if any does and none disagrees. */
export function decimalMarkOf(cells: Iterable<string>): DecimalMark | undefined {
  const marks = new Set<DecimalMark | undefined>();
  for (const cell of cells) marks.add(markShownBy(cell));
  marks.delete(undefined);
  return marks.size === 1 ? [...marks][0] : undefined;
}

/**
 * An amount as a person or a spreadsheet writes it. `mark` is its column's, from `decimalMarkOf`, and settles `1,250`
 * as thousands. Three decimals are believed only of a `currency` that has them.
 * @example readAmount("(1.250 €)", ",") // { decimal: "-1250", marks: ["€"] }
 */
export function readAmount(cell: string, mark?: DecimalMark, currency = ""): WrittenAmount {
  if (cell === "") return { problem: "blank" };
  const { before, digits, after } = partsOf(cell);
  const sign = /[-−–(]/.test(before + after) ? "-" : "";
  const marks = [before, after].map((each) => each.replace(/[-−–+()]/g, "").trim()).filter(Boolean);
  const places = currencyExponent(currency) ?? 2;
  const [, grouped, , , groupedFraction] = GROUPED.exec(digits) ?? [];
  const separator = EITHER_WAY.exec(digits)?.[1];
  if (separator) {
    const settled = (places < 3 ? markShownBy(cell) : undefined) ?? mark;
    const [thousands, fraction] = [sign + digits.replace(separator, ""), sign + digits.replace(",", ".")];
    if (grouped && (settled ? settled !== separator : places === 0)) return { decimal: thousands, marks };
    if (settled === separator && places >= 3) return { decimal: fraction, marks };
    return { problem: "two_ways", readings: [thousands, fraction.replace(/0$/, "")], marks };
  }
  const [, whole = grouped, , fraction = groupedFraction] = UNGROUPED.exec(digits) ?? [];
  if (whole === undefined || (fraction?.length ?? 0) > MAX_PLACES) return { problem: "not_a_number" };
  const decimals = fraction ? `.${fraction.replace(/(?<=\d\d)0+$/, "")}` : "";
  return { decimal: `${sign}${whole.replace(/\D/g, "") || "0"}${decimals}`, marks };
}

const symbols = new Map<string, string[]>();

function symbolsOf(currency: string): string[] {
  // Intl takes only three-letter codes, and a stablecoin has no symbol.
  if (!/^[A-Z]{3}$/.test(currency)) return [];
  const symbolAs = (currencyDisplay: "symbol" | "narrowSymbol" | "name"): string =>
    new Intl.NumberFormat("en-GB", { style: "currency", currency, currencyDisplay, maximumFractionDigits: 0 })
      .formatToParts(1)
      .find(({ type }) => type === "currency")
      ?.value.toUpperCase() ?? currency;
  const known = symbols.get(currency) ?? [symbolAs("symbol"), symbolAs("narrowSymbol"), symbolAs("name")];
  symbols.set(currency, known);
  return known;
}

/** Whether `mark` is that currency's code, or a symbol or English name that it goes by. */
export function namesCurrency(mark: string, currency: string): boolean {
  const written = mark.normalize("NFKC").trim().toUpperCase();
  return written === currency || symbolsOf(currency).includes(written);
}

/** Whether `mark` is some currency's code or symbol. */
export function isCurrencyMark(mark: string): boolean {
  return /^[A-Z]{0,2}\p{Sc}$/u.test(mark) || currencyExponent(mark.toUpperCase()) !== undefined;
}
