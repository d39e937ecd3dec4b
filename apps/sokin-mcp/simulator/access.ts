import type { Context } from "hono";
import { refuse } from "./envelope.ts";
import type { Account, Corporate, Permission, User, World } from "./world.ts";

const TOKEN_PREFIX = "sim-";

function userOfToken(world: World, token: string): User | undefined {
  const client = world.clientOf(token);
  if (client) return world.users.get(client);
  const user = token.startsWith(TOKEN_PREFIX) ? world.users.get(token.slice(TOKEN_PREFIX.length)) : undefined;
  return user?.isMachine ? undefined : user;
}

/** The caller, who must hold `permission` if one is named. */
export function requireUser(world: World, c: Context, permission?: Permission): User {
  const token = /^Bearer (.+)$/.exec(c.req.header("authorization") ?? "")?.[1];
  const user = userOfToken(world, token ?? "") ?? refuse(401, "Unauthorized");
  // Sokin's refusals can name a principal and a permission, which the server must not pass on.
  if (permission && !user.permissions.includes(permission)) {
    refuse(403, `User ${principalOf(user)} lacks permission ${permission.replace("_", ":")}`);
  }
  return user;
}

export function principalOf(user: User): string {
  return `waad|Sokin-Platform-Sandbox|${user.id}`;
}

/** An unknown corporate is a 404 and someone else's a 403, as on the real API. */
export function requireCorporate(world: World, user: User, reference: string | undefined): Corporate {
  if (reference === undefined) refuse(400, "corporateReference is required");
  const corporate = world.corporates.get(reference) ?? refuse(404, "Corporate not found");
  return user.assignments.has(reference) ? corporate : refuse(403, "Forbidden");
}

export function requireAccount(world: World, user: User, reference: string): Account {
  const account = world.accounts.get(reference) ?? refuse(404, "Corporate currency account not found");
  requireCorporate(world, user, account.corporate.reference);
  return account;
}
