import type { CursorPage } from "@fintech-mcp/pagination";
import * as z from "zod";

/**
 * An object from Sokin. Parsing keeps only the listed fields, which makes the compact response. As an output schema it
 * allows others too, so that it also covers the full response.
 */
export function wireObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape).meta({ additionalProperties: true }) as z.ZodObject<Shape>;
}

const DATED_TEXT = /^\d{4}-(0[1-9]|1[0-2])-[0-3]\d/;
const DECIMAL_TEXT = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** Sokin does not say which JSON type it uses. Pass the value on as it came, and calculate through `readMoney`. */
export const decimal = z.union([z.string().refine((text) => DECIMAL_TEXT.test(text)), z.number()]);
export type Decimal = z.output<typeof decimal>;

/** A date, alone or with a time. Rows are picked by comparing its text, so any other form would silently fall outside. */
export const isoDated = z.string().refine((text) => DATED_TEXT.test(text), "must begin with YYYY-MM-DD");

export const optionalText = z.string().nullish();

/** List it in an envelope whose compact response keeps Sokin's `message`; leave it out to strip it. */
export const message = optionalText;

export const pagination = wireObject({
  nextToken: optionalText,
  previousToken: optionalText,
  totalItems: z.int().nullish(),
  hasMore: z.boolean(),
});
export type Pagination = z.output<typeof pagination>;

/** The largest `limit` that a paged route takes. */
export const MAX_PAGE_SIZE = 100;

export interface Paging {
  limit?: number;
  nextToken?: string;
}

/** A parsed envelope, with the JSON that it came from. */
export type Reply<Envelope> = Envelope & { raw: Record<string, unknown> };

/** What the request for an envelope of this schema gives. */
export type Fetched<Schema extends z.ZodType> = Promise<Reply<z.output<Schema>>>;

/** The schema to hand to `request`. Build it once, at module level. */
export function reply<Envelope extends object>(envelope: z.ZodType<Envelope>): z.ZodType<Reply<Envelope>> {
  return z.unknown().transform((raw, context) => {
    const parsed = envelope.safeParse(raw);
    if (parsed.success) return Object.assign(parsed.data, { raw: raw as Record<string, unknown> });
    for (const { path, message } of parsed.error.issues) context.addIssue({ code: "custom", path, message });
    return z.NEVER;
  });
}

/** A paged reply in the form that `cursorSource` reads. */
export function cursorPage<Row>({ data, pagination }: { data: Row[]; pagination: Pagination }): CursorPage<Row> {
  const { nextToken, hasMore, totalItems } = pagination;
  return { rows: data, nextCursor: nextToken, hasMore, total: totalItems ?? undefined };
}
