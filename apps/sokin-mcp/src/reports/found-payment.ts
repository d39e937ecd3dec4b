import { type Cell, table } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { hasDetail } from "../history/kept-instruction.ts";
import { amountText } from "../wording/figures.ts";
import type { Match } from "./find-payments.ts";
import { STATUSES, statusOf } from "./payment-criteria.ts";

const COLUMNS = [
  "Instruction",
  "Created",
  "Account",
  "Payee",
  "Payee name",
  "Amount",
  "Sender reference",
  "Status",
  "Reason",
];

export const found = z.object({
  instructionReference: z.string(),
  instructionType: z.string(),
  createdAt: z.string(),
  account: z.string(),
  beneficiaryReference: z.string().optional(),
  payeeName: z.string().optional(),
  amount: z.string(),
  currency: z.string(),
  destinationAmount: z.string().optional(),
  destinationCurrency: z.string().optional(),
  senderReference: z.string().optional(),
  status: z.enum(STATUSES),
  failureReason: z.string().optional(),
});
type Found = z.output<typeof found>;

export function present({ row, payeeName }: Match): Found {
  const { instructionType, createdAt, sourceCurrency: currency } = row;
  const listed = {
    instructionReference: row.externalReference,
    instructionType,
    createdAt,
    account: row.corporateCurrencyAccount,
    amount: amountText(row.amount, currency),
    currency,
    status: statusOf(row),
  };
  if (!hasDetail(row)) return listed;
  const { destinationCurrency, destinationAmount } = row;
  return {
    ...listed,
    beneficiaryReference: row.beneficiaryReference ?? undefined,
    payeeName,
    destinationAmount: destinationAmount ? amountText(destinationAmount, destinationCurrency) : undefined,
    destinationCurrency,
    senderReference: row.senderReference ?? undefined,
    failureReason: row.failureReason ?? undefined,
  };
}

export const foundTable = (payments: Found[]): string => table(COLUMNS, payments.map(cellsOf));

function cellsOf(each: Found): Cell[] {
  const converted = each.destinationAmount ? ` to ${each.destinationAmount} ${each.destinationCurrency}` : "";
  return [
    each.instructionReference,
    each.createdAt,
    each.account,
    each.beneficiaryReference ?? `(${each.instructionType})`,
    { quote: each.payeeName },
    `${each.amount} ${each.currency}${converted}`,
    { quote: each.senderReference },
    each.status,
    { quote: each.failureReason },
  ];
}
