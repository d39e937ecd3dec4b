import type { DraftGate, View } from "@fintech-mcp/draft-gate";
import { fingerprint, type RecordType, type Transaction } from "@fintech-mcp/draft-gate/store";
import type { Review } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS, utcDay } from "@fintech-mcp/mcp-core/period";
import { idKey } from "./policy/policy-file.ts";
import { dayIndex, listActivity, type Whose } from "./requests/activity-index.ts";
import { type ChangeOutcome, KEPT_MS, requestOf, ticketOf } from "./requests/request-record.ts";
import {
  type ActionOutcome,
  type ApprovalRequest,
  outcomeOfChange,
  outcomeOfDraft,
  type ShownReview,
  shown,
  viewRequest,
} from "./requests/request-view.ts";

export const MAX_ACTIVITY_DAYS = 93;
const MAX_ENTRIES = 2000;

/** One action that was sent, or was put to an approver. Each row of a batch is one, and its review has the `batchId`. */
export interface ActivityEntry extends ActionOutcome {
  /** When it was sent, or else when approval was asked for, in epoch milliseconds. */
  at: number;
  review: ShownReview;
  approval?: Pick<ApprovalRequest, "id" | "status" | "decision">;
}

/** Newest first. Unless it is `complete`, the oldest entries are left out. */
export interface Activity {
  entries: ActivityEntry[];
  complete: boolean;
}

/** Whole days in UTC, as `YYYY-MM-DD`, both included. */
export interface Days {
  from: string;
  to: string;
}

const CHANGE: RecordType<ChangeOutcome & { review: Review; at: number; requestId?: string }> = {
  name: "change",
  version: 1,
};

export function recordChange(
  tx: Transaction,
  id: string,
  change: ChangeOutcome & { review: Review; requestId?: string },
  customer: string | undefined,
): void {
  tx.put(CHANGE, id, { ...change, at: tx.now }, KEPT_MS);
  listActivity(tx, `change:${id}`, change.review.requester, customer);
}

/** Throws a `RangeError`, whose message is for people, if `days` is not a period of 1 to 93 days. */
export async function readActivity(gate: DraftGate<unknown>, whose: Whose, { from, to }: Days): Promise<Activity> {
  const count = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (!Number.isInteger(count) || count < 1 || count > MAX_ACTIVITY_DAYS) {
    throw new RangeError(`The period must be 1 to ${MAX_ACTIVITY_DAYS} days, from its first day to its last.`);
  }
  const days = Array.from({ length: count }, (_, back) => utcDay(Date.parse(to) - back * DAY_MS));
  const listed = await Promise.all(days.map((day) => gate.listed(dayIndex(whose, day), MAX_ENTRIES)));
  const names = [...new Set(listed.flatMap(({ members }) => members))];
  const found = await gate.inspect((view) => {
    const requests = new Map<string, ApprovalRequest | undefined>();
    const request = (id: string): ApprovalRequest | undefined => {
      const stored = requests.has(id) ? undefined : requestOf(view.tx, id);
      if (!requests.has(id)) requests.set(id, stored && viewRequest(view, stored));
      return requests.get(id);
    };
    return names.slice(0, MAX_ENTRIES).flatMap((name) => entriesOf(view, name, request));
  });
  const entries = found.filter(({ at }) => utcDay(at) >= from && utcDay(at) <= to).sort((a, b) => b.at - a.at);
  const isWhole = listed.every(({ members, total }) => members.length === total);
  return { entries, complete: isWhole && names.length <= MAX_ENTRIES };
}

function entriesOf(
  view: View<unknown>,
  name: string,
  request: (id: string) => ApprovalRequest | undefined,
): ActivityEntry[] {
  const [type, id = ""] = name.split(":");
  function approvalOf(requestId: string | undefined): ActivityEntry["approval"] {
    const found = requestId === undefined ? undefined : request(requestId);
    return found && { id: found.id, status: found.status, decision: found.decision };
  }
  if (type === "change") {
    const change = view.tx.get(CHANGE, id);
    if (!change) return [];
    const { at, review, requestId } = change;
    return [{ at, review: shown(review), ...outcomeOfChange(change), approval: approvalOf(requestId) }];
  }
  if (type === "draft") {
    const draft = view.find(id);
    const approval = approvalOf(ticketOf(view.tx, id)?.requestId);
    // The provider refused it outright if it has no `sent`, and then nothing happened.
    if (!draft?.sent || !draft.review) return [];
    return [{ at: draft.sent.firstAt, review: shown(draft.review as Review), ...outcomeOfDraft(draft), approval }];
  }
  // What was sent has an entry of its own.
  const { rows = [], askedAt: at = 0 } = request(id) ?? {};
  return rows
    .filter(({ state }) => state === "not_sent" || state === "closed" || state === "code_sent")
    .map((row) => ({ ...row, at, approval: approvalOf(id) }));
}

/** A user, through one app and one sign-in, who has prepared a write for a customer. */
export type Actor = Review["requester"] & { customer: string; lastActedAt: number };

const ACTOR: RecordType<Actor> = { name: "actor", version: 1 };
const MAX_ACTORS = 1000;
/** The rows of a batch would otherwise all contend for the record. */
const ACTOR_PRECISION_MS = 60_000;

const actorsIndex = (whose: Whose): string =>
  "userId" in whose ? `actors:user:${whose.userId}` : `actors:customer:${idKey(whose.customer)}`;

export function noteActor(tx: Transaction, requester: Review["requester"], customer: string): void {
  const id = fingerprint([requester, idKey(customer)]);
  if ((tx.get(ACTOR, id)?.lastActedAt ?? -Infinity) + ACTOR_PRECISION_MS > tx.now) return;
  tx.put(ACTOR, id, { ...requester, customer, lastActedAt: tx.now }, KEPT_MS);
  for (const whose of [{ customer }, { userId: requester.userId }]) tx.index(actorsIndex(whose), id, tx.now + KEPT_MS);
}

export async function readActors(gate: DraftGate<unknown>, whose: Whose): Promise<Actor[]> {
  const { members } = await gate.listed(actorsIndex(whose), MAX_ACTORS);
  return gate.inspect(({ tx }) => members.flatMap((id) => tx.get(ACTOR, id) ?? []));
}
