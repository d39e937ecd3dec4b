import { createHash } from "node:crypto";
import type { PageAddress } from "./sources.ts";

/** Where a walk stopped. It is plain JSON, and opaque: pass it back as `resume`. */
export interface Position {
  page: PageAddress;
  /** How many rows of that page have been passed. */
  skip: number;
  /** Identifies the last row passed: its key, or without keys a digest of the `skip` rows. */
  anchor: string | null;
  /** Distinct rows passed since the start of the list. */
  passed: number;
  /** The smallest size that the provider has given for the list. */
  leastTotal: number | null;
  /** Which promised orders the list has broken. This and the next two are absent from older positions. */
  brokenOrders?: number | undefined;
  /** Without keys: a digest of the last row of the page before. */
  edge?: string | undefined;
  /** Without keys: a row was the same as one on an earlier page. */
  alike?: boolean | undefined;
}

export const START: Position = { page: null, skip: 0, anchor: null, passed: 0, leastTotal: null };

const MAX_TOKEN_LENGTH = 4096;

export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, part) => (typeof part === "bigint" ? `${part}` : part));
}

export function digest(value: unknown): string {
  return createHash("sha256").update(toJson(value)).digest("base64url").slice(0, 12);
}

/**
 * A position as a token for a client to send back. `query` is whatever defines the list, such as its name and filters.
 * The token is checked against mistakes, and is neither secret nor signed.
 * @example encodePosition(result.resume, ["cards", state])
 */
export function encodePosition(position: Position, query: unknown): string {
  const { page, skip, anchor, passed, leastTotal, brokenOrders = 0, edge = "", alike = false } = position;
  const doubts = brokenOrders || edge || alike ? [brokenOrders, edge, alike] : [];
  const fields = [page, skip, anchor, passed, leastTotal, ...doubts];
  return Buffer.from(JSON.stringify([digest([fields, query]), ...fields])).toString("base64url");
}

/** The position in a token, or `undefined` if the token is damaged or belongs to another `query`. */
export function decodePosition(token: string, query: unknown): Position | undefined {
  if (token.length > MAX_TOKEN_LENGTH) return undefined;
  try {
    const fields = JSON.parse(Buffer.from(token, "base64url").toString());
    const [, page, skip, anchor, passed, leastTotal, brokenOrders, edge, alike] = fields;
    const position: Position = { page, skip, anchor, passed, leastTotal, brokenOrders, edge, alike };
    const wellTyped =
      (page === null || typeof page === "string" || isCount(page)) &&
      (anchor === null || typeof anchor === "string") &&
      [skip, passed, leastTotal ?? 0, brokenOrders ?? 0].every(isCount);
    return wellTyped && encodePosition(position, query) === token ? position : undefined;
  } catch {
    return undefined;
  }
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}
