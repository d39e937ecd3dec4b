import type { Draft, SubmittedDraft } from "./draft.ts";
import { type GateRecords, isOutstanding, isSubmitted, type StoredDraft } from "./gate-records.ts";

/** What is on record for an action. These drafts may belong to other owners, so do not show their keys. */
export interface History<Details> {
  /** An identical action that is being submitted, or whose outcome is unknown. */
  outstanding?: Draft<Details>;
  /** The latest identical action that was submitted and has not failed. */
  latest?: SubmittedDraft<Details>;
  lastFailed?: SubmittedDraft<Details>;
}

/** Whether a key can be submitted, and if not, which draft is in the way. */
export type Standing<Details> =
  | { state: "pending" }
  | { state: "expired" }
  | { state: "in_flight"; by: Draft<Details>; underThisKey: boolean }
  | { state: "submitted"; by: SubmittedDraft<Details>; underThisKey: boolean };

export function historyOf<Details>(records: GateRecords<Details>, identityHash: string): History<Details> {
  const identity = records.identity(identityHash);
  return {
    outstanding: records.holder(identity),
    latest: records.submission(identity.head),
    lastFailed: records.submission(identity.lastFailed),
  };
}

function standingOf<Details>(records: GateRecords<Details>, draft: StoredDraft<Details>): Standing<Details> {
  const { identityHash } = draft;
  if (isOutstanding(draft)) return { state: "in_flight", by: draft, underThisKey: true };
  const own = isSubmitted(draft) ? draft : undefined;
  if (own) return { state: "submitted", by: own, underThisKey: true };

  const { outstanding, latest } = historyOf(records, identityHash);
  if (outstanding) return { state: "in_flight", by: outstanding, underThisKey: false };
  if (latest && latest.submission.reference !== draft.repeatOf) {
    return { state: "submitted", by: latest, underThisKey: false };
  }
  const isCurrent = draft.state === "pending" && draft.generation === records.identity(identityHash).generation;
  return { state: isCurrent ? "pending" : "expired" };
}

export function isHiddenFrom(
  { owner, discreet }: Pick<StoredDraft<unknown>, "owner" | "discreet">,
  other: Draft<unknown>,
): boolean {
  return Boolean(discreet) && (other.madeBy ?? other.owner) !== owner;
}

/** A draft's standing as far as its owner may know it. `withheld` means that it only seems to be pending. */
export function standingShown<Details>(
  records: GateRecords<Details>,
  draft: StoredDraft<Details>,
): { standing: Standing<Details>; withheld?: boolean } {
  const standing = standingOf(records, draft);
  if (!("by" in standing && isHiddenFrom(draft, standing.by))) return { standing };
  const withheld = draft.state === "pending";
  return { standing: { state: withheld ? "pending" : "expired" }, withheld };
}
