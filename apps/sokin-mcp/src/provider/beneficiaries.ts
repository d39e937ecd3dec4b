import { type CursorPage, cursorSource, type Source } from "@fintech-mcp/pagination";
import { z } from "zod";
import { type Connection, userKey } from "./connection.ts";
import { accountOf } from "./destinations.ts";
import {
  cursorPage,
  MAX_PAGE_SIZE,
  optionalText,
  type Paging,
  pagination,
  type Reply,
  reply,
  wireObject,
} from "./envelope.ts";
import { routes } from "./routes.ts";
import { withoutSecurityAnswer } from "./security-answer.ts";

/** Each payment method adds fields of its own: snake_case for a bank account, camelCase for the rest. */
const destination = z.looseObject({
  currencyCode: z.string(),
  paymentRail: z.string(),
  validationStatus: optionalText,
});
export type Destination = z.output<typeof destination>;

const details = z.looseObject({}).nullish();

const payeeHeading = {
  externalReference: z.string().min(1),
  displayName: z.string(),
  entityType: optionalText,
  countryCode: optionalText,
  status: z.string(),
};

export const payee = wireObject({
  ...payeeHeading,
  isInternal: z.boolean().nullish(),
  destinations: z.array(destination),
  individual: details,
  company: details,
  address: details,
  createdAt: optionalText,
});
export type Payee = z.output<typeof payee>;

const payeeSummary = wireObject({
  ...payeeHeading,
  destinations: z.array(wireObject({ currencyCode: z.string(), paymentRail: z.string() })),
});

export const payeeSummaryPage = wireObject({ data: z.array(payeeSummary), pagination });
export type PayeeReply = Reply<{ data: Payee }>;

/** As `reply`, with no security answer left in either the parsed or the raw form. */
export function payeeRouteReply<Envelope extends object>(envelope: z.ZodType<Envelope>): z.ZodType<Reply<Envelope>> {
  return z.preprocess(withoutSecurityAnswer, reply(envelope));
}

export const payeeReply: z.ZodType<PayeeReply> = payeeRouteReply(wireObject({ data: payee }));
const pageReply = payeeRouteReply(wireObject({ data: z.array(payee), pagination }));

export type PayeePage = Reply<{ data: Payee[]; pagination: z.output<typeof pagination> }>;

export interface PayeeQuery extends Paging {
  corporateReference: string;
  search?: string;
  searchMode?: "contains" | "starts_with";
}

export async function listBeneficiaries(connection: Connection, query: PayeeQuery): Promise<PayeePage> {
  const page = await connection.request(routes.listBeneficiaries, { query: { ...query }, schema: pageReply });
  for (const each of page.data) remember(connection, each);
  // A row that left out its accounts would read as a change.
  const whole = page.data.filter(({ destinations }) => destinations.length > 0 && destinations.every(accountOf));
  connection.payeeWatch.saw(query.corporateReference, whole);
  return page;
}

/** All of a corporate's payees, for a walk. `rawRows` is given each one as Sokin sent it. `first` is a first page in hand. */
export function payeeSource(
  connection: Connection,
  corporateReference: string,
  rawRows?: Map<Payee, unknown>,
  first?: CursorPage<Payee>,
): Source<Payee> {
  return cursorSource({
    keyOf: (each: Payee) => each.externalReference,
    async fetchPage(nextToken) {
      if (first && nextToken === undefined) return first;
      const page = await listBeneficiaries(connection, { corporateReference, limit: MAX_PAGE_SIZE, nextToken });
      for (const [index, each] of page.data.entries()) rawRows?.set(each, (page.raw.data as unknown[])[index]);
      return cursorPage(page);
    },
  });
}

export async function getBeneficiary(
  connection: Connection,
  corporateReference: string,
  id: string,
): Promise<PayeeReply> {
  const detail = await connection.request(routes.getBeneficiary, {
    params: { id },
    query: { corporateReference },
    schema: payeeReply,
  });
  remember(connection, detail.data);
  connection.payeeWatch.saw(corporateReference, [detail.data]);
  return detail;
}

function remember(connection: Connection, { externalReference, destinations }: Payee): void {
  const currencies = destinations.map(({ currencyCode }) => currencyCode);
  connection.payeeCurrencies.set(userKey(connection, externalReference), currencies);
}

/** Whether the payee had a destination in the currency when this user last read it. */
export function tookCurrencyWhenLastRead(connection: Connection, id: string, currency: string): boolean {
  return connection.payeeCurrencies.get(userKey(connection, id))?.includes(currency) ?? false;
}
