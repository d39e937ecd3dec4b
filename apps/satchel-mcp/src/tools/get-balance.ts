import { defineTool, READS, table } from "@fintech-mcp/mcp-core";
import { formatMoney, totalsByCurrency } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import { inMode, modeField, moneyData, moneyOutput } from "../wording/results.ts";

export const getBalance = defineTool({
  name: "satchel_get_balance",
  title: "Get balance",
  description:
    "Gives the exact total balance in each currency, and each account's share of it. Use it when asked how much " +
    "money there is. Currencies are never converted or added together.",
  annotations: READS,
  input: {},
  output: z.object({
    totals: z.array(moneyOutput),
    accounts: z.array(z.object({ id: z.int(), name: z.string(), balance: moneyOutput })),
    asOf: z.string().describe("When the balances were read"),
    mode: modeField,
  }),
  async run(_args, { satchel, mode }: SatchelContext) {
    const accounts = await satchel.accounts();
    const totals = totalsByCurrency(accounts.map(({ balance }) => balance));
    const asOf = new Date().toISOString();
    const rows = accounts.map(({ id, name, balance }) => [id, { quote: name }, formatMoney(balance)]);
    const paragraphs =
      accounts.length === 0
        ? ["This customer has no accounts."]
        : [
            `Total balance as of ${asOf}: ${totals.map((total) => formatMoney(total)).join("; ")}.`,
            table(["Id", "Account", "Balance"], rows),
          ];
    return inMode(mode, paragraphs, {
      totals: totals.map(moneyData),
      accounts: accounts.map(({ id, name, balance }) => ({ id, name, balance: moneyData(balance) })),
      asOf,
    });
  },
});
