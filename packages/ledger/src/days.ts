/** A UTC day has no daylight saving, so it is always this long. */
export const DAY_MS = 86_400_000;

/** Days as `YYYY-MM-DD`, both included. An end that is left out is open. */
export interface Period {
  from?: string | undefined;
  to?: string | undefined;
}

/**
 * The UTC day of a time in epoch milliseconds.
 * @example utcDay(0) // "1970-01-01"
 */
export function utcDay(epochMs: number): string {
  return new Date(epochMs).toISOString().slice(0, 10);
}

/**
 * A UTC day as a person reads it.
 * @example dayText(0) // "1 Jan 1970"
 */
export function dayText(epochMs: number): string {
  return new Date(epochMs).toUTCString().slice(5, 16).replace(/^0/, "");
}

/** @example timeText(0) // "1 Jan 1970, 00:00 UTC" */
export function timeText(epochMs: number): string {
  return `${dayText(epochMs)}, ${new Date(epochMs).toISOString().slice(11, 16)} UTC`;
}

/** @example addDays("2026-03-31", 1) // "2026-04-01" */
export function addDays(day: string, days: number): string {
  return utcDay(Date.parse(day) + days * DAY_MS);
}

/** Whether a `YYYY-MM-DD` day falls in the period. */
export function isInPeriod(day: string, { from, to }: Period): boolean {
  return (!from || day >= from) && (!to || day <= to);
}
