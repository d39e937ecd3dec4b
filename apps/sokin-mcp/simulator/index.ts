import { addClientCredentials, addIdentityProvider, createSimulator } from "@fintech-mcp/mcp-core/simulator";
import type { Hono } from "hono";
import { catchUp } from "./agenda.ts";
import { addBeneficiaryRoutes } from "./beneficiaries/index.ts";
import { addControls } from "./portal/controls.ts";
import { addPortalPage } from "./portal/page.ts";
import { addAccountRoutes } from "./routes/accounts.ts";
import { addInstitutionRoutes } from "./routes/institutions.ts";
import { addInstructionRequestRoutes } from "./routes/instruction-requests.ts";
import { addInstructionRoutes } from "./routes/instructions.ts";
import { addQuoteRoutes } from "./routes/quotes.ts";
import { API_CLIENT, createWorld } from "./seed/customers.ts";
import { seedHistory } from "./seed/history.ts";

/** A stateful stand-in for Sokin's B2B API. CONTRIBUTING.md says how to steer it. */
export function createSokinSimulator(): Hono {
  const { app, clock } = createSimulator({ name: "sokin-mcp", errorBody: (_status, message) => ({ message }) });
  const clientOf = addClientCredentials(app, { clock, secrets: { [API_CLIENT.id]: API_CLIENT.secret } });
  const world = createWorld(clock, clientOf);
  seedHistory(world);
  app.use((_c, next) => {
    catchUp(world);
    return next();
  });
  addAccountRoutes(app, world);
  addInstructionRoutes(app, world);
  addInstructionRequestRoutes(app, world);
  addQuoteRoutes(app, world);
  addBeneficiaryRoutes(app, world);
  addInstitutionRoutes(app, world);
  addIdentityProvider(app, { name: "Sokin", accessToken: (role) => `sim-${role}` });
  addControls(app, world);
  addPortalPage(app, world);
  return app;
}
