/** Assumed: Sokin supports 62 codes, two of them stablecoins, and does not publish which. `FX_CURRENCIES` replaces this. */
export const ASSUMED_CURRENCIES = [
  "AED AUD BBD BDT BGN BHD BRL BSD BWP CAD CHF CLP CNH CNY COP CZK DKK EGP EUR FJD GBP GHS HKD HUF IDR ILS INR ISK JMD JOD",
  "JPY KES KRW KWD LKR MAD MUR MXN MYR NGN NOK NZD OMR PEN PHP PKR PLN QAR RON SAR SEK SGD THB TND TRY TWD UGX USD VND ZAR",
  "USDC USDT",
].flatMap((line) => line.split(" "));
