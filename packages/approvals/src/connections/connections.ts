import type { SignedInApp, SignedInApps } from "@fintech-mcp/mcp-core/pages";
import type { Actor } from "../activity.ts";
import { type Desk, mayActFor } from "../desk.ts";

export interface Connections {
  /** Last used first. */
  signedIn: SignedInApp[];
  /** Callers with a bare key, or on stdio. They have no grant to revoke. */
  direct: Actor[];
}

/**
 * The apps of each user who has prepared a write for the customer. A provider does not tell us whose a sign-in is, so
 * a user who has only read is not known to belong to anyone.
 */
export async function connectionsOf(desk: Desk, apps: SignedInApps, customer: string): Promise<Connections> {
  const actors = await desk.actorsFor(customer);

  async function appsOf(userId: string): Promise<SignedInApp[]> {
    const [signedIn, acts] = await Promise.all([apps.of(userId), desk.actsOf(userId)]);
    // One that has acted only for other customers is theirs to see.
    return signedIn.filter(({ grantId }) => {
      const customers = acts.filter((act) => act.grantId === grantId).map((act) => act.customer);
      return customers.length === 0 || mayActFor({ customers }, customer);
    });
  }

  const signedIn = (await Promise.all([...new Set(actors.map(({ userId }) => userId))].map(appsOf))).flat();
  return {
    signedIn: signedIn.sort((a, b) => (b.lastUsedAt ?? 0) - (a.lastUsedAt ?? 0)),
    direct: actors.filter(({ grantId }) => !grantId),
  };
}
