import type { Subject } from "@fintech-mcp/mcp-core/attempts";
import { canonicalAmount, fold } from "../provider/canonical.ts";
import type { Instruction } from "../provider/instructions.ts";
import type { OrderFields } from "../provider/orders.ts";
import type { Pricing } from "../provider/quotes.ts";

export type PayeeFields = {
  corporate_currency_account: string;
  beneficiary_reference: string;
  reseller_fee: string | null;
  sender_reference: string | null;
  payment_purpose: string | null;
};
export type PaymentFields = PayeeFields & { amount: string; amount_is_fees_inclusive: boolean };

interface Parties {
  /** As Sokin spells them, where a lookup said. */
  account: string;
  payee: string;
}

export interface PaymentOrder extends Parties {
  type: "Payment";
  fields: PaymentFields;
}

export interface FxPaymentOrder extends Parties {
  type: "FXPayment";
  /** `quote_id` is null until the order has been priced. */
  fields: PayeeFields & { quote_id: string | null };
  pricing: Pricing;
}

/** Between the corporate's own accounts. */
export interface ConversionOrder {
  type: "FX";
  account: string | null;
  fields: { corporate_currency_account: string | null; quote_id: string; reseller_fee: string | null };
  pricing: Pricing;
}

export type PayeeOrder = PaymentOrder | FxPaymentOrder;
/** Something that moves money. Its `fields` are both the submit tool's arguments and what is sent. */
export type Order = PayeeOrder | ConversionOrder;

/** Each type's name in the gate and in the audit trail. */
export const KINDS = { Payment: "payment", FXPayment: "fx_payment", FX: "conversion" } as const;

export const SUBMIT_TOOLS = {
  Payment: "submit_payment_instruction",
  FXPayment: "submit_fx_payment_instruction",
  FX: "settle_fx_quote",
} as const;

/** The portal can pay the same invoice under types that this server never sends. */
const PAYEE_INSTRUCTION_TYPES = ["Payment", "UnfundedPayment", "SokinDirect", "FXPayment", "UnfundedFXPayment"];

/** What a submit must repeat. An omitted reseller fee is not zero, because Sokin may fill in its own. */
export function matchOf(fields: OrderFields): object {
  return {
    ...fields,
    amount: fields.amount && canonicalAmount(fields.amount),
    reseller_fee: fields.reseller_fee && canonicalAmount(fields.reseller_fee),
    payment_purpose: fields.payment_purpose ?? "ACCOUNTS_PAYABLE",
  };
}

export function pricingKey({ sell_currency, buy_currency, fixed_side, amount }: Pricing): string[] {
  return [sell_currency, buy_currency, fixed_side, canonicalAmount(amount)];
}

/**
 * What makes two orders the same payment. Purpose, fees and quote are left out, since they vary between two tries at
 * one invoice. So is the user: two colleagues must not both pay it. Changing this drops every stored block.
 */
export function subjectOf(order: Order): Subject {
  const kind = KINDS[order.type];
  if (order.type === "FX") return { kind, identity: order.fields.quote_id };
  const sum = order.type === "Payment" ? [canonicalAmount(order.fields.amount)] : pricingKey(order.pricing);
  return { kind, identity: [fold(order.account), fold(order.payee), ...sum, fold(order.fields.sender_reference)] };
}

export function isSamePayment(a: Order, b: Order): boolean {
  return JSON.stringify(subjectOf(a)) === JSON.stringify(subjectOf(b));
}

/** The order that would make this instruction. An instruction does not say which side of a conversion was fixed. */
export function orderOf(instruction: Instruction, fixedSide: Pricing["fixed_side"]): PayeeOrder | undefined {
  const { corporateCurrencyAccount: account, beneficiaryReference: payee, instructionType: type } = instruction;
  if (!payee) return undefined;
  const fields = {
    corporate_currency_account: account,
    beneficiary_reference: payee,
    reseller_fee: null,
    sender_reference: instruction.senderReference?.trim() || null,
    payment_purpose: instruction.paymentPurpose ?? null,
  };
  const converts = instruction.sourceCurrency !== instruction.destinationCurrency;
  const figure = converts && fixedSide === "BUY" ? instruction.destinationAmount : instruction.amount;
  if (!PAYEE_INSTRUCTION_TYPES.includes(type) || figure === null || figure === undefined) return undefined;
  const amount = canonicalAmount(figure);
  if (!converts)
    return { type: "Payment", account, payee, fields: { ...fields, amount, amount_is_fees_inclusive: false } };
  const pricing = {
    buy_currency: instruction.destinationCurrency,
    sell_currency: instruction.sourceCurrency,
    amount,
    fixed_side: fixedSide,
    corporate_reference: instruction.corporateReference,
  };
  return { type: "FXPayment", account, payee, fields: { ...fields, quote_id: null }, pricing };
}

/** An instruction as an order that can be compared with this one. */
export function orderLike(order: Order, instruction: Instruction): PayeeOrder | undefined {
  return orderOf(instruction, order.type === "Payment" ? "SELL" : order.pricing.fixed_side);
}
