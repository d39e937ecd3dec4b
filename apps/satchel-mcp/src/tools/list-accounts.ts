import { defineTool, READS, table } from "@fintech-mcp/mcp-core";
import { formatMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import type { Account } from "../provider/redact.ts";
import { cursorInput, cursorOutput, inParts } from "../wording/long-lists.ts";
import { groupedCount, inMode, modeField, moneyData, moneyOutput } from "../wording/results.ts";

export const listAccounts = defineTool({
  name: "satchel_list_accounts",
  title: "List accounts",
  description:
    "Lists the customer's accounts with id, name, masked IBAN and current balance, and marks the main one. Use it to " +
    "find an account or its id. For totals by currency use satchel_get_balance; do not add these up.",
  annotations: READS,
  input: cursorInput,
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
    ...cursorOutput,
    mode: modeField,
  }),
  async run({ cursor }, { satchel, mode, call }: SatchelContext) {
    return inParts(await satchel.accounts(), cursor, ({ rows: accounts, note, paging }) => {
      const paragraphs = [
        `Found ${groupedCount(paging.count, "account")}.`,
        accounts.length > 0 && accountsTable(accounts),
        note,
        call.hasTool("satchel_move_money") &&
          "These ids are the from_account_id and to_account_id of satchel_move_money.",
      ];
      return inMode(mode, paragraphs, {
        accounts: accounts.map((account) => ({ ...account, balance: moneyData(account.balance) })),
        ...paging,
      });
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
