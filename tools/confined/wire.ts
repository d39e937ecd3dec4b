import { rpc } from "@fintech-mcp/mcp-core/testing";

export type Era = "handshake" | "stateless";
export const ERAS: Era[] = ["handshake", "stateless"];

const STATELESS_REVISION = "2026-07-28";
const CARDS = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } } };

export const HELLO = { protocolVersion: "2025-11-25", capabilities: CARDS, clientInfo: { name: "load", version: "1" } };

/** A request's body and headers as a client of `era` that can draw cards would send them. */
export function wireRequest(
  era: Era,
  method: string,
  params: { name?: string; uri?: string; [name: string]: unknown } = {},
): [body: object, headers: Record<string, string | undefined>] {
  if (era === "handshake") return [rpc(method, params), { "mcp-session-id": "the-latest-one" }];
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": STATELESS_REVISION,
    "io.modelcontextprotocol/clientCapabilities": CARDS,
  };
  return [
    rpc(method, { ...params, _meta }),
    { "mcp-protocol-version": STATELESS_REVISION, "mcp-method": method, "mcp-name": params.name ?? params.uri },
  ];
}
