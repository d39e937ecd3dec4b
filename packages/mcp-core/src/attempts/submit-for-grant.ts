import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { callerOfGrant } from "../oauth/grants/grant-callers.ts";
import type { Resume } from "../policy/overseer.ts";
import type { Denial } from "../policy/policy.ts";
import { createService } from "../protocol/service.ts";
import { exchangeWithoutClient } from "../tool/call.ts";
import type { ErrorNotice } from "../tool/tool-error.ts";
import { ACCESS_ENDED } from "./authorise.ts";
import type { GateContext } from "./gate-store.ts";
import type { Submitted, WritePath } from "./write-path.ts";

type AnySubmitted = Submitted<unknown, unknown, unknown>;

const WRITES_OFF: Denial = { code: "writes_off", message: "this server or this connection cannot write at the moment" };

const denied = (denial: Denial): AnySubmitted => ({
  outcome: "refused",
  reason: { cause: "denied", ...denial },
  draftClosed: false,
});

/** The context that a tool would get for the user behind a stored grant. Undefined once the grant has ended. */
export async function contextOfGrant<Context>(
  app: App<Context>,
  runtime: Runtime,
  grantId: string,
): Promise<Context | undefined> {
  const caller = await callerOfGrant(app, runtime, grantId);
  return caller && (createService(app, runtime).contextFor(exchangeWithoutClient(caller)) as Context);
}

/**
 * Submits stored drafts with no MCP call under way, as the user behind a stored grant and with every usual check. It
 * shares the tools' context, so call it in `routes` or a command, never in `start`. A draft's review holds its requester's `grantId`.
 *
 * @example
 * const submit = grantSubmitter(app, runtime, [refund]);
 * const { outcome } = await submit(review.requester.grantId, key);
 */
export function grantSubmitter<Context extends GateContext>(
  app: App<Context>,
  runtime: Runtime,
  writes: readonly WritePath<unknown, Context, unknown, unknown>[],
): (grantId: string, key: string) => Promise<AnySubmitted> {
  return async (grantId, key) => {
    const context = await contextOfGrant(app, runtime, grantId);
    if (!context) return denied(ACCESS_ENDED);
    const allowed = writes.filter(({ submitTool }) => submitTool && context.call.hasTool(submitTool));
    if (allowed.length === 0 || runtime.durability?.holds() === false) return denied(WRITES_OFF);
    for (const write of allowed) {
      const submitted = await write.submitAsStored(context, key);
      if (submitted) return submitted;
    }
    return { outcome: "unknown_key" };
  };
}

/** For a write that is more than one draft. Undefined if the grant has ended, and `problem` is the tool's error. */
export async function resumeForGrant<Context>(
  app: App<Context>,
  runtime: Runtime,
  grantId: string,
  { tool: name, arguments: given }: Resume,
): Promise<{ problem?: string } | undefined> {
  const caller = await callerOfGrant(app, runtime, grantId);
  if (!caller) return undefined;
  const service = createService(app, runtime);
  const { _meta } = await service.callTool({ name, arguments: given }, exchangeWithoutClient(caller));
  return { problem: (_meta?.["fintech-mcp/error"] as ErrorNotice | undefined)?.message };
}
