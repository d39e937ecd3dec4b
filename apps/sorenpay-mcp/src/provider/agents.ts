import { z } from "zod";
import { optionalText, timestamp, under } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";
import { changeSender } from "./senders.ts";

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

export const sendAgentChange = changeSender(routes.updateAgent, under("agent", agent));
