import { type Cents, roundDown, smallestUnit } from "./amounts.ts";
import { refuse } from "./envelope.ts";
import type { Quote } from "./world.ts";

/** Sample rates: millionths of a US dollar for one unit. */
const USD_MICROS: Record<string, bigint> = {
  AED: 272_294n,
  AUD: 655_400n,
  BRL: 181_200n,
  CAD: 728_600n,
  CHF: 1_131_500n,
  DKK: 145_300n,
  EUR: 1_084_200n,
  GBP: 1_271_300n,
  HKD: 128_100n,
  JPY: 6_683n,
  NOK: 93_400n,
  NZD: 603_900n,
  PLN: 251_700n,
  SEK: 95_200n,
  SGD: 744_100n,
  USD: 1_000_000n,
  USDC: 1_000_000n,
  USDT: 1_000_000n,
  ZAR: 54_600n,
};

export const FX_FEE_BASIS_POINTS = 25n;

interface Conversion {
  sellCurrency: string;
  buyCurrency: string;
  amount: Cents;
  fixedSide: "BUY" | "SELL";
}

/** The fee is in the sell currency and inside the sell amount, whichever side is fixed. */
export function priceConversion(
  { sellCurrency, buyCurrency, amount, fixedSide }: Conversion,
  feeBasisPoints: bigint,
): Pick<Quote, "sellAmount" | "buyAmount" | "fee"> {
  const [sell, buy] = [USD_MICROS[sellCurrency], USD_MICROS[buyCurrency]];
  if (!sell || !buy || sellCurrency === buyCurrency) refuse(400, `No rate for ${sellCurrency}/${buyCurrency}`);
  const feeOn = (cents: Cents): Cents => roundDown((cents * feeBasisPoints) / 10_000n, sellCurrency);
  if (fixedSide === "SELL") {
    const fee = feeOn(amount);
    return { sellAmount: amount, buyAmount: roundDown(((amount - fee) * sell) / buy, buyCurrency), fee };
  }
  const net = roundDown((amount * buy) / sell, sellCurrency) + smallestUnit(sellCurrency);
  return { sellAmount: net + feeOn(net), buyAmount: amount, fee: feeOn(net) };
}
