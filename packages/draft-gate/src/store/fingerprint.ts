import { createHmac, hash } from "node:crypto";
import canonicalize from "canonicalize";

// Stored fingerprints block duplicates, so changing this prefix or the canonical form needs a migration.
const canonicalText = (value: unknown): string => `v1:${canonicalize(value)}`;

/**
 * SHA-256 of a JSON value in RFC 8785 form, as base64url. Key order and `undefined` properties make no difference.
 *
 * @example
 * fingerprint({ a: 1, b: 2 }) === fingerprint({ b: 2, a: 1 });
 */
export function fingerprint(value: unknown): string {
  return hash("sha256", canonicalText(value), "base64url");
}

/** As {@link fingerprint}, under HMAC-SHA-256, for values that could be guessed from a plain hash. */
export function keyedFingerprint(secret: string | Uint8Array, value: unknown): string {
  return createHmac("sha256", secret).update(canonicalText(value)).digest("base64url");
}
