import { defineTool, READS, table } from "@fintech-mcp/mcp-core";
import { formatMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import type { Account } from "../provider/redact.ts";
import { groupedCount, inMode, modeField, moneyData, moneyOutput } from "./results.ts";

export const listAccounts = defineTool({
  name: "satchel_list_accounts",
  title: "List accounts",
  description:
    "Lists the customer's accounts with id, name, masked IBAN and current balance, and marks the main one. Use it to " +
    "find an account or its id. For totals by currency use satchel_get_balance; do not add these up.",
  annotations: READS,
  input: {},
  output: z.object({
    accounts: z.array(
      z.object({
        id: z.int(),
        name: z.string(),
        iban: z.string().describe("Masked"),
        master: z.boolean().describe("Whether this is the main account"),
        balance: moneyOutput,
      }),
    ),
    count: z.int(),
    mode: modeField,
  }),
  async run(_args, { satchel, mode, hasTool }: SatchelContext) {
    const accounts = await satchel.accounts();
    const paragraphs = [
      `Found ${groupedCount(accounts.length, "account")}.`,
      accounts.length > 0 && accountsTable(accounts),
      hasTool("satchel_move_money") && "These ids are the from_account_id and to_account_id of satchel_move_money.",
    ];
    return inMode(mode, paragraphs, {
      accounts: accounts.map((account) => ({ ...account, balance: moneyData(account.balance) })),
      count: accounts.length,
    });
  },
});

function accountsTable(accounts: Account[]): string {
  return table(
    ["Id", "Name", "IBAN", "Balance", "Main"],
    accounts.map(({ id, name, iban, balance, master }) => [
      id,
      { quote: name },
      iban,
      formatMoney(balance),
      master ? "yes" : "",
    ]),
  );
}
