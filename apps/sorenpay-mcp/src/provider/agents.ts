import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { keyed, optionalText, timestamp, under } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";

export const agent = z.object({
  id: z.string(),
  agentName: z.string(),
  status: z.string(),
  protocols: z.array(z.string()),
  keyFingerprint: optionalText,
  createdAt: timestamp,
});

export const agents = pagedList({ route: routes.agents, key: "agents", row: agent });

export type Agent = z.output<typeof agent>;

/** No published field ties a card to an agent, so they are matched by name. */
export function isCardOf(
  { agentName }: Agent,
  card: { holderKind: string | null; holderLabel: string | null },
): boolean {
  return card.holderKind === "agent" && card.holderLabel?.trim().toLowerCase() === agentName.trim().toLowerCase();
}

/** Gives the agent, if the reply holds it. */
export async function sendAgentState(
  request: ProviderRequest,
  id: string,
  state: string,
  key: string,
): Promise<Agent | undefined> {
  const options = { schema: z.looseObject({}), params: { id }, body: { state }, headers: keyed(key) };
  return under("agent", agent).safeParse(await request(routes.updateAgent, options)).data;
}
