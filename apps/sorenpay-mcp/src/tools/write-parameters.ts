import { z } from "zod";
import { isFreeOfSecrets, NO_SECRET } from "../writes/secrets.ts";

const MAX_CENTS = 100_000_000_000;

export const usdCents = z.int().min(1).max(MAX_CENTS);
export const text = (maxLength: number): z.ZodString => z.string().trim().max(maxLength);
export const recordId = z
  .string()
  .trim()
  .regex(/^[\w-]{1,100}$/, "must be an id as SorenPay gave it")
  .refine(isFreeOfSecrets, NO_SECRET);

/** Sorted and without repeats, so that one list has one spelling. */
export function setOf<Item extends z.ZodType<string>>(item: Item): z.ZodArray<Item> {
  return z
    .array(item)
    .max(50)
    .overwrite((items) => [...new Set(items)].sort());
}

export const mcc = z.string().regex(/^\d{4}$/, "must be four digits in a string, as in '4511'");
