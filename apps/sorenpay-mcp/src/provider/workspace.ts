import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { orUndefined } from "./refusals.ts";
import { routes } from "./routes.ts";

const treasury = z.object({ workspaceId: z.string().min(1).nullish() });
const listed = z.object({ workspaces: z.array(z.object({ id: z.string().min(1) })).catch([]) });
const datedRow = z.object({ id: z.string(), createdAt: z.string() });
const entries = z.object({ ledger: z.array(datedRow) });

export type DatedRow = z.output<typeof datedRow>;

/** The ledger's first page. Empty if this key may not read it. */
export async function readNewestEntries(request: ProviderRequest): Promise<DatedRow[]> {
  return (await orUndefined(request(routes.treasury, { schema: entries }), 403))?.ledger ?? [];
}

/**
 * The id of the key's workspace, or `undefined` where SorenPay does not say. A passing fault throws, since the same key
 * must get the same answer every time.
 */
export async function readWorkspaceId(request: ProviderRequest, signal?: AbortSignal): Promise<string | undefined> {
  const named = await orUndefined(request(routes.treasury, { schema: treasury, query: { limit: 1 }, signal }), 403);
  if (named?.workspaceId) return named.workspaceId;
  const { workspaces = [] } =
    (await orUndefined(request(routes.workspaces, { schema: listed, signal }), 401, 403, 404, 405)) ?? {};
  return workspaces.length === 1 ? workspaces[0]?.id : undefined;
}
