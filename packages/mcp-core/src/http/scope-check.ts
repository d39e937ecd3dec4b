import type { HttpPost } from "../protocol/http-post.ts";
import type { Service } from "../protocol/service.ts";
import { exchangeWithoutClient } from "../tool/call.ts";

/** `scope` is all that the host should ask for: what it has, and what it lacks. */
type Shortfall = { scope: string; message: string };

/**
 * Finds a tool call that the host could make after asking its user for one more scope. The refusal stays an ordinary
 * one for a caller who never signed in, inside a batch, and where the provider documents an error of its own.
 */
export function scopeShortfall(service: Service, { caller, body, header }: HttpPost): Promise<Shortfall> | undefined {
  const { table } = service;
  const message = body as { method?: unknown; params?: { name?: string } } | null;
  const tool = caller.grantId && message?.method === "tools/call" && table.find(message.params?.name ?? "");
  if (!tool) return undefined;
  const refusal = table.refusal(tool, caller);
  if (refusal?.kind !== "missing-scope" || service.dialect.rpcError?.(refusal)) return undefined;
  const shortfall = { scope: [...caller.scopes, refusal.scope].join(" "), message: refusal.text };
  // The pipeline refuses it too, and so it is logged, counted and audited like any other.
  return service.callTool({ name: tool.name }, { ...exchangeWithoutClient(caller), header }).then(() => shortfall);
}
