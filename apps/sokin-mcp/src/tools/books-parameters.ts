import type { BooksStyle } from "@fintech-mcp/mcp-core/period";
import type { SokinContext } from "../context.ts";
import { accountBooks, corporateBooks } from "../reports/books.ts";
import { SCOPE_HINT } from "../reports/scope.ts";
import { refuseBlank } from "../wording/refusals.ts";
import { accountReference, scopeParameters } from "./parameters.ts";

export const booksStyle: BooksStyle<SokinContext> = {
  title: (title) => title.replace(/ \w/g, (start) => start.toUpperCase()),
  referenceHint: SCOPE_HINT,
  accounts: { one: { account_reference: accountReference }, any: scopeParameters },
  async open(args: { corporate_reference?: string; account_reference?: string }, context, which) {
    const { corporate_reference: corporate, account_reference: account } = args;
    if (which === "any") return corporateBooks(context, corporate, account);
    refuseBlank("account_reference", account as string);
    return accountBooks(context, account as string);
  },
};
