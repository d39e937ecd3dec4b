import { z } from "zod";

export const cents = z.int();
export const timestamp = z.iso.datetime({ offset: true });

/** A field that SorenPay may leave out. It becomes `null`, never zero or an empty list. */
export function orNull<Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> {
  return field.nullable().default(null);
}

export const optionalText = orNull(z.string());

/** A plain decimal that may come as a string or a number. */
export const decimal = z.union([z.string(), z.number().transform(String)]).pipe(z.string().regex(/^\d+(\.\d{1,18})?$/));

/** A record that comes under `key`, or bare: SorenPay publishes the wrapper of only some replies. */
export function under<Value>(key: string, record: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((reply) => (reply as Record<string, unknown> | null)?.[key] ?? reply, record);
}
