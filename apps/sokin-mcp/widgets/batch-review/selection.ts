import { readMoney, subtract, sum, toDecimal } from "@fintech-mcp/money";
import { coversLine, type Totals } from "../../src/batches/batch-schema.ts";
import type { Batch } from "./batch.ts";

/** What a press of the button would send. */
export interface Selection {
  totals: Totals;
  /** The pending rows that stay out, because one of their holds is not ticked. */
  heldLines: number[];
}

export function selectionOf({ pending, rows, holds = [], currency }: Batch, ticked: string[]): Selection | undefined {
  if (!pending) return undefined;
  const passed = holds.filter(({ id }) => ticked.includes(id));
  const held = rows.filter(
    (row) => (row.holds ?? 0) > passed.filter(({ lines }) => coversLine(lines, row.line)).length,
  );
  const less = (total: string, parts: string[]): string => {
    const amounts = parts.map((part) => readMoney(part, currency));
    return toDecimal(subtract(readMoney(total, currency), sum(amounts, currency)));
  };
  const amount = less(
    pending.amount,
    held.map((row) => row.amount),
  );
  // The server gives no total debit unless it knows every row's.
  const debit =
    pending.debit &&
    less(
      pending.debit,
      held.flatMap((row) => row.debit ?? []),
    );
  return {
    totals: { count: pending.count - held.length, amount, debit, fees: debit && less(debit, [amount]) },
    heldLines: held.map(({ line }) => line),
  };
}
