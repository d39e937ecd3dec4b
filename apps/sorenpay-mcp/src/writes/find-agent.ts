import { inline } from "@fintech-mcp/mcp-core";
import type { SorenPayContext } from "../context.ts";
import { type Agent, agents } from "../provider/agents.ts";
import { readList, refusal } from "./common-rules.ts";

export async function findAgent(id: string, context: SorenPayContext): Promise<Agent> {
  const [agent] = (await readList(agents, context, (row) => row.id === id)).rows;
  if (!agent) throw refusal(`agent ${inline(id)} was not found.`, "Take its id from list_agents.");
  return agent;
}
