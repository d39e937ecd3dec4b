import type { App, Runtime, Tool } from "@fintech-mcp/mcp-core";
import type { GateContext } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { type Desk, openDesk } from "./desk.ts";
import { engines, openEngine } from "./engine.ts";
import type { ApprovalOptions, ApprovalSettings } from "./options.ts";
import { createOverseer } from "./oversight/overseer.ts";
import { approverRoutes } from "./pages/lazy-routes.ts";
import { policySetting } from "./policy/policy-file.ts";
import { getSpendingLimits } from "./tools/get-spending-limits.ts";
import { listAssistantActivity } from "./tools/list-assistant-activity.ts";

export type AppWithApprovals<Context, Own> = App<Context, Own & ApprovalSettings> & {
  /** What the approver's pages call. In a process that serves, give it the runtime that `routes` was given. */
  desk(runtime: Runtime<ApprovalSettings>): Desk;
};

/**
 * Puts every write of an app under `POLICY_FILE`, and adds the approver's pages, their command and two tools.
 *
 * @example
 * export const app = withApprovals(defineApp({ ...facts, tools: refund.tools, start: startGate }), { writes: [refund] });
 */
export function withApprovals<Context extends GateContext, Own>(
  base: App<Context, Own>,
  options: ApprovalOptions<NoInfer<Context>>,
): AppWithApprovals<Context, Own> {
  const settings = z.object({
    POLICY_FILE: policySetting(options.customersOf !== undefined),
    DEMO_APPROVER: z.string().optional(),
  });
  const { prefix = "", scope, restyle = (tool: Tool<GateContext>) => tool } = options.tools ?? {};
  const added = [getSpendingLimits, listAssistantActivity].map((tool) => ({
    ...tool,
    name: prefix + tool.name,
    scope,
  }));
  const engineOf = (runtime: Runtime<ApprovalSettings>) => openEngine(app as App<Context>, runtime, options);

  const app: AppWithApprovals<Context, Own> = {
    ...base,
    tools: [...base.tools, ...added.map((tool) => restyle(tool))],
    settings: joined(base.settings, settings) as z.ZodType<Own & ApprovalSettings>,
    desk: (runtime) => openDesk(engineOf(runtime)),
    start(runtime) {
      const engine = engineOf(runtime);
      const overseer = createOverseer(engine);
      engines.set(overseer, engine);
      const contextOf = base.start(runtime);
      return (call) => {
        call.overseer = overseer;
        return contextOf(call);
      };
    },
    routes(runtime) {
      const routes = approverRoutes(engineOf(runtime));
      if (base.routes) routes.route("/", base.routes(runtime));
      return routes;
    },
    commands: [
      ...(base.commands ?? []),
      {
        name: "approvers",
        description: "list the people who approve actions with a passkey, invite one, or remove one",
        arguments: "[list|invite|remove] [name|id]",
        options: {
          "--customer <ids>": "invite: whose actions they approve, with commas between",
          "--user <id>": "invite: their own MCP user, whose requests they then cannot approve",
          "--json": "list as JSON Lines",
        },
        run: async (input, runtime) =>
          (await import("./approvers/run-command.ts")).runApprovers(input, engineOf(runtime)),
      },
    ],
  };
  return app;
}

function joined(own: z.ZodType | undefined, added: z.ZodObject): z.ZodType {
  if (own instanceof z.ZodObject) return own.safeExtend(added.shape);
  return own ? z.intersection(own, added) : added;
}
