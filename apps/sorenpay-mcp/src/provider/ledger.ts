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

export const createdAt = (entry: LedgerEntry): string => inUtc(entry.createdAt);
const postedAt = (entry: LedgerEntry): string => inUtc(entry.postedAt ?? entry.createdAt);

/** SorenPay promises the newest first, without saying by which of an entry's two times. */
export const ledgerEntries = pagedList({
  route: routes.treasury,
  key: "ledger",
  row: ledgerEntry,
  fixedSize: 25,
  newestFirstBy: [createdAt, postedAt],
});

/** The UTC day on which an entry was created. Unlike `postedAt`, every entry has one and it never changes. */
export function dayOf(entry: LedgerEntry): string {
  return createdAt(entry).slice(0, 10);
}

/** Whether an entry was created or posted on `day` or later. */
export function isSince(entry: LedgerEntry, day: string): boolean {
  return createdAt(entry) >= day || postedAt(entry) >= day;
}

function inUtc(time: string): string {
  return time.endsWith("Z") ? time : new Date(time).toISOString();
}
