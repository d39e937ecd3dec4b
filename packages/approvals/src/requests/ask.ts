import type { View } from "@fintech-mcp/draft-gate";
import { fingerprint, type RecordType } from "@fintech-mcp/draft-gate/store";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { listActivity } from "./activity-index.ts";
import {
  covers,
  type Item,
  requestOf,
  type StoredRequest,
  saveRequest,
  saveTickets,
  ticketOf,
} from "./request-record.ts";
import { viewRequest } from "./request-view.ts";

export const MAX_WAITING = 100;

/** The latest request of a batch, which later rows join while it waits. */
const OF_BATCH: RecordType<string> = { name: "batch-approval", version: 1 };
/** A user's requests that may still be waiting. */
const OF_USER: RecordType<string[]> = { name: "user-approvals", version: 1 };

export type Question = Pick<StoredRequest, "customer" | "type"> & { items: [Item, ...Item[]]; nonce?: string };

/** A request that is not stored until `save` is called, in the same step. */
export interface Asking {
  id: string;
  save(sealed?: Pick<StoredRequest, "resume" | "bankDetails">): void;
}

/**
 * Puts items before an approver. Asking again changes nothing, unless a review has changed: then the waiting request
 * gets a new digest. Undefined when the requester has too many waiting.
 */
export function ask(view: View<unknown>, { customer, type, items, nonce }: Question): Asking | undefined {
  const { tx } = view;
  const [{ key, review }] = items;
  const { requester, batchId } = review;
  const isWaiting = (request: StoredRequest | undefined): request is StoredRequest =>
    request !== undefined && !request.decision && viewRequest(view, request).status === "waiting";

  const lastId = batchId ? tx.get(OF_BATCH, batchId) : ticketOf(tx, key)?.requestId;
  const last = lastId === undefined ? undefined : requestOf(tx, lastId);
  const open = isWaiting(last) ? last : undefined;
  const fresh = items.filter((item) => {
    const ticket = ticketOf(tx, item.key);
    return !open || ticket?.requestId !== open.id || !covers(ticket, item.review);
  });
  // A step runs several times, so the id follows from what it reads.
  const id = open?.id ?? fingerprint([key, review.salt, lastId, nonce]).replace(/[-_]/g, "").slice(0, 24);

  let others = open ? [] : (tx.get(OF_USER, requester.userId) ?? []);
  if (others.length >= MAX_WAITING) others = others.filter((other) => isWaiting(requestOf(tx, other)));
  if (others.length >= MAX_WAITING) return undefined;

  function save(sealed = {}): void {
    if (fresh.length === 0) return;
    const kept = open?.items.filter((item) => !fresh.some((other) => other.key === item.key)) ?? [];
    const all = [...kept, ...fresh].sort((a, b) => (a.review.line ?? 0) - (b.review.line ?? 0));
    const request = { ...(open ?? { id, customer, type, requester, askedAt: tx.now }), ...sealed, items: all };
    saveRequest(tx, request);
    saveTickets(tx, request, fresh);
    if (open) return;
    if (batchId) tx.put(OF_BATCH, batchId, id, 2 * DAY_MS);
    tx.put(OF_USER, requester.userId, [...others, id], 2 * DAY_MS);
    listActivity(tx, `request:${id}`, requester, customer);
  }
  return { id, save };
}
