import type { BooksStyle } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import { customerBooks } from "../summary/books.ts";
import { inMode, modeField } from "../wording/results.ts";

const accountId = z.int().min(1);

export const booksStyle: BooksStyle<SatchelContext> = {
  prefix: "satchel_",
  accounts: {
    one: { account_id: accountId.describe("From satchel_list_accounts") },
    any: { account_id: accountId.optional().describe("Only this account") },
  },
  open: async (args: { account_id?: number }, { satchel }) =>
    customerBooks(satchel, await satchel.accounts(), { only: args.account_id }),
  envelope: {
    output: (schema) => schema.extend({ mode: modeField }),
    result: ({ text, data, links }, { mode }) => ({ ...inMode(mode, [text], data), links }),
  },
};
