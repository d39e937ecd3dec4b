import { keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import { type Tool, ToolError, type ToolResult } from "@fintech-mcp/mcp-core";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SokinContext } from "../context.ts";

const MAX_PER_USER = 200;

/**
 * Keeps a prepare tool's latest result for each set of arguments, for a card whose host did not deliver it. Preparing
 * again would make a second draft, which knows nothing of what was approved or cancelled under the first.
 */
export function reloadable(tool: Tool<SokinContext>): Tool<SokinContext> {
  return {
    ...tool,
    input: tool.input.extend({ reload: z.boolean().optional().describe("Leave unset: for the card only") }),
    async run({ reload, ...args }: Record<string, unknown>, context): Promise<ToolResult> {
      if (args.status_check_key) return tool.run(args, context);
      const owner = context.caller.userId;
      const given = Object.entries(args).filter(([, value]) => value !== undefined);
      const id = keyedFingerprint(context.secrets[0], [owner, tool.name, Object.fromEntries(given)]);
      if (reload) return replay(await context.cardResults.get(id));

      const result = await tool.run(args, context);
      if (result.data && (await context.client()).ui) {
        await context.cardResults
          .set(id, result.data, DAY_MS, { owner, max: MAX_PER_USER })
          .catch((error: unknown) => context.log.warn({ err: error }, "a card's result was not kept"));
      }
      return result;
    },
  };
}

function replay(data: ToolResult["data"]): ToolResult {
  if (!data) {
    throw new ToolError("Error: reload belongs to the card, and found no earlier result. Leave it out to prepare.", {
      code: "not_kept",
      message: "They are not on record. Ask the assistant where this stands before you ask for it again.",
    });
  }
  const nextStep = "This is an earlier result, for its card. Nothing was prepared. Leave reload out to prepare.";
  return { text: nextStep, data: { ...data, nextStep } };
}
