import { mountPreview } from "@fintech-mcp/cards/preview";

/** An identical action is refused as a duplicate, so each example gets a number of its own. */
const serial = (): number => 1000 + Math.floor(Math.random() * 9000);

mountPreview({
  provider: "SorenPay",
  examples: {
    Payment: () => ({
      name: "originate_intl_payment",
      arguments: {
        sourceAsset: "USDC",
        sourceChain: "polygon",
        amountUsdCents: 48_000,
        destinationCurrency: "EUR",
        destinationCountry: "DE",
        beneficiary: { name: "Lindwurm Druck GmbH", iban: "DE75512108001245126199", countryCode: "DE" },
        description: `INV-${serial()}`,
      },
    }),
    "New card": () => ({
      name: "mint_card",
      arguments: {
        holderKind: "human",
        holderLabel: `Conference ${serial()}`,
        monthlyLimitUsdCents: 150_000,
        allowedMccs: ["4511", "7011"],
      },
    }),
    Checkout: () => ({
      name: "create_checkout_session",
      arguments: { amountUsdCents: 24_900, merchantReference: `WEB-${serial()}`, description: "Annual plan" },
    }),
  },
});
