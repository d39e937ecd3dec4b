const HAS_OFFSET = /(z|[+-]\d\d:?\d\d)$/i;

/** Epoch milliseconds, or NaN. Sokin's times are UTC even without an offset, where JavaScript would assume local time. */
export function readTime(text: string): number {
  return Date.parse(HAS_OFFSET.test(text) ? text : `${text}Z`);
}

/** To the second, with an explicit offset. */
export function writeTime(epochMs: number): string {
  return `${new Date(epochMs).toISOString().slice(0, 19)}+00:00`;
}

/** Rounded up, so that a retry at the stated second is never early. */
export function writeRetryTime(epochMs: number): string {
  return writeTime(epochMs + 999);
}
