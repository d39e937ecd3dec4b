import { readFileSync } from "node:fs";
import { currencyExponent, type Money, parseMoney } from "@fintech-mcp/money";
import { z } from "zod";

/** Covers each customer that is not named. It is also the one customer of a provider that names none. */
export const ANY_CUSTOMER = "*";

/** What the operator allows one customer. A part that is absent restricts nothing. */
export interface CustomerPolicy {
  limits?: Record<string, Partial<Record<"each" | "day" | "month", Money>>>;
  payees?: string[];
  approvalAbove?: Record<string, Money>;
}

/** A customer and the policy that binds them. */
export interface Bound {
  customer: string;
  policy: CustomerPolicy;
}

/** By `idKey` of the customer. */
export type PolicyFile = ReadonlyMap<string, CustomerPolicy>;

/** Providers accept an id in any case, so another spelling must not be another customer or payee. */
export const idKey = (id: string): string => id.trim().toUpperCase();

export const policyFor = (file: PolicyFile, customer: string): CustomerPolicy | undefined =>
  file.get(idKey(customer)) ?? file.get(ANY_CUSTOMER);

const AMOUNT = 'must be an amount in quotes with no separators, as in "2000.00"';
const amount = z.string(AMOUNT).regex(/^\d{1,15}(\.\d+)?$/, AMOUNT);
const id = z.string("must be an id in quotes").trim().min(1, "must not be empty");

const schema = z.strictObject({
  $schema: z.string().optional(),
  customers: z.record(
    z.string(),
    z.strictObject({
      limits: z.record(z.string(), z.strictObject({ each: amount, day: amount, month: amount }).partial()).optional(),
      payees: z.array(id).optional(),
      approvalAbove: z.record(z.string(), amount).optional(),
    }),
    "must be an object with one entry for each customer",
  ),
});

/** Gives the policy, or every mistake in it by its place. */
export function parsePolicy(text: string, namesCustomers: boolean): { file: PolicyFile } | { mistakes: string[] } {
  const keys: string[] = [];
  let json: unknown;
  try {
    json = JSON.parse(text, (key, value) => {
      keys.push(key);
      return value;
    });
  } catch (error) {
    return { mistakes: [`is not valid JSON (${(error as Error).message})`] };
  }
  const parsed = schema.safeParse(json);
  if (!parsed.success) {
    return { mistakes: parsed.error.issues.map(({ path, message }) => `${path.join(".") || "the file"}: ${message}`) };
  }

  const mistakes = overwrittenKeys(text, keys).map((key) => `"${key}" is given twice in one object`);
  function money(place: string, value: string, currency: string): Money | undefined {
    const places = currencyExponent(currency);
    if (places === undefined) return undefined;
    // Even spare zeros are refused, because "2.000" is two thousand to many people.
    if ((value.split(".")[1] ?? "").length <= places) return parseMoney(value, currency);
    mistakes.push(`${place}: an amount in ${currency} has at most ${places} decimal places`);
    return undefined;
  }
  function byCurrency<Given>(place: string, given: Record<string, Given> | undefined, read: Reader<Given>): unknown {
    for (const currency of Object.keys(given ?? {}).filter((code) => currencyExponent(code) === undefined)) {
      mistakes.push(`${place}.${currency}: is not a currency code in capitals, such as GBP`);
    }
    return given && mapValues(given, (value, currency) => read(`${place}.${currency}`, value, currency));
  }

  const file = new Map<string, CustomerPolicy>();
  for (const [customer, { limits, payees, approvalAbove }] of Object.entries(parsed.data.customers)) {
    const [place, key] = [`customers.${customer}`, idKey(customer)];
    if (file.has(key)) mistakes.push(`${place}: names a customer twice`);
    if (key !== ANY_CUSTOMER && !/^[^\s*,]+$/.test(key)) mistakes.push(`${place}: must be one customer's id, or "*"`);
    if (key !== ANY_CUSTOMER && !namesCustomers) {
      mistakes.push(`${place}: must be "*", because this provider does not say which customer a key belongs to`);
    }
    file.set(key, {
      limits: byCurrency(`${place}.limits`, limits, (at, each, currency) =>
        mapValues(each, (value, name) => money(`${at}.${name}`, value as string, currency)),
      ),
      payees: payees?.map(idKey),
      approvalAbove: byCurrency(`${place}.approvalAbove`, approvalAbove, money),
    } as CustomerPolicy);
  }
  if (file.size === 0) mistakes.push('customers: names nobody, so nothing could be sent; use "*" for everyone');
  return mistakes.length > 0 ? { mistakes } : { file };
}

type Reader<Given> = (place: string, value: Given, currency: string) => unknown;

const mapValues = <Value>(record: Record<string, Value>, map: (value: Value, key: string) => unknown): object =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));

/** `JSON.parse` keeps only the last of two equal keys, which would drop a limit in silence. */
function overwrittenKeys(text: string, kept: string[]): string[] {
  const unmatched = new Map<string, number>();
  for (const [, string = "", colon] of text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?/g)) {
    if (colon) unmatched.set(JSON.parse(string), (unmatched.get(JSON.parse(string)) ?? 0) + 1);
  }
  for (const key of kept) unmatched.set(key, (unmatched.get(key) ?? 0) - 1);
  // The keys inside a value that was overwritten are lost with it, and come after it.
  return [...unmatched].flatMap(([key, count]) => (count > 0 ? key : [])).slice(0, 1);
}

/** Reads the file once, at start-up. */
export function policySetting(namesCustomers: boolean): z.ZodType<PolicyFile | undefined> {
  return z
    .string()
    .transform((path, { issues }) => {
      let parsed: ReturnType<typeof parsePolicy>;
      try {
        parsed = parsePolicy(new TextDecoder().decode(readFileSync(path)), namesCustomers);
      } catch (error) {
        parsed = { mistakes: [`cannot be read (${(error as NodeJS.ErrnoException).code})`] };
      }
      if ("file" in parsed) return parsed.file;
      for (const message of parsed.mistakes) issues.push({ code: "custom", message, input: path });
      return z.NEVER;
    })
    .optional();
}
