import { type Call, UpstreamError } from "@fintech-mcp/mcp-core";
import { NARRATIVES } from "../scopes.ts";
import {
  type Account,
  redactAccount,
  redactCard,
  redactReason,
  redactTransaction,
  type Transaction,
} from "./redact.ts";
import { routes } from "./routes.ts";
import {
  accountsReply,
  cardsReply,
  transactionReply,
  transactionsReply,
  transferReply,
  type WireCard,
} from "./wire.ts";

export const MAX_PAGE_SIZE = 200;

export interface TransactionPage {
  rows: Transaction[];
  page: number;
  total: number;
  /** Never 0, so that paging until `page === totalPages` ends on an empty history too. */
  totalPages: number;
}

export interface Transfer {
  fromAccountId: number;
  toAccountId: number;
  /** A plain decimal. */
  amount: string;
  currency: string;
  /** The two accounts as they were named at the preview, for its review. */
  accountNames?: [from: string, to: string];
}

/** Satchel as one caller may see it. Everything that it returns has been redacted for that caller. */
export interface Satchel {
  withNarratives: boolean;
  accounts(): Promise<Account[]>;
  cards(): Promise<WireCard[]>;
  transactions(page: number, limit: number, signal?: AbortSignal): Promise<TransactionPage>;
  /** `undefined` for an id that does not exist and, alike, for another customer's. */
  transaction(id: number): Promise<Transaction | undefined>;
  /** Why Satchel refused a request, if it said. */
  reasonFor(error: UpstreamError): string | undefined;
}

export function satchelFor({ request, caller }: Pick<Call, "request" | "caller">): Satchel {
  const withNarratives = caller.scopes.has(NARRATIVES);
  return {
    withNarratives,

    accounts: async () => (await request(routes.accounts, { schema: accountsReply })).accounts.map(redactAccount),

    cards: async () => (await request(routes.cards, { schema: cardsReply })).cards.map(redactCard),

    async transactions(page, limit, signal) {
      const reply = await request(routes.transactions, { schema: transactionsReply, query: { page, limit }, signal });
      return {
        rows: reply.transactions.map((row) => redactTransaction(row, withNarratives)),
        page: reply.page.page,
        total: reply.page.totalRecords,
        totalPages: Math.max(1, reply.page.totalPages),
      };
    },

    async transaction(id) {
      try {
        const row = await request(routes.transaction, { schema: transactionReply, params: { id } });
        return redactTransaction(row, withNarratives);
      } catch (error) {
        if (error instanceof UpstreamError && error.isUnavailable) return undefined;
        throw error;
      }
    },

    reasonFor({ body }) {
      const message = (body as { message?: unknown } | null | undefined)?.message;
      return typeof message === "string" ? redactReason(message, withNarratives) : undefined;
    },
  };
}

/** Satchel cannot tell a repeat from a new transfer, so only the write path may call this. The receipt is its state. */
export async function sendTransfer(
  { request }: Pick<Call, "request">,
  { fromAccountId, toAccountId, amount, currency }: Transfer,
): Promise<{ reference: string; receipt: string | undefined }> {
  const body = { fromAccountId, toAccountId, amount, currency };
  const { id, state } = await request(routes.transfer, { schema: transferReply, body });
  return { reference: String(id), receipt: state };
}
