import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cents, orNull, timestamp } from "./fields.ts";
import { routes } from "./routes.ts";

/** The `source` of a balance or a ledger entry. */
export const USD_ACCOUNT = "fiat";
export const STABLECOIN_LEDGER = "stablecoin";

export const balance = z.object({
  source: z.string(),
  available: z.object({ cents, asOf: orNull(timestamp), clamped: z.boolean().optional() }),
  incoming: cents,
  held: cents,
});

export type Balance = z.output<typeof balance>;

const reply = z.object({
  workspaceId: z.string().optional(),
  // Its `totalUsdCents` is not read, because the REST API adds stablecoins into it.
  snapshot: z.object({ stablecoinUsdCents: cents, monthSpendUsdCents: cents }),
  balances: z
    .array(balance)
    .refine((all) => all.filter(isUsd).length === 1, `must have one entry whose source is ${USD_ACCOUNT}`),
});

export type Treasury = z.output<typeof reply> & { usd: Balance };

export async function readTreasury(request: ProviderRequest): Promise<Treasury> {
  // The route also sends ledger rows, which are not needed here.
  const treasury = await request(routes.treasury, { schema: reply, query: { limit: 1 } });
  return { ...treasury, usd: treasury.balances.find(isUsd) as Balance };
}

function isUsd({ source }: Balance): boolean {
  return source === USD_ACCOUNT;
}
