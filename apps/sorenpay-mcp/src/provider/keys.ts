import { type ProviderRequest, type Route, UpstreamError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { routes } from "./routes.ts";

const anyList = z.array(z.unknown());

/** One read for each scope, the likeliest first. */
const READS: [Route, z.ZodType][] = [
  [routes.treasury, z.object({ snapshot: z.object({}) })],
  [routes.cards, z.object({ cards: anyList })],
  [routes.agents, z.object({ agents: anyList })],
  [routes.checkoutSessions, z.object({ sessions: anyList })],
];

/**
 * SorenPay has no route that describes a key. A 403 may mean a real key that lacks one scope, or a firewall that never
 * looked at the key, so only a read that works proves it.
 */
export async function isKnownKey(request: ProviderRequest): Promise<boolean> {
  let forbidden: unknown;
  for (const [route, schema] of READS) {
    try {
      await request(route, { schema, query: { limit: 1 } });
      return true;
    } catch (error) {
      if (!(error instanceof UpstreamError && error.status === 403)) throw error;
      forbidden = error;
    }
  }
  throw forbidden;
}
