import { createSimulator } from "@fintech-mcp/mcp-core/simulator";
import type { Hono } from "hono";
import { createWorld } from "./seed/customers.ts";

/** A stateful stand-in for Sokin's B2B API. docs/sokin-api.md lists its routes and controls. */
export function createSokinSimulator(): Hono {
  const { app, clock } = createSimulator({ name: "sokin-mcp", errorBody: (_status, message) => ({ message }) });
  const world = createWorld(clock);
  app.get("/_sim/mail", (c) => c.json(world.mail.toReversed()));
  return app;
}
