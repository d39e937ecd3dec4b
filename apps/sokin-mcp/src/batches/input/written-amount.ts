import { quote, ToolError } from "@fintech-mcp/mcp-core";

/** What stands before the digits, the digits with their separators, and what stands after. */
const PARTS = /^([^\d.,]*)([\d.,](?:[\d.,'’ ]*\d)?)(\D*)$/;
/** `1,250` is a thousand and more in Britain, and a little over one in Germany. `1000,000` may be a hasty million. */
const EITHER_WAY = /^[1-9]\d*[.,]\d{3}$/;
/** In threes, or in twos and a last three as in India, by one separator that is not also the decimal mark. */
const GROUPED = /^([1-9]\d{0,2}([.,'’ ])(?:(?:\d{3}\2)*|(?:\d{2}\2)+)\d{3})(?:(?!\2)[.,](\d{1,2})0*)?$/;
const UNGROUPED = /^(?=.*\d)(\d*)(?:[.,](\d{1,2})0*)?$/;
const MAX_LENGTH = 40;

/** Whether `mark` is that currency's code, or a symbol that it goes by. */
export function namesCurrency(mark: string, currency: string): boolean {
  const written = mark.normalize("NFKC").trim().toUpperCase();
  return written === currency || symbolsOf(currency).includes(written);
}

const symbols = new Map<string, string[]>();

function symbolsOf(currency: string): string[] {
  // Intl takes only three-letter codes, and a stablecoin has no symbol.
  if (!/^[A-Z]{3}$/.test(currency)) return [];
  const symbolIn = (locale: string, currencyDisplay: "symbol" | "narrowSymbol"): string =>
    new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay })
      .formatToParts(1)
      .find(({ type }) => type === "currency")
      ?.value.toUpperCase() ?? currency;
  const known = symbols.get(currency) ?? [symbolIn("en-GB", "symbol"), symbolIn("en-GB", "narrowSymbol")];
  symbols.set(currency, known);
  return known;
}

/** An amount as a spreadsheet shows it, as a plain decimal. It is never rounded, and refused if it reads two ways. */
export function readWrittenAmount(written: string, currency: string): string {
  const refusal = (why: string): ToolError => new ToolError(`The amount ${quote(written, MAX_LENGTH)} ${why}`);
  if (written === "") throw new ToolError("The amount is missing. Fill it in, or remove the line.");
  // NFKC would also turn a footnote mark such as ¹ into a digit.
  const text = written.length > MAX_LENGTH ? "" : written.replace(/\s+/g, " ");
  const [, before = "", digits = "", after = ""] = PARTS.exec(text) ?? [];
  if (/[-−(]/.test(before + after)) throw refusal("has a minus sign or brackets. A batch pays only positive amounts.");
  const foreign = [before, after].find((mark) => mark.trim() !== "" && !namesCurrency(mark, currency));
  if (foreign) throw refusal(`is not an amount in ${currency}, the account's currency. Write it like 1250.50.`);
  if (EITHER_WAY.test(digits)) {
    const [thousands, fraction] = [digits.replace(/\D/, ""), digits.replace(",", ".").replace(/0$/, "")];
    throw refusal(`could mean ${thousands} or ${fraction}. Write it with two decimal places, like ${thousands}.00.`);
  }
  const [, grouped, , groupedCents] = GROUPED.exec(digits) ?? [];
  const [, whole = grouped, cents = groupedCents] = UNGROUPED.exec(digits) ?? [];
  if (whole === undefined) throw refusal("is not a number with at most two decimal places. Write it like 1250.50.");
  return `${whole.replace(/\D/g, "") || "0"}${cents ? `.${cents}` : ""}`;
}
