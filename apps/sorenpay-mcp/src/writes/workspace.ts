import type { ReviewFacts } from "@fintech-mcp/mcp-core/attempts";
import type { SorenPayContext } from "../context.ts";
import { readWorkspaceId } from "../provider/workspace.ts";

/** Whose money an action is about. */
export interface Whose {
  /** The workspace. Keys whose workspace SorenPay does not name share the policy and the allowance of `*`. */
  customer: string;
  /** Within this, two actions can be the same. With no workspace it is one key, so that tenants never meet. */
  scope: string;
}

export function whoseOf({ call }: SorenPayContext, workspaceId?: string): Whose {
  return { customer: workspaceId ?? "*", scope: workspaceId ?? `Workspace of ${call.caller.userId}` };
}

export const readWhose = async (context: SorenPayContext, signal?: AbortSignal): Promise<Whose> =>
  whoseOf(context, await readWorkspaceId(context.request, signal));

export const whoseFacts = ({ customer, scope }: Whose): ReviewFacts => ({ customer, source: scope });
