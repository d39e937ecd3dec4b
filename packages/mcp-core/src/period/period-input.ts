import type { Period } from "@fintech-mcp/ledger";
import { z } from "zod";
import { ArgumentError } from "../tool/tool-error.ts";

/** A model often does not know the date, and needs it to turn "last month" into days. */
const today = (): string => `today is ${new Date().toISOString().slice(0, 10)} in UTC`;

const day = z.iso.date({
  error: (issue) => (issue.input === undefined ? undefined : `must be a real date written as YYYY-MM-DD (${today()})`),
});

/** The parameters of a period tool. Spread them into `input`, making any of them `.optional()` where that suits. */
export const periodInput = {
  from: day.describe("First day, YYYY-MM-DD"),
  to: day.describe("Last day, included"),
  group_by: z
    .enum(["month", "counterparty", "type", "account"])
    .default("month")
    .describe("How to break the totals down; account is shortest"),
  continuation: z
    .string()
    .max(100)
    .optional()
    .describe("From an incomplete result, with the other arguments unchanged"),
};

export type PeriodArguments = z.output<z.ZodObject<typeof periodInput>>;

/** Refuses a period that ends before it begins, which would otherwise read as "nothing happened". */
export function checkPeriod({ from, to }: Period): void {
  if (from && to && from > to)
    throw new ArgumentError("from", `from (${from}) is after to (${to}). Swap or correct them (${today()}).`);
}
