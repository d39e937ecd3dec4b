/** Above a year of a busy account's books, and small enough to read in a 256 MB heap. */
export const TABLE_LIMITS = {
  bytes: 10_000_000,
  unpackedBytes: 40_000_000,
  characters: 10_000_000,
  rows: 100_000,
  columns: 250,
  cells: 1_500_000,
} as const;

export type TableLimits = Record<keyof typeof TABLE_LIMITS, number>;

export type TableErrorCode = "too_large" | "unreadable" | "no_header" | "which_sheet";

/** A file that cannot be read as a whole. The message names the cause and the fix, for the person who brought it. */
export class TableError extends Error {
  override readonly name = "TableError";
  readonly code: TableErrorCode;

  constructor(code: TableErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function requireWithin(limit: keyof TableLimits, count: number, limits: TableLimits = TABLE_LIMITS): void {
  if (count <= limits[limit]) return;
  const most = String(limits[limit]).replace(/\B(?=(\d{3})+$)/g, ",");
  const unit = limit === "unpackedBytes" ? "bytes when unpacked" : limit;
  throw new TableError("too_large", `The file has more than ${most} ${unit}, which is the limit. Split it.`);
}
