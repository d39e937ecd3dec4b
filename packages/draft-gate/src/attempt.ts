import { type Books, CLAIM_LEASE_MS, isSubmitted, SEND_LEASE_MS, type StoredDraft } from "./books.ts";
import type { CloseReason, Draft, SubmittedDraft } from "./draft.ts";
import { isDisplaced } from "./slots.ts";
import { standingShown } from "./standing.ts";

/** One call's try at sending one key. Only the attempt whose token is on the draft may undo anything. */
export interface Attempt {
  key: string;
  token: string;
}

/** Answers that need nothing but the gate's own records. Nothing was sent by this call. */
export type GateAnswer<Details> =
  /** Never issued, expired, of another kind, or someone else's. */
  | { outcome: "unknown_key" }
  /** Not what was reviewed under this key. `used` is set if the key has been submitted. */
  | { outcome: "mismatch"; used?: SubmittedDraft<Details> }
  /** This key was submitted before. */
  | { outcome: "replayed"; draft: SubmittedDraft<Details> }
  | { outcome: "in_flight"; by: Draft<Details>; underThisKey: boolean }
  | { outcome: "duplicate"; earlier: SubmittedDraft<Details> }
  /** In place of `in_flight` or `duplicate`, for a `discreet` draft. Word it like a refusal that anyone could get. */
  | { outcome: "withheld" }
  | { outcome: "closed"; reason: CloseReason };

type Admission<Details> =
  GateAnswer<Details> | { outcome: "admitted"; mode: "first" | "recovery"; draft: StoredDraft<Details> };

/** Checks a submit against the records, and claims the identity if this is the key's first send. */
export function admit<Details>(
  books: Books<Details>,
  { key, token }: Attempt,
  request: { kind: string; owner: string; matchHash: string },
): Admission<Details> {
  const draft = books.ownDraft(request.owner, key);
  const isForgotten = draft?.state === "closed" && draft.expiresAt <= books.now;
  if (!draft || isForgotten || draft.kind !== request.kind) return { outcome: "unknown_key" };
  if (draft.matchHash !== request.matchHash) {
    return { outcome: "mismatch", used: isSubmitted(draft) ? draft : undefined };
  }
  if (isDueForRetry(books, draft)) return { outcome: "admitted", mode: "recovery", draft };
  const obstacle = obstacleTo(books, draft);
  // It goes through the checks with no claim, so it cannot be sent, and a failed check reads as it would for any draft.
  if (obstacle?.outcome === "withheld") return { outcome: "admitted", mode: "first", draft };
  if (obstacle) return obstacle;

  books.saveIdentity(draft.identityHash, { ...books.identity(draft.identityHash), claimant: key });
  const lease = { token, until: books.now + CLAIM_LEASE_MS };
  return { outcome: "admitted", mode: "first", draft: books.move(draft, "claimed", { lease }) };
}

/** The write that must be durable before the request goes out. */
export function beginSend<Details>(
  books: Books<Details>,
  { key, token }: Attempt,
  mode: "first" | "recovery",
): GateAnswer<Details> | { outcome: "send"; draft: StoredDraft<Details> } {
  const draft = books.draft(key);
  if (!draft) return { outcome: "unknown_key" };
  const maySend =
    mode === "recovery"
      ? isDueForRetry(books, draft)
      : draft.lease?.token === token && draft.generation === books.identity(draft.identityHash).generation;
  if (!maySend) return withdraw(books, { key, token }) ?? { outcome: "closed", reason: "stale" };

  books.tx.requireReplication();
  const until = books.now + SEND_LEASE_MS;
  const sent = { firstAt: draft.sent?.firstAt ?? books.now, retryAt: until };
  return { outcome: "send", draft: books.move(draft, "sending", { sent, lease: { token, until } }) };
}

/**
 * Ends an attempt that certainly did nothing, and returns whatever still stands in the key's way. That certainty
 * covers this attempt alone: if an earlier one may have landed, the outcome stays unknown.
 */
export function withdraw<Details>(
  books: Books<Details>,
  { key, token }: Attempt,
  closedBecause?: CloseReason,
): GateAnswer<Details> | undefined {
  let draft = books.draft(key);
  if (!draft) return { outcome: "unknown_key" };
  if (draft.lease?.token === token && draft.maybeLanded) draft = books.move(draft, "unknown");
  else if (draft.lease?.token === token) {
    books.saveIdentity(draft.identityHash, { ...books.identity(draft.identityHash), claimant: undefined });
    draft = books.move(draft, closedBecause ? "closed" : "pending", { sent: undefined, closedBecause });
  } else if (closedBecause && standingShown(books, draft).withheld) draft = books.close(draft, closedBecause);
  return obstacleTo(books, draft);
}

export function recordAmbiguous(books: Books<unknown>, { key, token }: Attempt): void {
  const draft = books.draft(key);
  if (draft?.lease?.token === token) books.move(draft, "unknown", { maybeLanded: true });
}

/** A reference is proof whichever attempt brings it, and it outranks one that was inferred or an operator's finding. */
export function recordAccepted<Details>(books: Books<Details>, sent: StoredDraft<Details>, reference: string): void {
  const draft = books.draft(sent.key) ?? sent;
  if (draft.submission?.reference !== reference) books.land(draft, { reference, at: books.now, learnedFrom: "reply" });
}

function isDueForRetry(books: Books<unknown>, draft: StoredDraft<unknown>): boolean {
  return draft.state === "unknown" && (draft.sent?.retryAt ?? Infinity) <= books.now;
}

function obstacleTo<Details>(books: Books<Details>, draft: StoredDraft<Details>): GateAnswer<Details> | undefined {
  const { standing, withheld } = standingShown(books, draft);
  if (withheld) return { outcome: "withheld" };
  switch (standing.state) {
    case "submitted":
      return standing.underThisKey
        ? { outcome: "replayed", draft: standing.by }
        : { outcome: "duplicate", earlier: standing.by };
    case "in_flight":
      return { outcome: "in_flight", by: standing.by, underThisKey: standing.underThisKey };
    case "expired":
      return { outcome: "closed", reason: draft.closedBecause ?? "stale" };
    case "pending":
      return isDisplaced(books, draft) ? { outcome: "closed", reason: "superseded" } : undefined;
  }
}
