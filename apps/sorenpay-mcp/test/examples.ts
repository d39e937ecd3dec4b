import { signAs } from "../simulator/agent-routes.ts";
import { CARD, CHECKOUT, PAYMENT, PURCHASE } from "./support/orders.ts";

const keyOf = async ({ call }, tool, order) => ({ confirmation_key: (await call(tool, order)).data.confirmationKey });
const confirmed = (tool, order) => async (client) => ({ ...order, ...(await keyOf(client, tool, order)) });
const first = async ({ call }, tool, args = {}) => (await call(tool, args)).data.data[0];

/** Arguments with which each tool succeeds on fresh sample data. The contract suite and the benchmark call them. */
export const examples = {
  reconcile_account: { csv: "Date,Amount,Name\n2099-03-02,-12.50,Alder Freight", from: "2099-03-01", to: "2099-03-31" },
  upload_file: {},
  get_treasury: {},
  get_recent_activity: { limit: 10 },
  list_cards: { state: "frozen" },
  list_agents: {},
  list_checkout_sessions: { status: "awaiting_payment", limit: 10 },
  summarize_activity: { from: "2000-01-01", to: "2999-12-31", group_by: "counterparty" },
  search_transactions: { counterparty: "northwind" },
  export_statement: { from: "2000-01-01", to: "2999-12-31" },
  list_intl_payments: {},
  list_cardholders: {},
  get_spending_limits: {},
  list_assistant_activity: {},
  list_declined_authorizations: async (client) => ({ cardId: (await first(client, "list_cards", { limit: 1 })).id }),
  list_rejected_intents: {},
  mint_card: confirmed("mint_card", CARD),
  create_checkout_session: confirmed("create_checkout_session", CHECKOUT),
  originate_intl_payment: confirmed("originate_intl_payment", PAYMENT),
  submit_intent: async (client) =>
    confirmed("submit_intent", signAs(await first(client, "list_agents"), PURCHASE, Date.now()))(client),
  update_card: async (client) => ({ id: (await first(client, "list_cards", { state: "frozen" })).id, state: "frozen" }),
  update_agent: async (client) => ({ id: (await first(client, "list_agents")).id, state: "frozen" }),
  get_review: (client) => keyOf(client, "create_checkout_session", { amountUsdCents: 100 }),
  cancel_review: (client) => keyOf(client, "create_checkout_session", { amountUsdCents: 200 }),
};
