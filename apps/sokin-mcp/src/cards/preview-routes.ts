import type { Runtime } from "@fintech-mcp/mcp-core";
import { Hono } from "hono";
import { readPage } from "./read-page.ts";

/** A small host for trying the cards. It signs in as the demo user, so it exists only in the sandbox. */
export function previewRoutes({ mode, providerUrl }: Pick<Runtime, "mode" | "providerUrl">): Hono {
  const routes = new Hono();
  if (mode !== "sandbox") return routes;
  return routes
    .get("/preview", async (c) => c.html(await readPage("preview"), 200, { "x-frame-options": "DENY" }))
    .get("/preview/portal", (c) => c.redirect(new URL("/_sim/", providerUrl)));
}
