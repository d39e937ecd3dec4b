import { type Books, isOutstanding, isSubmitted, type StoredDraft } from "./books.ts";
import type { Draft, SubmittedDraft } from "./draft.ts";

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

export function historyOf<Details>(books: Books<Details>, identityHash: string): History<Details> {
  const identity = books.identity(identityHash);
  return {
    outstanding: books.holder(identity),
    latest: books.submission(identity.head),
    lastFailed: books.submission(identity.lastFailed),
  };
}

/** `draft` is the caller's own record of the action, if there is one. */
export function standingOf<Details>(
  books: Books<Details>,
  identityHash: string,
  draft: StoredDraft<Details> | undefined,
): Standing<Details> {
  if (draft && isOutstanding(draft)) return { state: "in_flight", by: draft, underThisKey: true };
  const own = isSubmitted(draft) ? draft : undefined;
  if (own) return { state: "submitted", by: own, underThisKey: true };

  const { outstanding, latest } = historyOf(books, identityHash);
  if (outstanding) return { state: "in_flight", by: outstanding, underThisKey: false };
  if (latest && latest.submission.reference !== draft?.repeatOf) {
    return { state: "submitted", by: latest, underThisKey: false };
  }
  const isCurrent = draft?.state === "pending" && draft.generation === books.identity(identityHash).generation;
  return { state: isCurrent ? "pending" : "expired" };
}
