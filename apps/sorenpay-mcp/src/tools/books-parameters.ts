import type { BooksStyle } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { ACCOUNTS, type AccountName, entryBooks, workspaceBooks } from "../totals/books.ts";

const account = z.enum(ACCOUNTS);

export const booksStyle: BooksStyle<SorenPayContext> = {
  scope: "read:treasury",
  accounts: {
    one: { account: account.default("USD").describe("The dollar account, or the stablecoin ledger") },
    any: { account: account.optional().describe("Only the dollar account, or only the stablecoin ledger") },
  },
  open: async (args: { account?: AccountName }, { request }, which) =>
    (which === "any" ? entryBooks : workspaceBooks)(request, args.account),
  restyle: (tool) => ({
    ...tool,
    output: z.object({ data: tool.output as z.ZodObject }),
    async run(args, context) {
      const result = await tool.run(args, context);
      return { ...result, data: { data: result.data } };
    },
  }),
};
