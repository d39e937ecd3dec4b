import { createSimulator } from "@fintech-mcp/mcp-core/simulator";
import type { Hono } from "hono";
import type { Bank } from "./bank.ts";
import { addControls } from "./controls.ts";
import { openCustomers } from "./customers.ts";
import { seedHistory } from "./history.ts";
import { addRoutes } from "./routes.ts";

/** A stateful stand-in for Satchel's API. docs/satchel.md lists its routes. */
export function createSatchelSimulator(): Hono {
  const { app, clock } = createSimulator({ name: "satchel-mcp", errorBody: (_status, message) => ({ message }) });
  const bank: Bank = {
    customers: openCustomers(),
    settings: { rateLimitPerMinute: 300, arrivalsPerPage: 0, transferState: "EXECUTED" },
    lastRowId: 5000,
    now: clock.now,
  };
  seedHistory(bank);
  addRoutes(app, bank);
  addControls(app, bank);
  return app;
}
