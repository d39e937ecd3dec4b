import { type ProviderRequest, UpstreamError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { routes } from "./routes.ts";

const anyTreasury = z.object({ snapshot: z.object({}) });

/** SorenPay has no route that describes a key. A 403 means a real key that lacks this one scope. */
export async function isKnownKey(request: ProviderRequest): Promise<boolean> {
  try {
    await request(routes.treasury, { schema: anyTreasury, query: { limit: 1 } });
    return true;
  } catch (error) {
    if (error instanceof UpstreamError && (error.status === 401 || error.status === 403)) return error.status === 403;
    throw error;
  }
}
