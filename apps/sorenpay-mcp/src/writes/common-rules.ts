import { quote } from "@fintech-mcp/mcp-core";
import {
  type Amount,
  CLOCK_SKEW_MS,
  type Draft,
  nothingSent,
  type Sighting,
  type Term,
} from "@fintech-mcp/mcp-core/attempts";
import { formatMoney, fromMinorUnits, toDecimal } from "@fintech-mcp/money";
import { collect, type WalkResult } from "@fintech-mcp/pagination";
import type { SorenPayContext } from "../context.ts";
import type { PagedList } from "../provider/paged-list.ts";
import { orUndefined, voice } from "../provider/refusals.ts";

const MAX_PAGES = 10;
/** Of the time that the call has left. The rest is for other checks and the send. */
const READING_SHARE = 0.3;

/** For a write that makes something. SorenPay answers a repeated key with its first reply for 24 hours only. */
export const CREATES = { voice: () => voice, keyLifeMs: 24 * 3_600_000 };

export const refusal = (reason: string, advice?: string): Error => nothingSent(reason, voice, advice);

export const dollars = (cents: number): string => formatMoney(fromMinorUnits(cents, "USD"));

export const amountOf = (cents: number, currency = "USD"): Amount => ({
  value: toDecimal(fromMinorUnits(cents, currency)),
  currency,
});

/** A review's terms from those of `values` that are given. */
export function termsOf(values: Record<string, string | null | undefined | false>, isFreeText?: true): Term[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? { label, value, isFreeText } : []));
}

export const reasonText = (reason: string | null): string => (reason ? `: ${quote(reason)}` : ", and gave no reason");

/** The rows of a list that fit `filter`, among its newest 2,000. */
export function readList<Row>(
  list: PagedList<Row>,
  { request, call }: SorenPayContext,
  filter?: (row: Row) => boolean,
): Promise<WalkResult & { rows: Row[] }> {
  return collect(list(request), {
    maxPages: MAX_PAGES,
    deadline: call.deadline.share(READING_SHARE),
    filter,
  });
}

/**
 * What an attempt with a lost reply may have made. It counts as complete whatever was read, since only a resend hangs on
 * that, and inside the key's life a resend cannot act twice.
 */
export async function madeSince<Details, Row extends { id: string; createdAt: string | null }>(
  { sent, details }: Draft<Details>,
  read: () => Promise<{ rows: Row[] }>,
): Promise<{ sightings: Sighting<Details>[]; complete: true }> {
  const { rows } = (sent && (await orUndefined(read(), 403))) ?? { rows: [] };
  const sightings = rows.map(({ id, createdAt }) => ({ reference: id, at: Date.parse(createdAt ?? ""), details }));
  return { sightings: sightings.filter(({ at }) => at >= (sent?.firstAt ?? 0) - CLOCK_SKEW_MS), complete: true };
}
