import { seededRandom } from "@fintech-mcp/mcp-core/simulator";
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

/**
 * How far the market stands from the sample rates at a world's `nth` quote, in basis points. The first has the sample
 * rate. The rest fall above and below it by turns, so that no quote is priced like the one before.
 */
export function marketMove(nth: number): bigint {
  return nth === 0 ? 0n : BigInt(seededRandom(nth).int(2, 20) * (nth % 2 ? 1 : -1));
}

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
  moveBasisPoints = 0n,
): Pick<Quote, "sellAmount" | "buyAmount" | "fee"> {
  const [from, to] = [USD_MICROS[sellCurrency], USD_MICROS[buyCurrency]];
  if (!from || !to || sellCurrency === buyCurrency) refuse(400, `No rate for ${sellCurrency}/${buyCurrency}`);
  const [sell, buy] = [from * (10_000n + moveBasisPoints), to * 10_000n];
  const feeOn = (cents: Cents): Cents => roundDown((cents * feeBasisPoints) / 10_000n, sellCurrency);
  if (fixedSide === "SELL") {
    const fee = feeOn(amount);
    return { sellAmount: amount, buyAmount: roundDown(((amount - fee) * sell) / buy, buyCurrency), fee };
  }
  const net = roundDown((amount * buy) / sell, sellCurrency) + smallestUnit(sellCurrency);
  return { sellAmount: net + feeOn(net), buyAmount: amount, fee: feeOn(net) };
}
