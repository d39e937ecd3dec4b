export const PAYMENT = {
  corporate_currency_account: "CCA-1001",
  beneficiary_reference: "BEN-3302",
  amount: "125.50",
  sender_reference: "INV-4471",
};

export const FX_PAYMENT = {
  corporate_currency_account: "CCA-1001",
  beneficiary_reference: "BEN-3301",
  sell_currency: "GBP",
  buy_currency: "EUR",
  amount: "500.00",
  corporate_reference: "CORP-8842",
  sender_reference: "RE-77",
};

export const CONVERSION = {
  sell_currency: "GBP",
  buy_currency: "USD",
  amount: "1000.00",
  corporate_reference: "CORP-8842",
  corporate_currency_account: "CCA-1001",
};

/** The arguments with which a card submits what a prepare tool returned. */
export const approvalOf = ({ data }) => ({ idempotency_key: data.idempotencyKey, ...data.draft });

/** The call that a result spells out, as a model that sees only its text would read it. */
export function callInText(text: string): [string, Record<string, string>] {
  const [, tool, lines] = /(submit_\w+)[^\n]*:((?:\n\w+: .*)+)/.exec(text);
  const values = [...lines.matchAll(/\n(\w+): (?:(".*") \(a JSON string\)|(.*))/g)];
  return [tool, Object.fromEntries(values.map(([, name, json, plain]) => [name, json ? JSON.parse(json) : plain]))];
}

export const settlementOf = (quote) => ({
  idempotency_key: quote.idempotencyKey,
  corporate_currency_account: quote.corporateCurrencyAccount,
  quote_id: quote.quoteId,
  reseller_fee: quote.resellerFee,
});

/** The newest of the sample data's monthly rent payments, or the one `monthsBack` before it. */
export async function lastRent({ call }, monthsBack = 0): Promise<string> {
  const { data } = await call("list_instructions", { cca_reference: "CCA-1001", limit: 100 });
  return data.data.filter(({ amount }) => amount === "1850.00")[monthsBack].instructionReference;
}
