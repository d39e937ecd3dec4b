import { readMoney, subtract, toDecimal } from "@fintech-mcp/money";
import { canonicalAmount } from "../provider/canonical.ts";
import type { Instruction } from "../provider/instructions.ts";

/**
 * What the payee may have received, in `destinationCurrency`, as canonical amounts. An instruction does not say whether
 * its fees came out of its amount, so a plain payment with fees has two readings: as ordered first, then less the fees.
 */
export function amountsReceived(instruction: Instruction): string[] {
  const { amount, destinationAmount, sourceCurrency, destinationCurrency } = instruction;
  if (destinationAmount !== null && destinationAmount !== undefined) return [canonicalAmount(destinationAmount)];
  if (sourceCurrency !== destinationCurrency) return [];
  const net = [instruction.sokinTransactionFee, instruction.resellerTransactionFee].reduce(
    (left, fee) => subtract(left, readMoney(fee, sourceCurrency)),
    readMoney(amount, sourceCurrency),
  );
  return [...new Set([canonicalAmount(amount), canonicalAmount(toDecimal(net))])];
}
