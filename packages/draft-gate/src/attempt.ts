import type { CloseReason, Draft, SubmittedDraft } from "./draft.ts";
import { CLAIM_LEASE_MS, type GateRecords, isSubmitted, SEND_LEASE_MS, type StoredDraft } from "./gate-records.ts";
import { type Screening, screenFor } from "./screen.ts";
import { isDisplaced } from "./slots.ts";
import { standingShown } from "./standing.ts";
import type { Share } from "./tallies.ts";

/** One call's try at sending one key. Only the attempt whose token is on the draft may undo anything. */
export interface Attempt {
  key: string;
  token: string;
}

/** A draft whose request may be on the wire, with what its screening recorded beside it. */
export interface Sending<Details> extends Pick<Screening<Details, never>, "onPass"> {
  outcome: "send";
  draft: StoredDraft<Details>;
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
  | GateAnswer<Details>
  | { outcome: "admitted"; mode: "first" | "recovery"; draft: StoredDraft<Details>; recordsAgeMs?: number };

/** Checks a submit against the records, and claims the identity if this is the key's first send. */
export function admit<Details>(
  records: GateRecords<Details>,
  { key, token }: Attempt,
  request: { kind: string; owner: string; matchHash: string },
): Admission<Details> {
  const draft = records.ownDraft(request.owner, key);
  const recordsAgeMs = records.now - (records.beginning() ?? -Infinity);
  const isForgotten = draft?.state === "closed" && draft.expiresAt <= records.now;
  if (!draft || isForgotten || draft.kind !== request.kind) return { outcome: "unknown_key" };
  if (draft.matchHash !== request.matchHash) {
    return { outcome: "mismatch", used: isSubmitted(draft) ? draft : undefined };
  }
  if (isDueForRetry(records, draft)) return { outcome: "admitted", mode: "recovery", draft };
  const obstacle = obstacleTo(records, draft);
  // It goes through the checks with no claim, so it cannot be sent, and a failed check reads as it would for any draft.
  if (obstacle?.outcome === "withheld") return { outcome: "admitted", mode: "first", draft };
  if (obstacle) return obstacle;

  records.saveIdentity(draft.identityHash, { ...records.identity(draft.identityHash), claimant: key });
  const lease = { token, until: records.now + CLAIM_LEASE_MS };
  return { outcome: "admitted", mode: "first", draft: records.move(draft, "claimed", { lease }), recordsAgeMs };
}

/** The write that must be durable before the request goes out. */
export function beginSend<Details>(
  records: GateRecords<Details>,
  { key, token }: Attempt,
  mode: "first" | "recovery",
  shares?: Share[],
): GateAnswer<Details> | Sending<Details> {
  const draft = records.draft(key);
  if (!draft) return { outcome: "unknown_key" };
  const { claimant, generation } = records.identity(draft.identityHash);
  const maySend =
    mode === "recovery"
      ? isDueForRetry(records, draft)
      : draft.lease?.token === token && claimant === key && draft.generation === generation;
  if (!maySend) return withdraw(records, { key, token }) ?? { outcome: "closed", reason: "stale" };

  records.tx.requireReplication();
  const until = records.now + SEND_LEASE_MS;
  const sent = { firstAt: draft.sent?.firstAt ?? records.now, retryAt: until };
  return {
    outcome: "send",
    draft: records.move(draft, "sending", { sent, shares: shares ?? draft.shares, lease: { token, until } }),
  };
}

/**
 * Ends an attempt that certainly did nothing, and returns whatever still stands in the key's way. That certainty
 * covers this attempt alone: if an earlier one may have landed, the outcome stays unknown.
 */
export function withdraw<Details>(
  records: GateRecords<Details>,
  { key, token }: Attempt,
  closedBecause?: CloseReason,
): GateAnswer<Details> | undefined {
  let draft = records.draft(key);
  if (!draft) return { outcome: "unknown_key" };
  if (draft.lease?.token === token && draft.maybeLanded) draft = records.move(draft, "unknown");
  else if (draft.lease?.token === token) {
    records.release(draft);
    const reason = draft.cancelRequested ? "cancelled" : closedBecause;
    draft = records.move(draft, reason ? "closed" : "pending", { sent: undefined, closedBecause: reason });
  } else if (closedBecause && standingShown(records, draft).withheld) draft = records.close(draft, closedBecause);
  return obstacleTo(records, draft);
}

/** Puts back the record of a request that is on the wire, if the store has lost it. It outranks any later claim. */
export function restore<Details>(
  records: GateRecords<Details>,
  { draft: sent, onPass }: Sending<Details>,
): StoredDraft<Details> {
  const stored = records.draft(sent.key);
  if (stored) return stored;
  onPass?.(screenFor(records, sent.key));
  records.saveIdentity(sent.identityHash, { ...records.identity(sent.identityHash), claimant: sent.key });
  return records.move(sent, "sending", { lease: sent.lease });
}

export function recordAmbiguous<Details>(
  records: GateRecords<Details>,
  sending: Sending<Details>,
  { token }: Attempt,
): void {
  const draft = restore(records, sending);
  if (draft.lease?.token === token) records.move(draft, "unknown", { maybeLanded: true });
}

/** A reference is proof whichever attempt brings it, and it outranks one that was inferred or an operator's finding. */
export function recordAccepted<Details>(
  records: GateRecords<Details>,
  sending: Sending<Details>,
  reference: string,
): void {
  const draft = restore(records, sending);
  if (draft.submission?.reference !== reference)
    records.land(draft, { reference, at: records.now, learnedFrom: "reply" });
}

function isDueForRetry(records: GateRecords<unknown>, draft: StoredDraft<unknown>): boolean {
  return draft.state === "unknown" && (draft.sent?.retryAt ?? Infinity) <= records.now;
}

function obstacleTo<Details>(
  records: GateRecords<Details>,
  draft: StoredDraft<Details>,
): GateAnswer<Details> | undefined {
  const { standing, withheld } = standingShown(records, draft);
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
      return isDisplaced(records, draft) ? { outcome: "closed", reason: "superseded" } : undefined;
  }
}
