export const CARD_MIME_TYPE = "text/html;profile=mcp-app";
export const UI_EXTENSION = "io.modelcontextprotocol/ui";

/** What a client said about itself. It chooses wording and which tools are listed, and is never authorisation. */
export interface Declaration {
  /** Whether it can draw cards. */
  ui: boolean;
  /** Whether it takes URL elicitation. */
  opensLinks?: true;
}

export const NOTHING_DECLARED: Declaration = { ui: false };

export function declarationOf(capabilities: unknown): Declaration {
  type Capabilities =
    { extensions?: Record<string, { mimeTypes?: unknown } | undefined>; elicitation?: { url?: unknown } } | undefined;
  const mimeTypes = (capabilities as Capabilities)?.extensions?.[UI_EXTENSION]?.mimeTypes;
  const ui = Array.isArray(mimeTypes) && mimeTypes.includes(CARD_MIME_TYPE);
  return (capabilities as Capabilities)?.elicitation?.url ? { ui, opensLinks: true } : { ui };
}
