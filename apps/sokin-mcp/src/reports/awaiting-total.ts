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
  const amounts = rows.map(({ amount, sourceCurrency }) => readMoney(amount, sourceCurrency));
  return {
    complete: isProved && rows.length <= MAX_TOTALLED,
    byCurrency: totalsByCurrency(amounts).map((total) => ({
      currency: total.currency,
      amount: toDecimal(total),
      count: amounts.filter(({ currency }) => currency === total.currency).length,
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
