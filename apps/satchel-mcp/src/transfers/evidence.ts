import type { Call } from "@fintech-mcp/mcp-core";
import type { Sighting } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS, utcDay } from "@fintech-mcp/mcp-core/period";
import { toDecimal } from "@fintech-mcp/money";
import { collect, isRateLimit, type WalkResult } from "@fintech-mcp/pagination";
import { historyOf } from "../provider/history.ts";
import type { Transaction } from "../provider/redact.ts";
import type { Satchel, Transfer } from "../provider/satchel.ts";
import { isDebitOf, type Order } from "./transfer-draft.ts";

const LOOK_BACK_MS = 7 * DAY_MS;
const MAX_PAGES = 10;
/** Two thirds of the requests that Satchel allows in a minute. */
const MAX_FURTHER_PAGES = 200;
/** Of the time that the call has left. The rest is for other checks and the send. */
const READING_SHARE = 0.4;

export interface LookBack {
  sightings: Sighting<Transfer>[];
  complete: boolean;
  /** Why rows since `mustReach` are unread. After `too_many`, the same search would stop in the same place. */
  gap?: "too_many" | "unreadable" | undefined;
}

/**
 * Such transfers in Satchel's own history that were not rejected: those of the last week, or back to `sentAt` for an
 * older attempt. It finds one made in the portal, one whose reply was lost, and one that the store has forgotten. On a
 * busy account it reads only the newest rows, and any more that it takes to get back to `mustReach`.
 */
export async function lookBack(
  { satchel, call }: { satchel: Satchel; call: Call },
  order: Order,
  { sentAt = Infinity, mustReach }: { sentAt?: number | undefined; mustReach?: number } = {},
): Promise<LookBack> {
  const since = utcDay(Math.min(Date.now() - LOOK_BACK_MS, sentAt - DAY_MS));
  const bounds = {
    deadline: call.deadline.share(READING_SHARE),
    filter: (row: Transaction) => row.date >= since && row.state !== "REJECTED" && isDebitOf(order, row),
  };
  const isEnough = ({ complete, readBackTo }: WalkResult): boolean =>
    complete || mustReach === undefined || Date.parse(readBackTo ?? "") < mustReach;

  const newest = await collect(historyOf(satchel), { ...bounds, maxPages: MAX_PAGES, since });
  const { complete, resume } = newest;
  const further =
    mustReach !== undefined && resume && !isEnough(newest)
      ? await collect(historyOf(satchel), {
          ...bounds,
          maxPages: MAX_FURTHER_PAGES,
          since: new Date(mustReach).toISOString(),
          resume,
          interruptOn: isRateLimit,
        })
      : undefined;
  const rows = [...newest.rows, ...(further?.rows ?? [])];
  const end = further ?? newest;
  const { fromAccountId, toAccountId } = order;
  const sightings = rows.toReversed().map(({ id, date, amount }) => ({
    reference: String(id),
    at: Date.parse(date),
    details: { fromAccountId, toAccountId, amount: toDecimal(amount), currency: amount.currency },
  }));
  return { sightings, complete, gap: isEnough(end) ? undefined : end.resume ? "too_many" : "unreadable" };
}

/** An operator may have typed the reference, so it need not be an id. */
export async function stateOf(satchel: Satchel, reference: string): Promise<string | undefined> {
  return /^\d{1,15}$/.test(reference) ? (await satchel.transaction(Number(reference)))?.state : undefined;
}
