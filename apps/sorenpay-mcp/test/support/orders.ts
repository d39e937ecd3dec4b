export const PAYMENT = {
  sourceAsset: "USDC",
  sourceChain: "polygon",
  amountUsdCents: 25_000,
  destinationCurrency: "EUR",
  destinationCountry: "DE",
  beneficiary: { name: "Acme GmbH", iban: "DE89370400440532013000", countryCode: "DE" },
  description: "INV-1041",
};
export const CARD = {
  holderKind: "agent",
  holderLabel: "research-bot",
  monthlyLimitUsdCents: 50_000,
  allowedMccs: ["7372"],
};
export const CHECKOUT = { amountUsdCents: 9900, merchantReference: "WEB-1" };
export const PURCHASE = {
  merchant: { name: "Contoso Airlines", mcc: "4511" },
  amount: { currency: "USD", cents: 12_000 },
};

/** Previews an order and confirms it, acknowledging nothing. */
export async function twice(call, tool, order) {
  const shown = await call(tool, order);
  return shown.data?.status === "preview"
    ? call(tool, { ...order, confirmation_key: shown.data.confirmationKey })
    : shown;
}
