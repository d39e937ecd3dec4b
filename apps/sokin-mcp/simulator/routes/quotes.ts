import type { Hono } from "hono";
import { z } from "zod";
import { requireCorporate, requireUser } from "../access.ts";
import { formatCents, positiveDecimal, smallestUnit } from "../amounts.ts";
import { envelope, refuse } from "../envelope.ts";
import { FX_FEE_BASIS_POINTS, marketMove, priceConversion } from "../rates.ts";
import type { Quote, World } from "../world.ts";

const quoteBody = z.strictObject({
  buyCurrency: z.string(),
  sellCurrency: z.string(),
  amount: positiveDecimal.refine((cents) => cents <= 999_999_999_900n, "must not exceed 9999999999"),
  fixedSide: z.enum(["BUY", "SELL"]),
  validityPeriod: z.literal("MIN_2"),
  corporateReference: z.string().optional(),
  beneficiaryExternalReference: z.string().optional(),
});

export function addQuoteRoutes(app: Hono, world: World): void {
  app.post("/fx/quotes/", async (c) => {
    const user = requireUser(world, c, "instruction_write");
    const body = quoteBody.parse(await c.req.json());
    const { buyCurrency, sellCurrency, fixedSide } = body;
    // A token that names one corporate overrides whatever the body says.
    const [first, second] = user.assignments.keys();
    const corporate = requireCorporate(world, user, second === undefined ? first : body.corporateReference);
    const fixedCurrency = fixedSide === "BUY" ? buyCurrency : sellCurrency;
    if (body.amount % smallestUnit(fixedCurrency) !== 0n) refuse(400, `${fixedCurrency} has no decimal places`);

    const { fxFee, quoteLifeMs } = world.settings;
    const feeBasisPoints = fxFee === "zero" || fxFee === "empty" ? 0n : FX_FEE_BASIS_POINTS;
    const price = priceConversion(body, feeBasisPoints, marketMove(world.quotes.size));
    if (price.buyAmount === 0n) refuse(400, "The amount is too small to convert");
    const now = world.clock.now();
    const lifeMs = quoteLifeMs ?? ([buyCurrency, sellCurrency].includes("EUR") ? 600_000 : 120_000);
    const id = `QT-${80_001 + world.quotes.size}`;
    const quote: Quote = { id, corporate, sellCurrency, buyCurrency, ...price, expiresAt: now + lifeMs, used: false };
    world.quotes.set(id, quote);

    const fee = formatCents(quote.fee, sellCurrency);
    const data = {
      quoteId: id,
      currencyPair: `${sellCurrency}/${buyCurrency}`,
      fxRate: allInRate(quote),
      fixedSide,
      buyAmount: formatCents(quote.buyAmount, buyCurrency),
      buyCurrency,
      sellAmount: formatCents(quote.sellAmount, sellCurrency),
      sellCurrency,
      fxFees: { positive: fee, zero: fee, empty: "", unreadable: "NaN" }[fxFee],
      createdAt: withoutOffset(now),
      expiresAt: withoutOffset(quote.expiresAt),
    };
    return c.json(envelope(data), 201);
  });
}

/** Truncated to six places, so it cannot reproduce a large buy amount. */
function allInRate({ buyAmount, sellAmount }: Quote): string {
  const millionths = String((buyAmount * 1_000_000n) / sellAmount).padStart(7, "0");
  return `${millionths.slice(0, -6)}.${millionths.slice(-6)}`;
}

function withoutOffset(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, -1);
}
