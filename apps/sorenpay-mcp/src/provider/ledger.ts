import { utcDay } from "@fintech-mcp/mcp-core/period";
import { fromMinorUnits, type Movement, readMoney, type Treatment, toDecimal } from "@fintech-mcp/money";
import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";
import { STABLECOIN_LEDGER, USD_ACCOUNT } from "./treasury.ts";

export const ledgerEntry = z.object({
  id: z.string(),
  source: z.string(),
  direction: z.string(),
  amountCents: cents,
  reference: optionalText,
  cardId: optionalText,
  postedAt: orNull(timestamp),
  createdAt: timestamp,
  state: optionalText,
  kind: optionalText,
});

export type LedgerEntry = z.output<typeof ledgerEntry>;

export const ledgerEntries = pagedList({ route: routes.treasury, key: "ledger", row: ledgerEntry, fixedSize: 25 });

// SorenPay does not publish these values. One that is not listed is totalled apart, as unknown.
const UNSETTLED_STATES = new Map<string | null, Treatment>([
  ["pending", "pending"],
  ["failed", "rejected"],
  ["reversed", "reversal"],
]);
const POSTED_KINDS = new Map<string | null, Treatment>([
  ["card_settlement", "counted"],
  ["deposit", "counted"],
  ["fee", "counted"],
  ["withdrawal", "counted"],
  ["conversion", "conversion"],
  ["reversal", "reversal"],
]);
const DIRECTIONS = new Map<string, Movement["direction"]>([
  ["credit", "in"],
  ["debit", "out"],
]);

/** The UTC day on which an entry was created. Unlike `postedAt`, every entry has one and it never changes. */
export function dayOf({ createdAt }: LedgerEntry): string {
  return dayOfTime(createdAt);
}

/** Whether every later entry was created before `day`. That holds whichever of the two times orders the ledger. */
export function endsSearch(entry: LedgerEntry, day: string): boolean {
  return dayOf(entry) < day && (entry.postedAt === null || dayOfTime(entry.postedAt) < day);
}

export function movementOf(entry: LedgerEntry): Movement {
  const dollars = fromMinorUnits(entry.amountCents, "USD");
  return {
    date: dayOf(entry),
    // Stablecoins are valued in cents too. A label of their own keeps them out of the dollar totals.
    amount: entry.source === STABLECOIN_LEDGER ? readMoney(toDecimal(dollars), "USDC") : dollars,
    direction: DIRECTIONS.get(entry.direction),
    treatment: treatmentOf(entry),
    type: entry.kind,
    counterparty: entry.reference,
  };
}

function treatmentOf({ source, state, kind }: LedgerEntry): Treatment {
  if (source !== USD_ACCOUNT && source !== STABLECOIN_LEDGER) return "unknown";
  return (state === "posted" ? POSTED_KINDS.get(kind) : UNSETTLED_STATES.get(state)) ?? "unknown";
}

function dayOfTime(time: string): string {
  return time.endsWith("Z") ? time.slice(0, 10) : utcDay(Date.parse(time));
}
