import { type Caller, succeeded } from "./callers.ts";

/** Each number is a different invoice of Sokin's sample customer. */
export const invoice = (number: number): object => ({
  corporate_currency_account: "CCA-1001",
  beneficiary_reference: `BEN-${3401 + (number % 24)}`,
  amount: `${100 + number}.50`,
  sender_reference: `SOAK-${1000 + number}`,
});

/** Prepares a payment, and gives the call that submits it. */
export async function prepared(call: Caller): Promise<() => ReturnType<Caller>> {
  const { data } = await succeeded(call("create_payment_instruction", invoice(0)));
  return () => call("submit_payment_instruction", { idempotency_key: data.idempotencyKey, ...data.draft });
}
