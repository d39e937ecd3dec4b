import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { routes } from "./routes.ts";
import { roleOf } from "./sources.ts";

export const balance = z.object({
  source: optionalText,
  available: z.object({ cents, asOf: orNull(timestamp), clamped: z.boolean().optional() }),
  incoming: orNull(cents),
  held: orNull(cents),
});

export type Balance = z.output<typeof balance>;

const reply = z.object({
  workspaceId: optionalText,
  // Its `totalUsdCents` is not read, because the REST API adds stablecoins into it.
  snapshot: z.object({ fiatUsdCents: cents, stablecoinUsdCents: orNull(cents), monthSpendUsdCents: orNull(cents) }),
  // The published reply has no balances. A list that plainly lacks the USD account is a failed read of that account.
  balances: orNull(
    z
      .array(balance)
      .refine((all) => all.filter(isUsd).length <= 1, "must not have two entries for the USD account")
      .refine(
        (all) => all.length === 0 || all.some((entry) => roleOf(entry) !== "stablecoin"),
        "must have an entry for the USD account",
      ),
  ),
});

export type Treasury = z.output<typeof reply> & { usd: Balance };

export async function readTreasury(request: ProviderRequest): Promise<Treasury> {
  // The route also sends ledger rows, which are not needed here.
  const treasury = await request(routes.treasury, { schema: reply, query: { limit: 1 } });
  const available = { cents: treasury.snapshot.fiatUsdCents, asOf: null };
  return {
    ...treasury,
    usd: treasury.balances?.find(isUsd) ?? { source: null, available, incoming: null, held: null },
  };
}

function isUsd(entry: Balance): boolean {
  return roleOf(entry) === "usd";
}
