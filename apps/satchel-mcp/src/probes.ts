import type { SatchelContext } from "./context.ts";
import { isNewestFirst } from "./provider/history.ts";
import { MAX_PAGE_SIZE } from "./provider/satchel.ts";

export const probes: Record<string, (context: SatchelContext) => Promise<unknown>> = {
  accounts: ({ satchel }) => satchel.accounts(),

  cards: ({ satchel }) => satchel.cards(),

  async transactions({ satchel }) {
    const { rows } = await satchel.transactions(1, MAX_PAGE_SIZE);
    if (!isNewestFirst(rows)) throw new Error("the list is not newest first, which this server assumes");
    if (rows.length > 0 && rows.every(({ direction }) => !direction)) {
      throw new Error("no row has a partner.role of SENDER or RECIPIENT, so money in cannot be told from money out");
    }
  },

  async "one transaction"({ satchel }) {
    const [row] = (await satchel.transactions(1, 1)).rows;
    if (row && !(await satchel.transaction(row.id))) {
      throw new Error("a listed transaction was not found by its id. Give this route's real path in ROUTES_FILE.");
    }
  },
};

const BOOKS_TOOLS = [
  "satchel_financial_summary",
  "satchel_search_transactions",
  "satchel_export_statement",
  "satchel_reconcile_account",
];

export const neededBy = {
  accounts: ["satchel_list_accounts", "satchel_get_balance", ...BOOKS_TOOLS, "satchel_move_money"],
  cards: ["satchel_list_cards"],
  transactions: ["satchel_list_transactions", ...BOOKS_TOOLS],
  transaction: ["satchel_get_transaction"],
  transfer: ["satchel_move_money"],
};
