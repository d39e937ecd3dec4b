import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cents, decimal, optionalText, orNull, timestamp, under } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";
import { keyed } from "./senders.ts";

/** As results show a payment. */
export const payment = z.object({
  id: z.string(),
  status: z.string(),
  failureReason: optionalText,
  amountUsdCents: cents,
  feeCents: orNull(cents),
  destinationCurrency: z.string(),
  destinationAmount: optionalText,
  rate: optionalText,
  beneficiaryName: optionalText,
  account: optionalText.describe("Masked"),
  description: optionalText,
  createdAt: timestamp,
});

const sentPayment = payment.omit({ beneficiaryName: true, account: true }).extend({
  destinationAmount: orNull(decimal),
  rate: orNull(decimal),
  beneficiary: orNull(z.object({ name: optionalText, iban: orNull(z.string().overwrite(compactAccount)) })),
});

/** It holds a whole account number, so show it through `shownPayment`. */
export type Payment = z.output<typeof sentPayment>;

export function compactAccount(account: string): string {
  return account.replace(/[\s.-]/g, "").toUpperCase();
}

export const maskAccount = (account: string): string =>
  `${/^[A-Z]{2}/.exec(account)?.[0] ?? ""}••••${account.slice(-4)}`;

export function shownPayment({ beneficiary, ...rest }: Payment): z.output<typeof payment> {
  const { name = null, iban = null } = beneficiary ?? {};
  return { ...rest, beneficiaryName: name, account: iban && maskAccount(iban) };
}

/** SorenPay documents only `failed`. Any status that is not known here counts as under way. */
export const hasFailed = ({ status }: Payment): boolean => status.toLowerCase() === "failed";
export const isPaid = ({ status }: Payment): boolean => ["completed", "settled"].includes(status.toLowerCase());

/** SorenPay lists "recent" payments without saying how many, so with no paging only an empty list is whole. */
export const payments = pagedList({ route: routes.payments, key: "payments", row: sentPayment, fixedSize: 1 });

export const readPayment = (request: ProviderRequest, id: string): Promise<Payment> =>
  request(routes.payment, { schema: under("payment", sentPayment), params: { id } });

const quoted = z.object({
  destination_amount: decimal,
  rate: decimal,
  fee: decimal,
  rail: optionalText,
  estimated_settlement: optionalText,
});
export type Quote = z.output<typeof quoted>;

export interface PaymentOrder {
  sourceAsset: string;
  sourceChain: string;
  amountUsdCents: number;
  destinationCurrency: string;
  destinationCountry: string;
  beneficiary: { name: string; iban: string; swiftBic?: string; countryCode: string };
  description?: string;
}

export function readQuote(request: ProviderRequest, order: PaymentOrder): Promise<Quote> {
  const { sourceAsset, amountUsdCents, destinationCurrency, destinationCountry } = order;
  const body = { sourceAsset, amountUsdCents, destinationCurrency, destinationCountry };
  return request(routes.quote, { schema: under("quote", quoted), body });
}

/** Only the id is demanded of the reply, because without it a payment that was made would read as unknown. */
export async function sendPayment(
  request: ProviderRequest,
  body: object,
  key: string,
): Promise<{ reference: string; receipt: Payment | undefined }> {
  const schema = under("payment", z.looseObject({ id: z.string().min(1) }));
  const reply = await request(routes.originatePayment, { schema, body, headers: keyed(key) });
  return { reference: reply.id, receipt: sentPayment.safeParse(reply).data };
}
