import type { Exchange } from "../tool/call.ts";
import type { WireResult } from "../tool/pipeline.ts";
import type { ErrorNotice } from "../tool/tool-error.ts";

/** The approver's page, when a call waits on it and the host has said that it can offer a link to its user. */
export async function linkToOffer(
  { _meta }: WireResult,
  exchange: Exchange,
): Promise<{ id: string; url: string; message: string } | undefined> {
  const { approval } = (_meta?.["fintech-mcp/error"] ?? {}) as Partial<ErrorNotice>;
  if (approval?.status !== "waiting") return undefined;
  // The result has the link too, so it serves if the declaration cannot be read.
  const client = await exchange.client().catch(() => undefined);
  const message = "Nothing has been sent yet. An approver must decide on this page.";
  return client?.opensLinks ? { id: approval.id, url: approval.url, message } : undefined;
}
