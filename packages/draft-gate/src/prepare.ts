import { type Books, PENDING_MS, type StoredDraft } from "./books.ts";
import type { Draft, Subject } from "./draft.ts";
import { fillSlot, type Reservation, slotId } from "./slots.ts";
import { type History, historyOf, isHiddenFrom } from "./standing.ts";
import { fingerprint } from "./store/index.ts";

/** An action to put before its owner for review. */
export interface Proposal<Details> extends Subject {
  owner: string;
  /** What a submit must repeat, as JSON. */
  match: unknown;
  details: Details;
  /** The reference of the latest identical action, to allow exactly one more. */
  repeatOf?: string;
  /** Something that no other draft sends and that the provider's history shows, such as a quote's id. */
  mark?: string;
  /** JSON values under which `tagged` finds this draft, for warnings about actions that are alike but not identical. */
  tags?: unknown[];
  /**
   * For an owner who may not learn of other owners' actions. `prepare`, `find` and `listOpen` then answer as if there
   * were none, and a submit that one of them blocks is `withheld`.
   */
  discreet?: boolean;
  slot?: { reservation: Reservation; offerEndsAt: number };
}

/** A `duplicate` has a key too, which can never be submitted. */
export type PrepareOutcome<Details> =
  | ({ outcome: "prepared" | "duplicate"; draft: Draft<Details> } & History<Details>)
  | { outcome: "too_many_drafts"; which: "open" | "closed"; limit: number }
  | { outcome: "slot_lost" };

/** What came of a request to cancel. */
export type CancelOutcome<Details> =
  { outcome: "cancelled" | "too_late"; draft: Draft<Details> } | { outcome: "unknown_key" };

export const identityHashOf = ({ kind, identity }: Subject): string => fingerprint([kind, identity]);

type Hashes = Pick<StoredDraft<unknown>, "matchHash" | "identityHash" | "tagHashes">;

/** Apart from `prepare`, which runs several times. */
export function hashesOf(proposal: Proposal<unknown>): Hashes {
  const { match, tags = [] } = proposal;
  return { matchHash: fingerprint(match), identityHash: identityHashOf(proposal), tagHashes: tags.map(fingerprint) };
}

export function prepare<Details>(
  books: Books<Details>,
  key: string,
  proposal: Proposal<Details>,
  { matchHash, identityHash, tagHashes }: Hashes,
): PrepareOutcome<Details> {
  const { kind, owner, details, repeatOf, mark, discreet, slot } = proposal;
  const shown = <Other extends Draft<Details>>(other?: Other): Other | undefined =>
    other && isHiddenFrom({ owner, discreet }, other) ? undefined : other;
  const { outstanding, latest, lastFailed } = historyOf(books, identityHash);
  const history = { outstanding: shown(outstanding), latest: shown(latest), lastFailed: shown(lastFailed) };
  const draft: StoredDraft<Details> = {
    key,
    kind,
    owner,
    state: "pending",
    details,
    preparedAt: books.now,
    expiresAt: books.now + PENDING_MS,
    repeatOf,
    mark,
    discreet,
    matchHash,
    identityHash,
    generation: books.identity(identityHash).generation,
    tagHashes,
    slot: slot && { id: slotId(slot.reservation), offerEndsAt: slot.offerEndsAt },
  };
  if (slot && !fillSlot(books, slot.reservation, key)) return { outcome: "slot_lost" };
  return history.latest && history.latest.submission.reference !== repeatOf
    ? { outcome: "duplicate", draft: books.close(draft, "duplicate"), ...history }
    : { outcome: "prepared", draft: books.move(draft, "pending"), ...history };
}

export function cancel<Details>(books: Books<Details>, owner: string, key: string): CancelOutcome<Details> {
  const draft = books.ownDraft(owner, key);
  if (!draft) return { outcome: "unknown_key" };
  if (draft.state === "pending") return { outcome: "cancelled", draft: books.close(draft, "cancelled") };
  return { outcome: draft.state === "closed" ? "cancelled" : "too_late", draft };
}
