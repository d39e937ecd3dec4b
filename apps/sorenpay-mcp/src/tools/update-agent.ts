import { inline, quote } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { agent, isCardOf, sendAgentChange } from "../provider/agents.ts";
import { cards } from "../provider/cards.ts";
import { dollars, readList, refusal } from "../writes/common-rules.ts";
import { findAgent } from "../writes/find-agent.ts";
import { type Assessed, defineChangeTool, needed, stateTerm, VERBS } from "../writes/state-change.ts";
import { recordId } from "./write-parameters.ts";

const input = {
  id: recordId.describe("The agent, from list_agents"),
  state: z.enum(["frozen", "active", "terminated"]).describe("active unfreezes. terminated is final"),
};

type Order = z.output<z.ZodObject<typeof input>>;
type Before = { name: string; status: string };

export const updateAgent = defineChangeTool({
  name: "update_agent",
  title: "Freeze or change an agent",
  description:
    'Freezes, unfreezes or terminates an agent. Its cards stay as they are: freeze those with update_card. State "frozen" acts at once, in one call. Anything else takes two.',
  scope: "write:agents",
  noun: "Agent",
  input,
  result: agent,
  isFreeze: ({ state }) => state === "frozen",
  assess,
  describe: ({ order: { id, state }, before }) =>
    `${VERBS[state]} agent ${inline(id)}${before ? ` (${quote(before.name)})` : ""}, leaving its cards as they are`,
  terms: ({ order, before, allowsCents }) => ({
    State: stateTerm(before?.status, order.state),
    "Its active cards":
      allowsCents === undefined
        ? "Stay active, and may still be charged"
        : `May spend up to ${dollars(allowsCents)} a month`,
  }),
  read: ({ id }, context) => findAgent(id, context),
  send: sendAgentChange,
  shows: ({ status }, { state }) => status === state,
  standing: ({ agentName, status }) => ({ name: agentName, state: status }),
});

/** An unfreeze is judged by the monthly limits of all the agent's active cards. */
async function assess({ id, state }: Order, context: SorenPayContext): Promise<Assessed<Before>> {
  const row = await needed(findAgent(id, context), "read:agents");
  if (row.status === state) throw refusal(`the agent is already ${state}.`);
  if (row.status === "terminated") throw refusal("that agent is terminated, which is final.");
  const before = { name: row.agentName, status: row.status };
  if (state !== "active") return { before };
  const own = await needed(
    readList(cards, context, (card) => card.state === "active" && isCardOf(row, card)),
    "read:cards",
  );
  if (!own.complete) throw refusal("not every card could be read, so what this agent could spend is not known.");
  const unlimited = own.rows.find(({ monthlyLimitCents }) => monthlyLimitCents === null);
  if (unlimited)
    throw refusal(`the agent's card ${inline(unlimited.id)} has no monthly limit. Give it one, or freeze it, first.`);
  return { before, allowsCents: own.rows.reduce((total, card) => total + (card.monthlyLimitCents ?? 0), 0) };
}
