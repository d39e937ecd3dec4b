import type { TestClient } from "@fintech-mcp/mcp-core/testing";
import { type Caller, succeeded } from "./callers.ts";

export const ACCOUNT = { corporate_currency_account: "CCA-1001" };
const SUPPLIERS = 24;

interface Invoice {
  beneficiary: string;
  amount: string;
  sender_reference: string;
}

/** No two are alike, so none is held as a repeat. */
export const invoice = (index: number): Invoice => ({
  beneficiary: `BEN-${3401 + (index % SUPPLIERS)}`,
  amount: `${100 + index}.50`,
  sender_reference: `INV-${1000 + index}`,
});

/** The arguments that prepare it as a single payment. */
export const orderOf = ({ beneficiary, ...rest }: Invoice): Record<string, string> => ({
  ...ACCOUNT,
  ...rest,
  beneficiary_reference: beneficiary,
});

/** Prepares the first invoice, and gives the call that submits it. */
export async function prepared(call: Caller): Promise<() => ReturnType<Caller>> {
  const { data } = await succeeded(call("create_payment_instruction", orderOf(invoice(0))));
  return () => call("submit_payment_instruction", { idempotency_key: data.idempotencyKey, ...data.draft });
}

/** Prepares and submits one payment in Sokin's sandbox, and gives its key. */
export async function pay({ call }: TestClient, due: Invoice): Promise<string> {
  const { data } = await call("create_payment_instruction", orderOf(due));
  const sent = await call("submit_payment_instruction", { idempotency_key: data.idempotencyKey, ...data.draft });
  if (sent.isError) throw new Error(`A payment got: ${sent.text}`);
  return data.idempotencyKey;
}
