import { z } from "zod";
import { type Api, timeOf, write } from "./api.ts";
import { CHAINS } from "./payment-routes.ts";
import { found } from "./refusal.ts";

const newSession = z.strictObject({
  amountUsdCents: z.int().min(1),
  description: z.string().max(500).optional(),
  merchantReference: z.string().max(120).optional(),
  successUrl: z.url().optional(),
  cancelUrl: z.url().optional(),
  acceptedAssets: z
    .array(z.enum(["USDC", "USDT"]))
    .min(1)
    .default(["USDC", "USDT"]),
  acceptedChains: z.array(z.enum(CHAINS)).min(1).default(["polygon", "base"]),
  expiresInSeconds: z.int().min(60).max(604_800).default(3600),
  settlementOption: z.enum(["hold_stablecoin", "convert_to_fiat"]).default("hold_stablecoin"),
});

export function addCheckoutRoutes(api: Api): void {
  const { app, random } = api;
  app.get("/api/v1/checkout/sessions/:id", (c) =>
    c.json({ session: found(api.enter(c, "read:checkout").sessions, c.req.param("id")) }),
  );
  app.post(
    "/api/v1/checkout/sessions",
    write(api, "write:checkout", newSession, ({ sessions }, { expiresInSeconds, ...body }) => {
      const id = `cs_${random.hex(16)}`;
      const session = {
        id,
        hostedUrl: `https://checkout.sorenpay.example/${id}`,
        receivingAddresses: Object.fromEntries(body.acceptedChains.map((chain) => [chain, `0x${random.hex(40)}`])),
        expiresAt: new Date(api.now() + expiresInSeconds * 1000).toISOString(),
      };
      const webhookSecret = `whsec_${random.hex(24)}`;
      sessions.unshift({ ...session, ...body, status: "awaiting_payment", webhookSecret, createdAt: timeOf(api) });
      return { session };
    }),
  );
}
