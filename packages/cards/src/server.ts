import { Hono } from "hono";

interface CardFacts {
  title: string;
  description: string;
}

/** A resource as mcp-core takes it. `meta` is MCP's `_meta`. */
export type CardResource = CardFacts & {
  name: string;
  uri: string;
  mimeType: string;
  meta: Record<string, unknown>;
  read(): Promise<string>;
};

export interface Cards<Name> {
  uri(name: Name): string;
  resources: CardResource[];
  /** A small host for trying the cards. It signs in as a demo user, so it exists only in the sandbox. */
  previewRoutes(runtime: { mode: string; providerUrl: string }): Hono;
}

/** The cards of one server, each by the name of its folder in `folder`. */
export function defineCards<Name extends string>(
  server: string,
  folder: URL,
  cards: Record<Name, CardFacts>,
): Cards<Name> {
  const uri = (name: string): string => `ui://${server}/${name}`;
  // Imported late, so that nothing is paid for a page until a host wants it, and by the name that `inlinePages` replaces.
  const read = async (name: string): Promise<string> =>
    (await import("@fintech-mcp/cards/bundler")).loadPage(folder, name);
  return {
    uri,
    resources: Object.entries<CardFacts>(cards).map(([name, facts]) => ({
      ...facts,
      name,
      uri: uri(name),
      mimeType: "text/html;profile=mcp-app",
      // Cards draw their own border.
      meta: { ui: { csp: { connectDomains: [], resourceDomains: [] }, prefersBorder: false } },
      read: () => read(name),
    })),
    previewRoutes({ mode, providerUrl }): Hono {
      if (mode !== "sandbox") return new Hono();
      return new Hono()
        .get("/preview", async (c) => c.html(await read("preview"), 200, { "x-frame-options": "DENY" }))
        .get("/preview/simulator", (c) => c.redirect(new URL("/_sim/", providerUrl)));
    },
  };
}
