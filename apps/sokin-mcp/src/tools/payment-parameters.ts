import type { Annotations } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { PAYMENT_PURPOSES } from "../payments/fields.ts";
import { cappedText } from "./parameters.ts";

export const resellerFee = cappedText().optional().describe("Decimal, zero or more");

export const payeeParameters = {
  corporate_currency_account: cappedText().describe("From list_accounts"),
  beneficiary_reference: cappedText().describe("From list_beneficiaries"),
  reseller_fee: resellerFee,
  sender_reference: cappedText().optional().describe("The payee sees it; 18 characters at most"),
  payment_purpose: z.enum(PAYMENT_PURPOSES).optional().describe("Default ACCOUNTS_PAYABLE"),
};

export const paymentParameters = {
  ...payeeParameters,
  amount: cappedText().describe("Plain decimal, at most 2 places: 125.50"),
  amount_is_fees_inclusive: z.boolean().optional().describe("true takes fees out of amount; default adds them"),
};

export const idempotencyKey = cappedText().describe("As given with the draft");
export const statusCheckKey = cappedText().optional().describe("Leave unset: for the review card only");

/** A submit tool's copy of these parameters. */
export function asReviewed<Shape extends Record<string, z.ZodType>>(shape: Shape): Shape {
  return Object.fromEntries(Object.entries(shape).map(([name, each]) => [name, each.describe("As reviewed")])) as Shape;
}

/** Each call saves a new quote at Sokin, so a host must not run it again at will. */
export const MINTS_A_QUOTE: Annotations = {
  readOnlyHint: false,
  destructiveHint: false,
  idempotentHint: false,
  openWorldHint: true,
};

export const pricingParameters = {
  buy_currency: cappedText().describe("Code, as in USD"),
  sell_currency: cappedText().describe("Code, as in GBP"),
  amount: cappedText().describe("Plain decimal, of the fixed side"),
  fixed_side: z
    .enum(["BUY", "SELL"])
    .default("SELL")
    .describe("BUY: amount arrives, as for an invoice. SELL: it is spent"),
};

export const cardParameters = {
  ...pricingParameters,
  corporate_reference: cappedText().describe("From list_corporates"),
  corporate_currency_account: cappedText().optional().describe("The account to debit"),
  card_id: cappedText().optional().describe("Leave unset: for the card only"),
};
