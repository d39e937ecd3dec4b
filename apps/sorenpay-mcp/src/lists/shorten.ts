import { fitPage, type ToolResult } from "@fintech-mcp/mcp-core";

const CUT = "…(cut)";
const CUT_NOTE = `To fit the result, a text or list that ends in ${CUT} was shortened. SorenPay has the rest.`;
/** The first still holds a UUID or a timestamp whole. */
const LENGTHS = [40, 120, 500, 2000, Infinity];

/** For what cannot be paged: renders `value` whole if it fits, and otherwise with its long text cut, and a note. */
export function shortenToFit<Value, Data>(
  value: Value,
  render: (value: Value, notes: string[]) => ToolResult<Data>,
): ToolResult<Data> {
  const atLongest = (lengths: number[]): ToolResult<Data> => {
    const length = Math.max(...lengths);
    return length === Infinity ? render(value, []) : render(shorten(value, length) as Value, [CUT_NOTE]);
  };
  return fitPage(LENGTHS, atLongest).result;
}

/** Amounts are never touched: a number stays as it is, and no decimal is as long as the shortest length. */
function shorten(value: unknown, length: number): unknown {
  if (typeof value === "string") {
    return value.length > length ? value.slice(0, length).replace(/\p{Cs}$/u, "") + CUT : value;
  }
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, shorten(field, length)]));
  }
  const most = typeof value[0] === "object" ? Infinity : length / 4;
  const items = value.slice(0, most).map((item) => shorten(item, length));
  return value.length > most ? [...items, CUT] : items;
}
