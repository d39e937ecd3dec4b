import { z } from "zod";

export const cents = z.int();
export const timestamp = z.iso.datetime({ offset: true });

/** A field that SorenPay may leave out. It becomes `null`, never zero or an empty list. */
export function orNull<Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> {
  return field.nullable().default(null);
}

export const optionalText = orNull(z.string());
