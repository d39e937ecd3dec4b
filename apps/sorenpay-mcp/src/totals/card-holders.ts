import type { Entry } from "@fintech-mcp/ledger";
import { type ProviderRequest, ToolError } from "@fintech-mcp/mcp-core";
import { collect } from "@fintech-mcp/pagination";
import { cards } from "../provider/cards.ts";
import { orUndefined } from "../provider/refusals.ts";

const MAX_PAGES = 25;
const NEEDS_SCOPE =
  "Error: grouping by agent needs the read:cards scope, since only a card says who holds it. Group by card instead.";
const UNLISTED = "(a card that is not listed)";

/** Names each entry's card and agent. An entry has only its card's id, which is all that a key without `read:cards` sees. */
export async function cardHolders(
  request: ProviderRequest,
  mayReadCards: boolean,
  groupBy: "card" | "agent",
): Promise<(entry: Entry) => Entry> {
  const list = mayReadCards && (await orUndefined(collect(cards(request), { maxPages: MAX_PAGES }), 403));
  if (!list) {
    if (groupBy === "agent") throw new ToolError(NEEDS_SCOPE);
    return (entry) => entry;
  }
  const labels = new Map(
    list.rows.map(({ id, holderKind, holderLabel }) => [
      id,
      {
        card: holderLabel ? `${holderLabel} (${id})` : id,
        agent: holderKind === "agent" ? (holderLabel ?? id) : undefined,
      },
    ]),
  );
  return (entry) => (entry.card ? { ...entry, ...(labels.get(entry.card) ?? { agent: UNLISTED }) } : entry);
}
