import type { Context } from "hono";
import { requireCorporate, requireUser } from "../access.ts";
import { refuse } from "../envelope.ts";
import type { Payee } from "../payee.ts";
import type { Corporate, Permission, User, World } from "../world.ts";

export function requireMember(world: World, c: Context, permission: Permission): { user: User; corporate: Corporate } {
  const user = requireUser(world, c, permission);
  return { user, corporate: requireCorporate(world, user, c.req.query("corporateReference")) };
}

export function requirePayee(corporate: Corporate, reference: string): Payee {
  return corporate.payees.get(reference) ?? refuse(404, "Beneficiary not found");
}

/** A payee as every route but the list serves it, security answer included. */
export function detailOf(payee: Payee): Payee & { supportedRails: string[] } {
  return { ...payee, supportedRails: [] };
}
