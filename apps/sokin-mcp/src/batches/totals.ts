import { counted } from "@fintech-mcp/mcp-core";
import { compare, type Money, readMoney, subtract, sum, toDecimal } from "@fintech-mcp/money";
import { groupedMoney, moneyText } from "../wording/figures.ts";
import type { Batch, Row } from "./batch-record.ts";
import type { Totals } from "./batch-schema.ts";

function add(amounts: string[], currency: string): Money {
  return sum(
    amounts.map((each) => readMoney(each, currency)),
    currency,
  );
}

export function totalsOf(rows: Row[], currency: string): Totals {
  const amounts = rows.map(({ fields }) => fields.amount);
  const debits = rows.flatMap(({ review }) => review?.debit ?? []);
  const [amount, debit] = [add(amounts, currency), debits.length === rows.length && add(debits, currency)];
  return {
    count: rows.length,
    amount: toDecimal(amount),
    fees: debit ? toDecimal(subtract(debit, amount)) : null,
    debit: debit ? toDecimal(debit) : null,
  };
}

/** Of the rows that an approval covers. */
export function reviewedTotals({ rows, currency }: Batch): Totals {
  const payable = rows.filter(({ review }) => review?.key);
  return totalsOf(payable, currency);
}

export function totalsText({ count, amount, fees, debit }: Totals, currency: string): string {
  const charges =
    fees === null || debit === null
      ? "plus fees that Sokin did not state"
      : `plus ${moneyText(fees, currency)} in fees, a total debit of ${moneyText(debit, currency)}`;
  return `${counted(count, "payment")} of ${moneyText(amount, currency)} in all, ${charges}`;
}

/** Why the balance cannot cover these rows. An unknown balance is no shortfall, and an unknown fee counts as none. */
export function shortfallText(
  rows: Row[],
  currency: string,
  available: string | null,
  otherAmounts: string[] = [],
): string | undefined {
  const debits = [...rows.map(({ review, fields }) => review?.debit ?? fields.amount), ...otherAmounts];
  const needed = add(debits, currency);
  if (available === null || debits.length === 0 || compare(needed, readMoney(available, currency)) <= 0)
    return undefined;
  const short = toDecimal(subtract(needed, readMoney(available, currency)));
  return `Paying ${counted(debits.length, "row")} takes at least ${groupedMoney(toDecimal(needed), currency)}, ${groupedMoney(short, currency)} more than the available balance of ${groupedMoney(available, currency)}.`;
}
