import { fingerprint, type RecordType, type Transaction } from "@fintech-mcp/draft-gate/store";
import type { Review } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { idKey } from "../policy/policy-file.ts";

export const KEPT_MS: number = 400 * DAY_MS;
/** Anyone can make these at will, so they are not kept long. */
const KEPT_UNDECIDED_MS = 7 * DAY_MS;

/** One action in a request. `key` is its draft's, or for a change its keyed hash. */
export interface Item {
  key: string;
  review: Review;
  /** Why it needs an approver, as clauses. */
  reasons: string[];
  /** When it can no longer be sent. */
  until: number;
}

export interface Decision {
  verdict: "approved" | "declined";
  by: { id: string; name: string };
  at: number;
  reason?: string;
}

/** What this server did once a request was approved. `message` is a whole sentence. */
export interface Delivery {
  state: "sending" | "waits_for_submit" | "finished" | "stopped";
  message?: string;
}

export interface ChangeOutcome {
  outcome: "done" | "code_sent" | "unknown";
  reference?: string;
}

/** What one approver decides at once. Whether a draft was sent is never kept here: the gate alone knows that. */
export interface StoredRequest {
  id: string;
  customer: string;
  type: "single" | "batch" | "change";
  requester: Review["requester"];
  askedAt: number;
  items: Item[];
  /** A sealed `Resume`. */
  resume?: string;
  /** Sealed bank details by item key, where they cannot be read later. */
  bankDetails?: string;
  decision?: Decision;
  delivery?: Delivery;
  change?: ChangeOutcome;
}

/** An item's own part of a request. A send reads only this, so a large batch does not make each row slow. */
export interface Ticket {
  requestId: string;
  /** The holds that the approver is shown. Any other needs a new approval. */
  holdIds: string[];
  until: number;
  decision?: Decision;
}

const REQUEST: RecordType<StoredRequest> = { name: "approval", version: 1 };
const TICKET: RecordType<Ticket> = { name: "approval-ticket", version: 1 };

export const waitingIndex = (customer: string): string => `waiting:${idKey(customer)}`;
export const requestOf = (tx: Transaction, id: string): StoredRequest | undefined => tx.get(REQUEST, id);
export const ticketOf = (tx: Transaction, key: string): Ticket | undefined => tx.get(TICKET, key);
export const useUpTicket = (tx: Transaction, key: string): void => tx.delete(TICKET, key);
const holdIdsOf = ({ holds = [] }: Review): string[] => holds.map(({ id }) => id);
export const endOf = ({ items }: StoredRequest): number => Math.max(...items.map(({ until }) => until));

/** Whether the ticket is for this review as it now stands. All else in a draft's review is frozen. */
export const covers = (ticket: Ticket, review: Review): boolean =>
  holdIdsOf(review).every((id) => ticket.holdIds.includes(id));

export const digestOf = ({ id, customer, requester, items }: StoredRequest): string =>
  fingerprint([id, customer, requester, items]);

export function saveRequest(tx: Transaction, request: StoredRequest): void {
  tx.put(REQUEST, request.id, request, request.decision ? KEPT_MS : KEPT_UNDECIDED_MS);
  tx.index(waitingIndex(request.customer), request.id, request.decision ? 0 : endOf(request));
}

export function saveTickets(tx: Transaction, { id, decision }: StoredRequest, items: Item[]): void {
  for (const { key, review, until } of items) {
    const ticket = { requestId: id, holdIds: holdIdsOf(review), until, decision };
    tx.put(TICKET, key, ticket, until - tx.now + KEPT_UNDECIDED_MS);
  }
}
