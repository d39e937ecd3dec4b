import { counted } from "@fintech-mcp/mcp-core";
import { readMoney, toDecimal, totalsByCurrency } from "@fintech-mcp/money";
import { z } from "zod";
import type { KeptInstruction } from "../history/kept-instruction.ts";
import { moneyText } from "../wording/figures.ts";

/** Bounds the rows that one search holds. A longer queue's total is not complete. */
export const MAX_TOTALLED = 10_000;

export const awaitingTotal = z.object({
  complete: z.boolean().describe("False means that more may be waiting"),
  byCurrency: z.array(z.object({ currency: z.string(), amount: z.string(), count: z.int() })),
});
export type AwaitingTotal = z.output<typeof awaitingTotal>;

/** In the paying accounts' currencies. `isProved` says that no other instruction can match. */
export function totalOf(rows: KeptInstruction[], isProved: boolean): AwaitingTotal {
  const byCurrency = rows.map(({ amount, sourceCurrency }) => ({ currency: sourceCurrency, amount, count: 1 }));
  return sumOf([{ complete: isProved && rows.length <= MAX_TOTALLED, byCurrency }]);
}

export function sumOf(
  parts: { complete: boolean; byCurrency: { currency: string; amount: string | number; count: number }[] }[],
): AwaitingTotal {
  const lines = parts.flatMap(({ byCurrency }) =>
    byCurrency.map(({ amount, currency, count }) => ({ ...readMoney(amount, currency), count })),
  );
  return {
    complete: parts.every(({ complete }) => complete),
    byCurrency: totalsByCurrency(lines).map((total) => ({
      currency: total.currency,
      amount: toDecimal(total),
      count: lines.reduce((rows, { currency, count }) => rows + (currency === total.currency ? count : 0), 0),
    })),
  };
}

export function awaitingText({ complete, byCurrency }: AwaitingTotal): string | undefined {
  if (byCurrency.length === 0) return undefined;
  const sums = byCurrency.map(
    (each) => `${moneyText(each.amount, each.currency)} in ${counted(each.count, "payment")}`,
  );
  const lead = complete ? "Complete total awaiting approval in Sokin" : "INCOMPLETE total awaiting approval, at least";
  return `${lead}: ${sums.join("; ")}. It adds up the amounts as ordered of all matches, listed here or not.`;
}
