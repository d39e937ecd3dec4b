import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import { agents } from "./provider/agents.ts";
import { cards } from "./provider/cards.ts";
import { checkoutSessions } from "./provider/checkout-sessions.ts";
import { ledgerEntries } from "./provider/ledger.ts";
import type { PagedList } from "./provider/paged-list.ts";
import { readTreasury } from "./provider/treasury.ts";
import { movementsOf } from "./totals/movements.ts";

type Probe = (context: { request: ProviderRequest }) => Promise<unknown>;

function firstPageOf<Row>(list: PagedList<Row>): Probe {
  return ({ request }) => collect(list(request), { maxPages: 1 });
}

/** What `doctor` reads: every route, and the two assumptions on which period totals rest. */
export const probes: Record<string, Probe> = {
  treasury: ({ request }) => readTreasury(request),
  cards: firstPageOf(cards),
  agents: firstPageOf(agents),
  "checkout sessions": firstPageOf(checkoutSessions),
  async "ledger paging"({ request }) {
    const { complete, resume, reason } = await collect(ledgerEntries(request, 25), { maxPages: 2 });
    // A fixed list with no cursor is what SorenPay publishes, and each result says what that leaves out.
    if (!complete && !resume && reason !== "truncated")
      throw new Error("SorenPay gives a cursor but does not honour it, so only the newest entries can be read");
  },
  async "ledger values"({ request }) {
    const { rows } = await collect(ledgerEntries(request), { maxPages: 1 });
    const odd = rows.find((row) => movementsOf([row]).some(({ treatment }) => treatment === "unknown"));
    if (!odd) return;
    const values = JSON.stringify(odd, ["source", "direction", "state", "kind"]);
    throw new Error(`entries such as ${values} are not recognised, and will be kept out of totals`);
  },
};

export const neededBy = {
  treasury: [
    "get_treasury",
    "get_recent_activity",
    "summarize_activity",
    "search_transactions",
    "export_statement",
    "reconcile_account",
  ],
  cards: ["list_cards"],
  agents: ["list_agents"],
  checkoutSessions: ["list_checkout_sessions"],
  card: ["list_declined_authorizations", "update_card"],
  cardholders: ["list_cardholders"],
  intents: ["list_rejected_intents"],
  payments: ["list_intl_payments", "originate_intl_payment"],
  quote: ["originate_intl_payment"],
};
