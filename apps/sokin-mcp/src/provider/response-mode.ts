import type { Call } from "@fintech-mcp/mcp-core";
import type { Reply } from "./envelope.ts";

type Request = Pick<Call, "meta" | "header">;

/**
 * Only client code can ask for the full response, never the model. The `_meta` check is strict, so that a proxy which
 * turns values into strings cannot opt anyone in.
 */
export function wantsFullResponse({ meta, header }: Request): boolean {
  return meta?.["sokin.com/full-response"] === true || header("x-sokin-full-response")?.trim().toLowerCase() === "true";
}

/** A reply as `structuredContent`: the fields that its schema lists, or on request all that Sokin sent. */
export function structured<Envelope>(request: Request, { raw, ...compact }: Reply<Envelope>): Envelope {
  return (wantsFullResponse(request) ? raw : compact) as Envelope;
}
