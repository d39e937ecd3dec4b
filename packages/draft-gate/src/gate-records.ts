import type { CloseReason, Draft, DraftState, GateEvent, Submission, SubmittedDraft } from "./draft.ts";
import type { RecordType, Transaction } from "./store/index.ts";
import { exchangeShares, type Share } from "./tallies.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export const PENDING_MS = DAY_MS;
export const CLAIM_LEASE_MS = MINUTE_MS;
/** Far longer than any request may take, so that a retry never overtakes the attempt before it. */
export const SEND_LEASE_MS = 10 * MINUTE_MS;
const TAGGED_AFTER_SUBMISSION_MS = 30 * DAY_MS;
// Once forgotten, a repeat that was never approved could not be told from the action it repeats, and would read as done.
const REPEAT_MEMORY_MS = 400 * DAY_MS;

export interface StoredDraft<Details> extends Draft<Details> {
  matchHash: string;
  identityHash: string;
  /** The identity's generation when this was reviewed. */
  generation: number;
  tagHashes: string[];
  mark?: string;
  discreet?: boolean;
  slot?: { id: string; offerEndsAt: number };
  lease?: { token: string; until: number };
  /** Some send of this key may have landed. Never unset. */
  maybeLanded?: true;
  /** Its owner cancelled it too late. If the request then proves to have done nothing, it is closed. */
  cancelRequested?: true;
  /** The key that was the identity's head before this one. */
  follows?: string;
  /** Those of its latest send. Whether they count follows from its state. */
  shares?: Share[];
}

export type StoredSubmission<Details> = StoredDraft<Details> & SubmittedDraft<Details>;

/** What is known of all the drafts that are the same action. */
interface Identity {
  /** The key that last claimed it. It holds the identity only while that draft is outstanding. */
  claimant?: string;
  /** The latest submitted key that has not failed. */
  head?: string;
  lastFailed?: string;
  /** Rises whenever history changes in a way that an earlier review could not have shown. */
  generation: number;
}

export interface Slot {
  requestHash: string;
  currentKey?: string;
  reservation?: { token: string; until: number };
}

// Format 2 added `review`, `shares` and `cancelRequested`. A replica that would ignore them must not send.
const DRAFT: RecordType<StoredDraft<unknown>> = { name: "draft", version: 2, upgrades: { 1: (draft) => draft } };
const IDENTITY: RecordType<Identity> = { name: "identity", version: 1 };
const REFERENCE: RecordType<string[]> = { name: "reference", version: 1 };
const SLOT: RecordType<Slot> = { name: "slot", version: 1 };
const BEGINNING: RecordType<number> = { name: "beginning", version: 1 };

export const UNRESOLVED_INDEX = "unresolved";
export const ownerIndex = (owner: string): string => `owner:${owner}`;
export const closedIndex = (owner: string): string => `closed:${owner}`;
export const tagIndex = (tagHash: string): string => `tag:${tagHash}`;

export const isOutstanding = ({ state }: Draft<unknown>): boolean =>
  state === "claimed" || state === "sending" || state === "unknown";

export const isSubmitted = <Details>(draft: StoredDraft<Details> | undefined): draft is StoredSubmission<Details> =>
  draft?.submission !== undefined;

export const sharesHeldBy = (draft: StoredDraft<unknown> | undefined): Share[] =>
  draft?.shares && ["sending", "unknown", "submitted"].includes(draft.state) ? draft.shares : [];

/** The gate's records within one transaction. Lifetimes, tallies and indexes follow from a draft's state, here alone. */
export class GateRecords<Details> {
  readonly events: GateEvent<Details>[] = [];
  readonly now: number;
  readonly tx: Transaction;
  /** A step asks for one draft many times, and decodes it once. */
  readonly #drafts = new Map<string, StoredDraft<Details> | undefined>();

  constructor(tx: Transaction) {
    this.tx = tx;
    this.now = tx.now;
  }

