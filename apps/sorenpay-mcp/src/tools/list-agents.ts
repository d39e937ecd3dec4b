import { defineTool, inline, READS } from "@fintech-mcp/mcp-core";
import type { SorenPayContext } from "../context.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "../lists/listing.ts";
import { agent, agents } from "../provider/agents.ts";

export const listAgents = defineTool({
  name: "list_agents",
  title: "List agents",
  description:
    'Lists every agent registered in the workspace, newest first, with its status, payment protocols and public key fingerprint. Use it for "which agents can spend for us?": only those whose status is active can.',
  annotations: READS,
  scope: "read:agents",
  input: { cursor: listInput.cursor },
  output: listOutput(agent),
  async run({ cursor }, context: SorenPayContext) {
    const found = await search(agents, context, { cursor, query: ["agents"] });
    return found.show((listing) => {
      const { rows } = listing;
      return listResult(`${rows.length} registered agents.`, listing, [
        rows.length > 0 &&
          `By status${cursor || !listing.paging.complete ? ", on this page alone" : ""}: ${countByStatus(rows)}. Only active agents can spend.`,
        thirdPartyNote(rows, "agentName"),
      ]);
    });
  },
});

function countByStatus(rows: { status: string }[]): string {
  const counts = new Map(["active", "frozen", "terminated"].map((status) => [status, 0]));
  for (const { status } of rows) counts.set(status, (counts.get(status) ?? 0) + 1);
  return [...counts].map(([status, count]) => `${count} ${inline(status)}`).join(", ");
}
