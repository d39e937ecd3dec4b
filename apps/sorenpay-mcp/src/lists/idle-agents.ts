import { inline } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import type { SorenPayContext } from "../context.ts";
import { agents, isCardOf } from "../provider/agents.ts";
import type { Card } from "../provider/cards.ts";

const MAX_NAMED = 20;

const isOpenToAgent = ({ state, holderKind }: Card): boolean => state === "active" && holderKind === "agent";

/** Gives the note on active cards whose agent is frozen or terminated. The cards are listed even if agents cannot be. */
export async function idleAgentNote(
  found: Card[],
  { request, call }: SorenPayContext,
): Promise<(cards: Card[]) => string | false> {
  if (!found.some(isOpenToAgent) || !call.hasTool("list_agents")) return () => false;
  const read = await collect(agents(request), { maxPages: 1 }).catch(() => undefined);
  return (cards) => {
    const open = cards.filter(isOpenToAgent);
    if (!read)
      return open.length > 0 && "The agents could not be read, so a card here may belong to one that is frozen.";
    const named = open.flatMap((card) => {
      const holders = read.rows.filter((agent) => isCardOf(agent, card));
      const isIdle =
        holders.length > 0 && holders.every(({ status }) => status === "frozen" || status === "terminated");
      return isIdle ? `${inline(card.id)} (agent ${holders[0]?.status})` : [];
    });
    const more = named.length > MAX_NAMED ? ` and ${named.length - MAX_NAMED} more` : "";
    return (
      named.length > 0 &&
      `Still active, although the agent of the same name is not, so they may still be charged: ${named.slice(0, MAX_NAMED).join(", ")}${more}.`
    );
  };
}
