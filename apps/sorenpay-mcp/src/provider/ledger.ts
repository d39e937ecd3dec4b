import { utcDay } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";

/** The published reply has no `postedAt`, `state` or `kind`, and the MCP reference has no `transferGroup`. */
export const ledgerEntry = z.object({
  id: z.string(),
  source: z.string(),
  direction: z.string(),
  amountCents: cents,
  reference: optionalText,
  transferGroup: optionalText,
  cardId: optionalText,
  postedAt: orNull(timestamp),
  createdAt: timestamp,
  state: optionalText,
  kind: optionalText,
});

export type LedgerEntry = z.output<typeof ledgerEntry>;

export const ledgerEntries = pagedList({ route: routes.treasury, key: "ledger", row: ledgerEntry, fixedSize: 25 });

/** The UTC day on which an entry was created. Unlike `postedAt`, every entry has one and it never changes. */
export function dayOf({ createdAt }: LedgerEntry): string {
  return dayOfTime(createdAt);
}

/** Whether every later entry was created before `day`. That holds whichever of the two times orders the ledger. */
export function endsSearch(entry: LedgerEntry, day: string): boolean {
  return dayOf(entry) < day && (entry.postedAt === null || dayOfTime(entry.postedAt) < day);
}

function dayOfTime(time: string): string {
  return time.endsWith("Z") ? time.slice(0, 10) : utcDay(Date.parse(time));
}
