import { z } from "zod";
import { type Api, book, requireKyb, timeOf, write } from "./api.ts";
import { found, refusal } from "./refusal.ts";
import { type Authorization, availableCents, type Listed, type Workspace } from "./workspace.ts";

const RECENT_AUTHORIZATIONS = 25;
const limit = z.int().min(1);
const mccs = z.array(z.string().regex(/^\d{4}$/));

const newCard = z.strictObject({
  holderKind: z.enum(["agent", "human"]),
  holderLabel: z.string().min(1).max(80),
  cardholderId: z.string().optional(),
  monthlyLimitUsdCents: limit,
  perTxnLimitUsdCents: limit.optional(),
  allowedMccs: mccs.optional(),
  allowedMerchants: z.array(z.string().min(1)).optional(),
  denomination: z.enum(["USD", "HKD", "EUR", "GBP", "SGD"]).optional(),
});

const cardChange = z.strictObject({
  state: z.enum(["frozen", "active", "terminated"]).optional(),
  monthlyLimitUsdCents: limit.optional(),
  allowedMccs: mccs.optional(),
});

export const purchase = z.object({
  merchant: z.strictObject({ name: z.string().min(1), mcc: z.string().regex(/^\d{4}$/) }),
  amount: z.strictObject({ currency: z.string().length(3), cents: z.int().min(1) }),
});
type Purchase = z.output<typeof purchase>;

export function addCardRoutes(api: Api): void {
  const { app, random } = api;
  app.get("/api/cardholders", (c) =>
    c.json(api.listing(c, "cardholders", api.enter(c, "read:cards").cardholders, Infinity)),
  );
  app.get("/api/cards/:id", (c) => {
    const { cards, authorizations } = api.enter(c, "read:cards");
    const card = found(cards, c.req.param("id"));
    const recent = authorizations.filter(({ cardId }) => cardId === card.id).slice(0, RECENT_AUTHORIZATIONS);
    return c.json({ card, authorizations: recent });
  });

  app.post(
    "/api/cards",
    write(api, "write:cards", newCard, (workspace, { monthlyLimitUsdCents, perTxnLimitUsdCents, ...body }) => {
      requireKyb(api);
      if (body.cardholderId !== undefined) found(workspace.cardholders, body.cardholderId);
      else if (api.settings.cardholderRequired) throw refusal(409, "cardholder_required");
      const card = {
        id: `crd_${random.hex(16)}`,
        type: "virtual",
        last4: String(random.int(1000, 9999)),
        state: "active",
        mode: "multi_use",
        allowedMccs: null,
        allowedMerchants: [],
        ...body,
        monthlyLimitCents: monthlyLimitUsdCents,
        perTxnLimitCents: perTxnLimitUsdCents ?? null,
        reapCardToken: `reap_tok_${random.hex(24)}`,
        createdAt: timeOf(api),
      };
      workspace.cards.unshift(card);
      return { card };
    }),
  );

  app.patch(
    "/api/cards/:id",
    write(api, "write:cards", cardChange, ({ cards }, { monthlyLimitUsdCents, ...change }, { id }) => {
      const card = found(cards, id);
      if (card.state === "terminated") throw refusal(409, "card_terminated");
      return { card: Object.assign(card, change, monthlyLimitUsdCents && { monthlyLimitCents: monthlyLimitUsdCents }) };
    }),
  );

  app.post("/_sim/cards/:id/purchase", async (c) =>
    c.json(authorize(api, api.demo, found(api.demo.cards, c.req.param("id")), purchase.parse(await c.req.json()))),
  );
}

/** Decides a purchase by the card's own rules, and settles it at once if they allow it. */
export function authorize(api: Api, workspace: Workspace, card: Listed, bought: Purchase): Authorization {
  const { merchant, amount } = bought;
  const reason = whyDeclined(api, workspace, card, bought);
  const authorization = {
    id: `auth_${api.random.hex(16)}`,
    cardId: card.id,
    merchantName: merchant.name,
    mcc: merchant.mcc,
    amountCents: amount.cents,
    currency: amount.currency,
    decision: reason ? "DECLINED" : "APPROVED",
    reason: reason ?? null,
    createdAt: timeOf(api),
  };
  workspace.authorizations.unshift(authorization);
  if (!reason) {
    const spent = { amountCents: amount.cents, reference: merchant.name, cardId: card.id };
    book(api, workspace, { ...spent, source: "card_settlement", kind: "card_settlement", direction: "debit" });
  }
  return authorization;
}

function whyDeclined(api: Api, workspace: Workspace, card: Listed, { merchant, amount }: Purchase): string | undefined {
  const allows = (list: unknown, value: string): boolean =>
    !Array.isArray(list) || list.length === 0 || list.some((each) => each.toLowerCase() === value.toLowerCase());
  const month = timeOf(api).slice(0, 7);
  const spent = workspace.authorizations
    .filter((each) => each.cardId === card.id && each.decision === "APPROVED" && each.createdAt.startsWith(month))
    .reduce((total, each) => total + each.amountCents, 0);
  if (card.state !== "active") return `card_${card.state}`;
  if (amount.currency !== "USD") return "currency_not_supported";
  if (!allows(card.allowedMccs, merchant.mcc)) return "mcc_not_allowed";
  if (!allows(card.allowedMerchants, merchant.name)) return "merchant_not_allowed";
  if (amount.cents > Number(card.perTxnLimitCents ?? Infinity)) return "per_txn_limit_exceeded";
  if (spent + amount.cents > Number(card.monthlyLimitCents ?? Infinity)) return "monthly_limit_exceeded";
  return amount.cents > availableCents(workspace, "column_fiat", api.now()) ? "insufficient_funds" : undefined;
}
