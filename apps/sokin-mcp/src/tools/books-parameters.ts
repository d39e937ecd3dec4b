import type { BooksStyle } from "@fintech-mcp/mcp-core/period";
import type { SokinContext } from "../context.ts";
import { accountBooks, scopeBooks } from "../reports/books.ts";
import { accountIn, SCOPE_HINT, type Scope } from "../reports/scope.ts";
import { required } from "../wording/refusals.ts";
import { accountReference, scopeParameters } from "./parameters.ts";

export const booksStyle: BooksStyle<SokinContext> = {
  restyle: (tool) => ({ ...tool, title: tool.title.replace(/ \w/g, (start) => start.toUpperCase()) }),
  referenceHint: SCOPE_HINT,
  accounts: {
    one: {
      account_reference: accountReference.describe("From list_accounts, or its currency code"),
      corporate_reference: scopeParameters.corporate_reference.describe("Or its name. Only with a currency code"),
    },
    any: scopeParameters,
  },
  async open(args: Scope, context, which) {
    if (which === "any") return scopeBooks(context, args);
    const account_reference = required("account_reference", args.account_reference);
    return accountBooks(context, await accountIn(context, { ...args, account_reference }));
  },
};
