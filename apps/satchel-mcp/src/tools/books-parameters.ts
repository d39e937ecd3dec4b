import type { BooksStyle } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import { MAX_PAGE_SIZE } from "../provider/satchel.ts";
import { customerBooks } from "../summary/books.ts";
import { statingMode } from "../wording/results.ts";

const accountId = z.int().min(1);

export const booksStyle: BooksStyle<SatchelContext> = {
  prefix: "satchel_",
  accounts: {
    one: { account_id: accountId.describe("From satchel_list_accounts") },
    any: { account_id: accountId.optional().describe("Only this account") },
  },
  async open(args: { account_id?: number; continuation?: string }, { satchel }, which) {
    // A search proves no balance, so its first page need not wait for the accounts.
    const startsSearch = which === "any" && !args.continuation;
    const [accounts, first] = await Promise.all([
      satchel.accounts(),
      startsSearch ? satchel.transactions(1, MAX_PAGE_SIZE).catch(() => undefined) : undefined,
    ]);
    return customerBooks(satchel, accounts, { only: args.account_id, first });
  },
  restyle: statingMode,
};
