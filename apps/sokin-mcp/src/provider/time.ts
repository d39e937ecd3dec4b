const HAS_NO_OFFSET = /T[\d:.]+$/;

/** Epoch milliseconds, or NaN. Sokin's times are UTC, and JavaScript would read one with no offset as local. */
export function timeOf(timestamp: string): number {
  return Date.parse(HAS_NO_OFFSET.test(timestamp) ? `${timestamp}Z` : timestamp);
}
