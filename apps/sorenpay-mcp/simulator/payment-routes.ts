import { fromMinorUnits, toDecimal } from "@fintech-mcp/money";
import { z } from "zod";
import { type Api, book, requireKyb, timeOf, write } from "./api.ts";
import { found, refusal } from "./refusal.ts";
import { availableCents } from "./workspace.ts";

export const CHAINS = ["polygon", "base", "ethereum", "solana", "tron"] as const;
const PATH = "/api/payments/international";
const RATE_STEP_MS = 10 * 60_000;
/** In hundredths of a percent, one for each step since the simulator started. */
const DRIFT = [0, -4, 3, 7, -2, -9, 5];

/** By destination currency. Rates are in millionths. */
const CORRIDORS: Record<string, { assets: string[]; rate: number; rail: string; eta: string }> = {
  HKD: { assets: ["USDC", "USDT"], rate: 7_812_000, rail: "SWIFT", eta: "same day" },
  EUR: { assets: ["USDC", "USDT"], rate: 921_500, rail: "SEPA", eta: "1 hour" },
  GBP: { assets: ["USDC", "USDT"], rate: 787_400, rail: "FPS", eta: "30 minutes" },
  MXN: { assets: ["USDC", "USDT"], rate: 17_143_000, rail: "local", eta: "4 hours" },
  SGD: { assets: ["USDC", "USDT"], rate: 1_342_100, rail: "local", eta: "4 hours" },
  USD: { assets: ["EURC"], rate: 1_000_000, rail: "SEPA", eta: "same day" },
};

const country = z.string().regex(/^[A-Z]{2}$/);
const quoteRequest = z.strictObject({
  sourceAsset: z.string(),
  amountUsdCents: z.int().min(1),
  destinationCurrency: z.string(),
  destinationCountry: country,
});
const newPayment = quoteRequest.extend({
  sourceChain: z.enum(CHAINS),
  beneficiary: z.strictObject({
    name: z.string().min(1),
    iban: z.string().regex(/^[A-Z\d]{6,34}$/),
    swiftBic: z.string().optional(),
    countryCode: country,
  }),
  description: z.string().max(140).optional(),
});

export function addPaymentRoutes(api: Api): void {
  const { app, demo } = api;
  const startedAt = api.now();
  const shifts = { rateBasisPoints: 0, feeCents: 0 };
  /** The demo workspace's payments, with the key that each came under, which no route of SorenPay's shows. */
  const keys = new Map<string, string | undefined>();

  function price({ sourceAsset, amountUsdCents, destinationCurrency }: z.output<typeof quoteRequest>): {
    feeCents: number;
    quote: Record<"destination_amount" | "rate" | "fee" | "rail" | "estimated_settlement", string | number>;
  } {
    const corridor = CORRIDORS[destinationCurrency];
    if (!corridor?.assets?.includes(sourceAsset)) throw refusal(400, "unsupported_corridor");
    const drift = DRIFT[Math.floor((api.now() - startedAt) / RATE_STEP_MS) % DRIFT.length] ?? 0;
    const rate = (BigInt(corridor.rate) * BigInt(10_000 + drift + shifts.rateBasisPoints)) / 10_000n;
    const feeCents = 100 + Math.floor(amountUsdCents / 400) + shifts.feeCents;
    const quote = {
      destination_amount: toDecimal(fromMinorUnits((BigInt(amountUsdCents) * rate) / 1_000_000n, destinationCurrency)),
      rate: Number(toDecimal({ currency: "XXX", units: rate, scale: 6 })),
      fee: toDecimal(fromMinorUnits(feeCents, "USD")),
      rail: corridor.rail,
      estimated_settlement: corridor.eta,
    };
    return { feeCents, quote };
  }

  app.get(PATH, (c) => c.json(api.listing(c, "payments", api.enter(c).payments, 50)));
  app.get(`${PATH}/:id`, (c) => c.json({ payment: found(api.enter(c).payments, c.req.param("id")) }));
  app.post(`${PATH}/quote`, async (c) => {
    api.enter(c);
    return c.json({ quote: price(quoteRequest.parse(await c.req.json())).quote });
  });
  app.post(
    PATH,
    write(api, "write:payments", newPayment, (workspace, body, { key }) => {
      requireKyb(api);
      const { feeCents, quote } = price(body);
      const amountCents = body.amountUsdCents + feeCents;
      if (amountCents > availableCents(workspace, "reap_stablecoin", api.now()))
        throw refusal(422, "insufficient_funds");
      const id = `pay_${api.random.hex(16)}`;
      const { destination_amount: destinationAmount, rate, rail } = quote;
      const made = { id, status: "processing", failureReason: null, createdAt: timeOf(api) };
      const payment = { ...body, ...made, destinationAmount, rate, rail, feeCents };
      workspace.payments.unshift(payment);
      keys.set(id, key);
      book(api, workspace, {
        source: "reap_stablecoin",
        direction: "debit",
        kind: "withdrawal",
        amountCents,
        reference: id,
      });
      return { payment };
    }),
  );

  app.get("/_sim/payments", (c) =>
    c.json(
      demo.payments.filter(({ id }) => keys.has(id)).map((each) => ({ ...each, idempotencyKey: keys.get(each.id) })),
    ),
  );
  app.post("/_sim/rates", async (c) => {
    const change = z.strictObject({ rateBasisPoints: z.int().min(-9000), feeCents: z.int().min(0) }).partial();
    return c.json(Object.assign(shifts, change.parse(await c.req.json())));
  });
  app.post("/_sim/payments/:id/:status{completed|failed}", (c) => {
    const payment = found(demo.payments, c.req.param("id"));
    if (payment.status === "failed") throw refusal(409, "payment_failed");
    payment.status = c.req.param("status");
    if (payment.status === "failed") {
      payment.failureReason = "beneficiary_account_closed";
      const amountCents = Number(payment.amountUsdCents) + Number(payment.feeCents);
      book(api, demo, {
        source: "reap_stablecoin",
        direction: "credit",
        kind: "reversal",
        amountCents,
        reference: payment.id,
      });
    }
    return c.json(payment);
  });
}
