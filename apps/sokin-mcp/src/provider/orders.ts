import { z } from "zod";
import type { Connection } from "./connection.ts";
import { type Reply, reply, wireObject } from "./envelope.ts";
import { routes } from "./routes.ts";
import { type Validation, validation } from "./validation.ts";

export type OrderType = "Payment" | "FXPayment" | "FX";

/** What Sokin is asked to do, under the tools' parameter names. Each type uses some of the fields. */
export interface OrderFields {
  corporate_currency_account: string | null;
  beneficiary_reference?: string;
  amount?: string;
  quote_id?: string | null;
  reseller_fee: string | null;
  sender_reference?: string | null;
  payment_purpose?: string | null;
  amount_is_fees_inclusive?: boolean;
}

export type ValidationReply = Reply<{ data: Validation }>;

export type Receipt = Reply<{ data: { externalReference: string } }>;

const validationReply = reply(wireObject({ data: validation }));
const receiptReply = reply(wireObject({ data: wireObject({ externalReference: z.string().min(1) }) }));
const SUBMIT_ROUTES = { Payment: routes.submitPayment, FXPayment: routes.submitFxPayment, FX: routes.submitFx };

function bodyOf(fields: OrderFields): object {
  return {
    corporateCurrencyAccount: fields.corporate_currency_account,
    beneficiaryReference: fields.beneficiary_reference,
    amount: fields.amount,
    quoteId: fields.quote_id,
    resellerFee: fields.reseller_fee ?? undefined,
    senderReference: fields.sender_reference ?? undefined,
    paymentPurpose: fields.payment_purpose ?? undefined,
    amountIsFeesInclusive: fields.amount_is_fees_inclusive,
  };
}

/** Runs the checks of a real request, and saves nothing. */
export function validateOrder({ request }: Connection, type: OrderType, fields: OrderFields): Promise<ValidationReply> {
  const body = { instructionType: type, ...bodyOf(fields) };
  return request(routes.validateInstruction, { body, schema: validationReply });
}

/** Moves money. Sokin answers a repeated key with the first request, and pays equal values under a new key again. */
export function submitOrder(
  { request }: Pick<Connection, "request">,
  type: OrderType,
  idempotencyKey: string,
  fields: OrderFields,
): Promise<Receipt> {
  return request(SUBMIT_ROUTES[type], { body: { idempotencyKey, ...bodyOf(fields) }, schema: receiptReply });
}
