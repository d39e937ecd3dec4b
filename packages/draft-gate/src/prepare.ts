import { randomUUID } from "node:crypto";
import type { Draft, Subject } from "./draft.ts";
import { adoptTwin } from "./evidence.ts";
import { type GateRecords, PENDING_MS, type StoredDraft } from "./gate-records.ts";
import { type Screen, type Screening, screenFor } from "./screen.ts";
import { fillSlot, type Reservation, slotId } from "./slots.ts";
import { type History, historyOf, isHiddenFrom } from "./standing.ts";
import { fingerprint } from "./store/index.ts";

/** An action to put before its owner for review. */
export interface Proposal<Details, Reason = never> extends Subject {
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
  screen?(screen: Screen<Details>): Screening<Details, Reason>;
}

/** A `duplicate` has a key too, which can never be submitted. */
export type PrepareOutcome<Details, Reason = never> =
  | ({ outcome: "prepared" | "duplicate"; draft: Draft<Details> } & History<Details>)
  | { outcome: "too_many_drafts"; which: "open" | "closed"; limit: number }
  | { outcome: "slot_lost" }
  | ([Reason] extends [never] ? never : { outcome: "refused"; reason: Reason });

/** What came of a request to cancel. A `cancelled` draft is never sent, even if a submit was checking it. */
export type CancelOutcome<Details> =
  { outcome: "cancelled" | "too_late"; draft: Draft<Details> } | { outcome: "unknown_key" };

export const identityHashOf = ({ kind, identity }: Subject): string => fingerprint([kind, identity]);

type Names = Pick<StoredDraft<unknown>, "key" | "matchHash" | "identityHash" | "tagHashes"> & { importKey: string };

/** Worked out before the step, because a step may run several times. */
export function namesOf(proposal: Subject & Pick<Proposal<unknown>, "match" | "tags">): Names {
  const { match, tags = [] } = proposal;
  return {
    key: randomUUID(),
    importKey: randomUUID(),
    matchHash: fingerprint(match),
    identityHash: identityHashOf(proposal),
    tagHashes: tags.map(fingerprint),
  };
}

export function prepare<Details, Reason>(
  records: GateRecords<Details>,
  proposal: Proposal<Details, Reason>,
  { key, importKey, matchHash, identityHash, tagHashes }: Names,
): PrepareOutcome<Details, Reason> {
  const { kind, owner, details, repeatOf, mark, discreet, slot } = proposal;
  const screen = screenFor(records, key);
  const { twin, refusal, review, onPass } = proposal.screen?.(screen) ?? {};
  if (refusal !== undefined && !twin) return { outcome: "refused", reason: refusal } as PrepareOutcome<Details, Reason>;
  const openTwin = adoptTwin(records, { kind, identityHash, importKey }, twin, repeatOf);
  const shown = <Other extends Draft<Details>>(other?: Other): Other | undefined =>
    other && isHiddenFrom({ owner, discreet }, other) ? undefined : other;
  const { outstanding = openTwin, latest, lastFailed } = historyOf(records, identityHash);
  const history = { outstanding: shown(outstanding), latest: shown(latest), lastFailed: shown(lastFailed) };
  const draft: StoredDraft<Details> = {
    key,
    kind,
    owner,
    state: "pending",
    details,
    review,
    preparedAt: records.now,
    expiresAt: records.now + PENDING_MS,
    repeatOf,
    mark,
    discreet,
    matchHash,
    identityHash,
    generation: records.identity(identityHash).generation,
    tagHashes,
    slot: slot && { id: slotId(slot.reservation), offerEndsAt: slot.offerEndsAt },
  };
  records.begin();
  if (slot && !fillSlot(records, slot.reservation, key)) return { outcome: "slot_lost" };
  if (history.latest && history.latest.submission.reference !== repeatOf) {
    return { outcome: "duplicate", draft: records.close(draft, "duplicate"), ...history };
  }
  onPass?.(screen);
  return { outcome: "prepared", draft: records.move(draft, "pending"), ...history };
}

export function cancel<Details>(records: GateRecords<Details>, owner: string, key: string): CancelOutcome<Details> {
  const draft = records.ownDraft(owner, key);
  if (!draft) return { outcome: "unknown_key" };
  if (draft.state === "pending" || draft.state === "claimed") {
    records.release(draft);
    return { outcome: "cancelled", draft: records.close(draft, "cancelled") };
  }
  if (draft.state === "sending") records.amend(draft, { cancelRequested: true });
  return { outcome: draft.state === "closed" ? "cancelled" : "too_late", draft };
}
