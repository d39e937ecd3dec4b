import type { Books } from "@fintech-mcp/ledger";
import { MoneyError } from "@fintech-mcp/money";
import pLimit from "p-limit";
import { UpstreamError } from "../provider/upstream-error.ts";
import { ToolError } from "../tool/tool-error.ts";

const DETAILS_AT_ONCE = 12;
const NOT_REREAD = "The provider did not answer when the balance was checked again. Ask again in a minute.";

export function explain(error: unknown): never {
  if (!(error instanceof MoneyError)) throw error;
  throw new ToolError(
    `Error: the provider sent an amount that cannot be read exactly, so there is no total. ${error.message}`,
  );
}

/** A read that only proves a balance comes after a long walk, so its failure costs the proof and not the walk. */
export function forgiving(books: Books): Books {
  const { detail } = books;
  function unlessUpstream(error: unknown): undefined {
    if (!(error instanceof UpstreamError)) throw error;
  }
  const inTurn = pLimit(DETAILS_AT_ONCE);
  const unread = books.accounts.map((account) => ({ ...account, balance: NOT_REREAD }));
  return {
    ...books,
    accountsNow: async () => (await books.accountsNow().catch(unlessUpstream)) ?? unread,
    detail: detail && ((id) => inTurn(detail, id).catch(unlessUpstream)),
  };
}