  /** The draft with lapsed leases and lifetimes applied, which is why the gate needs no sweeper. */
  draft(key: string | undefined): StoredDraft<Details> | undefined {
    if (key === undefined) return undefined;
    if (!this.#drafts.has(key)) this.#drafts.set(key, this.tx.get(DRAFT, key) as StoredDraft<Details> | undefined);
    let draft = this.#drafts.get(key);
    if (draft?.lease && draft.lease.until <= this.now) {
      const maybeLanded = draft.maybeLanded ?? (draft.state === "sending" || undefined);
      draft = { ...draft, lease: undefined, maybeLanded, state: maybeLanded ? "unknown" : "pending" };
    }
    if (draft?.state !== "pending" || draft.expiresAt > this.now) return draft;
    return { ...draft, state: "closed", closedBecause: "expired" };
  }

  /** Asks for what a step on a known draft will read. */
  around({ key, identityHash, slot }: StoredDraft<Details>, reference?: string): void {
    this.draft(key);
    this.identity(identityHash);
    if (slot) this.slot(slot.id);
    if (reference !== undefined) this.byReference(reference);
  }

  /** Another owner's draft is indistinguishable from none. */
  ownDraft(owner: string, key: string): StoredDraft<Details> | undefined {
    const draft = this.draft(key);
    return draft?.owner === owner ? draft : undefined;
  }

  submission(key: string | undefined): StoredSubmission<Details> | undefined {
    const draft = this.draft(key);
    return isSubmitted(draft) ? draft : undefined;
  }

  /**
   * The draft that was sent comes first. There can be more, because an action made elsewhere is imported under each
   * identity that the provider's record of it fits.
   */
  byReference(reference: string): StoredSubmission<Details>[] {
    const drafts = (this.tx.get(REFERENCE, reference) ?? []).flatMap((key) => this.submission(key) ?? []);
    return drafts.filter(({ submission }) => submission.reference === reference);
  }

  identity(hash: string): Identity {
    return this.tx.get(IDENTITY, hash) ?? { generation: 0 };
  }

  /** The draft that is claimed, being sent or of unknown outcome. An identity has at most one. */
  holder(identity: Identity): StoredDraft<Details> | undefined {
    const draft = this.draft(identity.claimant);
    return draft && isOutstanding(draft) ? draft : undefined;
  }

  saveIdentity(hash: string, identity: Identity): void {
    if (identity.generation === 0 && !identity.claimant) this.tx.delete(IDENTITY, hash);
    else this.tx.put(IDENTITY, hash, identity);
  }

  /** Gives up the draft's hold on its identity, if it has one. */
  release({ key, identityHash }: StoredDraft<Details>): void {
    const identity = this.identity(identityHash);
    if (identity.claimant === key) this.saveIdentity(identityHash, { ...identity, claimant: undefined });
  }

  /** When the first draft in these records was prepared. A store that loses its data begins again. */
  beginning(): number | undefined {
    return this.tx.get(BEGINNING, "");
  }

  begin(): void {
    if (this.beginning() === undefined) this.tx.put(BEGINNING, "", this.now);
  }

  slot(id: string): Slot | undefined {
    return this.tx.get(SLOT, id);
  }

  saveSlot(id: string, slot: Slot): void {
    const current = this.draft(slot.currentKey);
    this.tx.put(SLOT, id, slot, current?.sent ? undefined : PENDING_MS + CLAIM_LEASE_MS);
  }

  /** Writes `draft` in the state `to`. A lease is dropped unless `changes` gives one. */
  move(draft: StoredDraft<Details>, to: DraftState, changes: Partial<StoredDraft<Details>> = {}): StoredDraft<Details> {
    const next = { ...draft, lease: undefined, ...changes, state: to };
    const before = this.draft(draft.key);
    this.events.push({ type: "transition", from: before?.state ?? null, draft: next });

    this.amend(next, {});
    exchangeShares(this.tx, sharesHeldBy(before), sharesHeldBy(next));

    const isUnresolved = to === "sending" || to === "unknown";
    const openUntil = isUnresolved ? Infinity : to === "pending" || to === "claimed" ? next.expiresAt : 0;
    const taggedUntil = to === "submitted" ? (next.submission?.at ?? 0) + TAGGED_AFTER_SUBMISSION_MS : openUntil;
    if (next.sent || before?.sent) this.tx.index(UNRESOLVED_INDEX, next.key, isUnresolved ? Infinity : 0);
    if (next.owner !== null) this.tx.index(ownerIndex(next.owner), next.key, openUntil);
    if (next.owner !== null && to === "closed") this.tx.index(closedIndex(next.owner), next.key, next.expiresAt);
    for (const tagHash of next.tagHashes) this.tx.index(tagIndex(tagHash), next.key, taggedUntil);

    // A slot lives as long as its draft does.
    const slot = next.slot && this.slot(next.slot.id);
    if (next.slot && slot) this.saveSlot(next.slot.id, slot);
    return next;
  }

  close(draft: StoredDraft<Details>, closedBecause: CloseReason): StoredDraft<Details> {
    return this.move(draft, "closed", { closedBecause });
  }

  /** Changes a draft and not its state, so there is no event. */
  amend(draft: StoredDraft<Details>, changes: Partial<StoredDraft<Details>>): void {
    const next = { ...draft, ...changes };
    const keptUntil = next.expiresAt + (next.repeatOf ? REPEAT_MEMORY_MS : CLAIM_LEASE_MS);
    this.#drafts.set(next.key, next);
    this.tx.put(DRAFT, next.key, next, next.sent || next.submission ? undefined : keptUntil - this.now);
  }

  /** Records the provider's reference, and makes the draft the head of its identity. */
  land(draft: StoredDraft<Details>, submission: Submission): StoredSubmission<Details> {
    const identity = this.identity(draft.identityHash);
    const follows = identity.head === draft.key ? draft.follows : identity.head;
    this.saveIdentity(draft.identityHash, { ...identity, head: draft.key, generation: identity.generation + 1 });
    const others = (this.tx.get(REFERENCE, submission.reference) ?? []).filter((key) => key !== draft.key);
    this.tx.put(
      REFERENCE,
      submission.reference,
      draft.owner === null ? [...others, draft.key] : [draft.key, ...others],
    );
    const changes = { submission, follows, closedBecause: undefined, outcome: undefined };
    return { ...this.move(draft, "submitted", changes), submission };
  }
}
