import { hash } from "node:crypto";
import type { ReviewFacts, Term } from "@fintech-mcp/mcp-core/attempts";
import type { SorenPayContext } from "../context.ts";
import { type DatedRow, readNewestEntries, readWorkspaceId } from "../provider/workspace.ts";

const UNNAMED = "*";
const WITNESS_PAYMENTS = 5;
const WITNESS_LENGTH = 16;

/** Whose money an action is about. */
export interface Whose {
  /** The workspace. Keys whose workspace SorenPay does not name share the policy and the allowance of `*`. */
  customer: string;
  /** Within this, two actions can be the same. With no workspace it is one key, so that tenants never meet. */
  scope: string;
}

export function whoseOf({ call }: SorenPayContext, workspaceId?: string): Whose {
  return { customer: workspaceId ?? UNNAMED, scope: workspaceId ?? `Workspace of ${call.caller.userId}` };
}

export const readWhose = async (context: SorenPayContext, signal?: AbortSignal): Promise<Whose> =>
  whoseOf(context, await readWorkspaceId(context.request, signal));

/** The line that names the workspace in a review of something that is no payment, and so has no source. */
export const workspaceTerms = ({ customer }: Whose): Term[] =>
  customer === UNNAMED ? [] : [{ label: "Workspace", value: customer }];

export const whoseFacts = ({ customer, scope }: Whose): ReviewFacts => ({
  customer,
  source: scope,
  invoiceScope: scope,
});

/**
 * Two keys that are shown one row are of one workspace, whether or not SorenPay names it. A named key gives its payments
 * too, since a colleague's key may lack the scope that names the workspace.
 */
export async function readWitnesses(
  { customer }: Whose,
  payments: DatedRow[],
  { request }: SorenPayContext,
): Promise<string[]> {
  const entries = customer === UNNAMED ? await readNewestEntries(request) : [];
  return [...payments.slice(0, WITNESS_PAYMENTS), ...entries].map(({ id, createdAt }) =>
    hash("sha256", `${id} ${createdAt}`, "base64url").slice(0, WITNESS_LENGTH),
  );
}
