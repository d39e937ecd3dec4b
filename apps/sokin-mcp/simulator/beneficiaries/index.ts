import type { Hono } from "hono";
import { z } from "zod";
import type { World } from "../world.ts";
import { createCodes } from "./codes.ts";
import { createBanks } from "./name-checks.ts";
import { addReadRoutes } from "./read-routes.ts";
import { addValidationRoutes } from "./validation-routes.ts";
import { addWriteRoutes } from "./write-routes.ts";

const banksChange = z.strictObject({
  confirmationOfPayee: z.boolean().optional(),
  holders: z.record(z.string(), z.string().nullable()).default({}),
});

/** The payee routes and their controls. */
export function addBeneficiaryRoutes(app: Hono, world: World): void {
  const banks = createBanks();
  const codes = createCodes(world);
  addReadRoutes(app, world);
  addValidationRoutes(app, world, banks);
  addWriteRoutes(app, world, banks, codes);

  app.get("/_sim/codes/:user", (c) => c.json(codes.standing(c.req.param("user"))));
  app.post("/_sim/banks", async (c) => {
    const { confirmationOfPayee = banks.confirmationOfPayee, holders } = banksChange.parse(await c.req.json());
    banks.confirmationOfPayee = confirmationOfPayee;
    for (const [account, name] of Object.entries(holders)) banks.holders.set(account, name);
    return c.json({});
  });
}
