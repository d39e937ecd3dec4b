import type { Call } from "@fintech-mcp/mcp-core";
import type { Sighting } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS, utcDay } from "@fintech-mcp/mcp-core/period";
import { toDecimal } from "@fintech-mcp/money";
import { collect } from "@fintech-mcp/pagination";
import { historyOf } from "../provider/history.ts";
import type { Satchel, Transfer } from "../provider/satchel.ts";
import { isDebitOf, type Order } from "./transfer-draft.ts";

const LOOK_BACK_MS = 7 * DAY_MS;
const MAX_PAGES = 10;
/** Of the time that the call has left. The rest is for other checks and the send. */
const READING_SHARE = 0.4;

export interface LookBack {
  sightings: Sighting<Transfer>[];
  complete: boolean;
  /** Whether it read every row since a time, which one that was cut short may still have done. */
  covers(sinceMs: number): boolean;
}

/**
 * Such transfers in Satchel's own history that were not rejected: those of the last week, or back to `sentAt` for an
 * older attempt. It finds one made in the portal, one whose reply was lost, and one that the store has forgotten.
 */
export async function lookBack(
  { satchel, call }: { satchel: Satchel; call: Call },
  order: Order,
  sentAt = Infinity,
): Promise<LookBack> {
  const now = Date.now();
  const since = utcDay(Math.min(now - LOOK_BACK_MS, sentAt - DAY_MS));
  const { rows, complete, readBackTo } = await collect(historyOf(satchel), {
    maxPages: MAX_PAGES,
    deadline: call.deadline.share(READING_SHARE),
    since,
    filter: (row) => row.date >= since && row.state !== "REJECTED" && isDebitOf(order, row),
  });
  const { fromAccountId, toAccountId } = order;
  const sightings = rows.toReversed().map(({ id, date, amount }) => ({
    reference: String(id),
    at: Date.parse(date),
    details: { fromAccountId, toAccountId, amount: toDecimal(amount), currency: amount.currency },
  }));
  const covers = (sinceMs: number): boolean =>
    complete || (readBackTo !== undefined && Date.parse(readBackTo) < sinceMs);
  return { sightings, complete, covers };
}

/** An operator may have typed the reference, so it need not be an id. */
export async function stateOf(satchel: Satchel, reference: string): Promise<string | undefined> {
  return /^\d{1,15}$/.test(reference) ? (await satchel.transaction(Number(reference)))?.state : undefined;
}
