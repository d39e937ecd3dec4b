import { inline, quote } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { type Card, card, mccsOf, readCard, sendCardChange } from "../provider/cards.ts";
import { dollars, refusal } from "../writes/common-rules.ts";
import { type Assessed, defineChangeTool, needed, stateTerm, VERBS } from "../writes/state-change.ts";
import { mcc, recordId, setOf, usdCents } from "./write-parameters.ts";

const input = {
  id: recordId.describe("The card, from list_cards"),
  state: z.enum(["frozen", "active", "terminated"]).optional().describe("active unfreezes. terminated is final"),
  monthlyLimitUsdCents: usdCents.optional().describe("The new monthly limit"),
  allowedMccs: setOf(mcc).optional().describe("The merchant category codes that replace its own"),
};

type Order = z.output<z.ZodObject<typeof input>>;
/** `mccs` is empty for a card that takes any category, and null where SorenPay did not say. */
type Before = { name: string; state: string; limit: number | null; mccs: string[] | null };

export const updateCard = defineChangeTool({
  name: "update_card",
  title: "Freeze or change a card",
  description:
    'Freezes, unfreezes or terminates a card, or changes its limit or categories. State "frozen" alone acts at once, in one call. Anything else takes two.',
  scope: "write:cards",
  noun: "Card",
  input,
  result: card,
  isFreeze: (order) => order.state === "frozen" && !order.monthlyLimitUsdCents && !order.allowedMccs,
  assess,
  describe({ order: { id, state, monthlyLimitUsdCents: limit, allowedMccs }, before }) {
    const settings = [
      limit && `a monthly limit of ${dollars(limit)}`,
      allowedMccs && `the categories ${allowedMccs.join(", ")}`,
    ];
    const given = settings.filter(Boolean).join(" and ");
    const which = `card ${inline(id)}${before ? ` (${quote(before.name)})` : ""}`;
    return state ? `${VERBS[state]} ${which}${given && `, with ${given}`}` : `give ${which} ${given}`;
  },
  terms({ order, before }) {
    const limit = before?.limit ? dollars(before.limit) : "none";
    const categories = before?.mccs ? before.mccs.join(", ") || "any" : "not reported";
    return {
      State: order.state && stateTerm(before?.state, order.state),
      "Monthly limit":
        before && (order.monthlyLimitUsdCents ? `${limit} → ${dollars(order.monthlyLimitUsdCents)}` : limit),
      Categories: order.allowedMccs && `${categories} → ${order.allowedMccs.join(", ")}`,
    };
  },
  read: ({ id }, { request }) => readCard(request, id),
  send: sendCardChange,
  shows,
  standing: (row) => ({ name: nameOf(row), state: row.state }),
});

const nameOf = ({ id, holderLabel, last4 }: Card): string =>
  [holderLabel, last4 && `••••${last4}`].filter(Boolean).join(" ") || id;

function shows(
  row: Card,
  { state = row.state as "active", monthlyLimitUsdCents, allowedMccs = mccsOf(row) }: Order,
): boolean {
  const hasLimit = monthlyLimitUsdCents === undefined || monthlyLimitUsdCents === row.monthlyLimitCents;
  return state === row.state && hasLimit && allowedMccs.join() === mccsOf(row).join();
}

/** Whatever loosens a card is judged by the whole monthly limit that the card then has. */
async function assess(order: Order, { request }: SorenPayContext): Promise<Assessed<Before>> {
  const { id, state, monthlyLimitUsdCents, allowedMccs = [] } = order;
  if (!state && !monthlyLimitUsdCents && !order.allowedMccs)
    throw refusal("no change was asked for.", "Give a state, monthlyLimitUsdCents or allowedMccs.");
  const row = await needed(readCard(request, id), "read:cards", () =>
    refusal(`card ${inline(id)} was not found.`, "Take its id from list_cards."),
  );
  if (shows(row, order)) throw refusal("the card is already as asked.");
  if (row.state === "terminated") throw refusal("that card is terminated, which is final.");
  const mccs = row.allowedMccs === undefined ? null : mccsOf(row);
  const before = { name: nameOf(row), state: row.state, limit: row.monthlyLimitCents, mccs };
  const isLoosened =
    (state === "active" && row.state !== "active") ||
    // A limit that SorenPay did not report may be lower than the new one.
    (monthlyLimitUsdCents ?? 0) > (before.limit ?? 0) ||
    // Likewise, categories that it did not report may be narrower.
    (mccs?.length !== 0 && allowedMccs.some((code) => !mccs?.includes(code)));
  if (!isLoosened || state === "terminated") return { before };
  const allowsCents = monthlyLimitUsdCents ?? before.limit;
  if (allowsCents === null)
    throw refusal("this card has no monthly limit, and needs one.", "Give monthlyLimitUsdCents with the change.");
  return { before, allowsCents };
}
