import { groupsOf } from "../index-by.ts";
import type { Row } from "../tables/index.ts";
import { addDecimals, cellOf, type FileEntry } from "./entries.ts";
import type { Layout } from "./layout.ts";

export interface Bill extends FileEntry {
  /** Its further lines, when it has several. */
  moreLines: number[];
}

/**
 * Makes the lines of one bill one entry. Lines are of one bill when they share payee and reference and the file
 * itemises them. Without that they stay apart, for the caller to treat as the repeats that they may be.
 */
export function joinBills(entries: Map<FileEntry, Row>, layout: Layout): Bill[] {
  const [amountColumn] = layout.all("amount");
  const meanings = layout.columns.filter(({ cells }) => cells.length > 0).map(({ meaning }) => meaning);
  const itemColumns = layout.columns.filter(
    ({ meaning, role }) => meaning === "line_amount" || (meaning === "memo" && role !== "reference"),
  );
  const hasLineAmounts = layout.columns.some(
    ({ meaning, role, cells }) => meaning === "line_amount" && role !== "amount" && cells.length > 0,
  );
  const isPerBill = amountColumn?.meaning === "due" || (amountColumn?.meaning === "total" && hasLineAmounts);
  const isPerLine = amountColumn?.meaning === "line_amount";
  // A plain reference, such as a month, may be shared by payments that are not one bill.
  const namesBills = meanings.includes("invoice_number") || meanings.includes("number") || hasLineAmounts || isPerLine;

  const groups = groupsOf(entries.keys(), (entry) => {
    const invoices = layout.columns.flatMap((column) =>
      column.meaning === "invoice_number" ? cellOf(entries.get(entry) as Row, column) : [],
    );
    return entry.reference && namesBills
      ? JSON.stringify([entry.payees, entry.reference, invoices, [...new Set(entry.currencies)]])
      : entry;
  });

  return groups.flatMap((lines): Bill[] => {
    const [first, ...rest] = lines as [FileEntry, ...FileEntry[]];
    const items = new Set(
      lines.map((line) => itemColumns.map((column) => cellOf(entries.get(line) as Row, column)).join("\n")),
    );
    const isItemised = items.size === lines.length || (isPerBill && hasLineAmounts);
    if (rest.length === 0 || !isItemised) return lines.map((line) => ({ ...line, moreLines: [] }));

    const amounts = lines.flatMap(({ amount }) => amount ?? []);
    const isRepeated = new Set(amounts.map((amount) => addDecimals([amount]))).size === 1;
    const problems = lines.flatMap((line) => line.problems);
    const others = `line ${rest
      .slice(0, 5)
      .map(({ line }) => line)
      .join(", ")}`;
    if (isPerBill ? !isRepeated : isRepeated && !isPerLine) {
      problems.push(
        `It is one bill with ${others}, and the amounts may be the bill's or each line's. Give the bill one line, with what is due.`,
      );
    }
    const banks = lines.flatMap(({ bank }) => bank ?? []);
    if (new Set(banks.map((bank) => JSON.stringify(bank))).size > 1) {
      problems.push(`It is one bill with ${others}, and their bank details differ. Check them with the payee.`);
    }
    return [
      {
        ...first,
        amount: amounts.length < lines.length ? undefined : isPerBill ? first.amount : addDecimals(amounts),
        bank: banks[0],
        leftOut: lines.find(({ leftOut }) => leftOut)?.leftOut,
        isInQuestion: lines.some(({ isInQuestion }) => isInQuestion),
        problems: [...new Set(problems)],
        moreLines: rest.map(({ line }) => line),
      },
    ];
  });
}
