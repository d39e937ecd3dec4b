import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { gather } from "../lists/gather.ts";
import { listInput, listOutput } from "../lists/listing.ts";
import { agents } from "../provider/agents.ts";
import { intentsOf, isDeclined, loggedIntent } from "../provider/intents.ts";
import { recordId, text } from "./write-parameters.ts";

export const listRejectedIntents = defineTool({
  name: "list_rejected_intents",
  title: "List rejected intents",
  description:
    'Lists the purchases that agents asked for and SorenPay rejected, newest first, with the reason. Use it for "why can\'t the agent pay?". It checks one agent, or 20 at a time.',
  annotations: READS,
  toolset: "plus",
  scope: "read:agents",
  referenceHint: "Take agentId from list_agents.",
  input: { agentId: text(100).pipe(recordId).optional().describe("Only this agent"), cursor: listInput.cursor },
  output: listOutput(loggedIntent.extend({ agentId: z.string(), agentName: z.string().optional() })),
  run: ({ agentId: id, cursor }, context: SorenPayContext) =>
    gather(context, {
      owners: agents,
      noun: "agents",
      id,
      cursor,
      async rowsOf(agentId, agent) {
        const { rows, complete } = await collect(intentsOf(agentId)(context.request), { maxPages: id ? 10 : 1 });
        const rejected = rows.filter((row) => isDeclined(row) || row.rejection_reason);
        return { rows: rejected.map((row) => ({ ...row, agentId, agentName: agent?.agentName })), complete };
      },
      timeOf: (row) => row.created_at,
      summary: (count) => `Found ${count} rejected intents.`,
      ifPartial: "Only the newest intents of some agents could be read, so older rejections may be missing.",
      freeText: "merchant, agentName and rejection_reason",
    }),
});
