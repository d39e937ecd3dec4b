import type { HttpPost } from "./http-post.ts";

const VERSION_META_KEY = "io.modelcontextprotocol/protocolVersion";
const FIRST_STATELESS_REVISION = "2026-07-28";

/**
 * Whether a POST says anywhere that it is of 2026-07-28 or later. The 2.x SDK classifies those in full and refuses the
 * inconsistent ones; asking it about every request would load it at start-up and parse each message twice.
 */
export function claimsStatelessEra({ body, header }: Pick<HttpPost, "body" | "header">): boolean {
  const version = header("mcp-protocol-version");
  if (version !== undefined && version >= FIRST_STATELESS_REVISION) return true;
  return Array.isArray(body) ? body.some(hasVersionClaim) : hasVersionClaim(body);
}

function hasVersionClaim(message: unknown): boolean {
  type Message = { params?: { _meta?: Record<string, unknown> } } | null;
  return (message as Message)?.params?._meta?.[VERSION_META_KEY] !== undefined;
}
