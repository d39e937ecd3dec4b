import { randomUUID } from "node:crypto";
import type { Draft, GateEvent, Outcome, Sighting, Subject, SubmittedDraft } from "./draft.ts";
import { absorbSightings, type Finding, type ResolveOutcome, recordOutcome, resolve } from "./evidence.ts";
import {
  closedIndex,
  GateRecords,
  ownerIndex,
  PENDING_MS,
  type StoredDraft,
  tagIndex,
  UNRESOLVED_INDEX,
} from "./gate-records.ts";
import {
  type CancelOutcome,
  cancel,
  identityHashOf,
  namesOf,
  type PrepareOutcome,
  type Proposal,
  prepare,
} from "./prepare.ts";
import { type View, viewOf } from "./screen.ts";
import { type Reservation, releaseSlot, reserveSlot, type SlotAddress, type SlotStatus, slotStatus } from "./slots.ts";
import { type History, historyOf, type Standing, standingShown } from "./standing.ts";
import { fingerprint, type Store, transact } from "./store/index.ts";
import { type Engine, type SubmitOutcome, type SubmitRequest, submit } from "./submit.ts";

/** A gate holds no state of its own, so making one per request, with that request's `onEvent`, costs nothing. */
export interface DraftGateOptions<Details> {
  store: Store;
  /** True only if the provider answers a repeated key with the first result. Otherwise nothing is ever sent twice. */
  providerDedupes?: boolean;
  /** Open drafts that one owner may have. Defaults to 2,000. Concurrent prepares can overshoot it slightly. */
  maxOpenDrafts?: number;
  /** Called after each step has been stored. What it throws is ignored, so that it cannot hide a result. */
  onEvent?(event: GateEvent<Details>): void;
  /** Pauses between further tries at storing an attempt's result. The default spans about nine minutes. */
  recordRetryDelaysMs?: readonly number[];
  /**
   * How often a running send checks that the store still has its record, and puts it back if not. A store that is new,
   * or has just lost its data, then holds its first sends for four such beats. Defaults to 0, which is off.
   */
  heartbeatMs?: number;
}

/** One of the caller's own drafts, and whether it can be submitted. */
export interface OwnDraft<Details> {
  draft: Draft<Details>;
  standing: Standing<Details>;
}

/** Every method rejects with a `StoreError` if the store fails. */
export interface DraftGate<Details> {
  /** Freezes an action for review, under a new key that lasts 24 hours. */
  prepare<Reason = never>(proposal: Proposal<Details, Reason>): Promise<PrepareOutcome<Details, Reason>>;
  /** As `prepare` for each in turn, in one step of the store. If there is no room for them all, none is prepared. */
  prepareAll<Reason = never>(proposals: Proposal<Details, Reason>[]): Promise<PrepareOutcome<Details, Reason>[]>;
  /** Sends the reviewed action, at most once. If this rejects, this call sent nothing. */
  submit<Receipt, Failure, Reason = never>(
    request: SubmitRequest<Details, Receipt, Failure, Reason>,
  ): Promise<SubmitOutcome<Details, Receipt, Failure, Reason>>;
  cancel(owner: string, key: string): Promise<CancelOutcome<Details>>;

  find(owner: string, key: string): Promise<OwnDraft<Details> | undefined>;
  /**
   * Whether a draft that was prepared then, and that `find` no longer knows, is proved to have lapsed unsent. Otherwise
   * the store lost it, and it may have been sent.
   */
  lapsedUnsent(preparedAt: number): Promise<boolean>;
  /** The owner's unresolved and pending drafts, unresolved first and then newest first. */
  listOpen(owner: string, limit: number): Promise<{ drafts: OwnDraft<Details>[]; total: number }>;
  /** Any owner's: check that the caller may see it. */
  findByReference(reference: string): Promise<SubmittedDraft<Details> | undefined>;
  /** Any owner's drafts that have one of the tags and are open or were submitted in the last 30 days, 25 a tag. */
  tagged(tags: unknown[], exceptKey?: string): Promise<Draft<Details>[]>;

  /** What is on record for an action, after taking in identical actions seen at the provider. It sends nothing. */
  history(subject: Subject, sightings?: Sighting<Details>[]): Promise<History<Details>>;
  /** Notes how a submitted action ended. A failure frees the action to be prepared again, so it needs positive proof. */
  recordOutcome(reference: string, outcome: Outcome): Promise<void>;

  slotStatus(address: SlotAddress): Promise<SlotStatus<Details>>;
  /** Call before fetching an offer. Undefined if the slot holds a live offer, has been used, or is already reserved. */
  reserveSlot(address: SlotAddress): Promise<Reservation | undefined>;
  /** Gives up a reservation that will not lead to a draft. */
  releaseSlot(reservation: Reservation): Promise<void>;

  /** One atomic step over the gate's records, for records of your own that a `screen` reads. */
  inspect<Result>(decide: (view: View<Details>) => Result): Promise<Result>;
  /** The members of an index that was written through a view's `tx`, longest-lived first. */
  listed(index: string, limit: number): Promise<{ members: string[]; total: number }>;

  /** The store's time, which every replica shares. */
  now(): Promise<number>;

  /** For operators: up to `limit` attempts of unknown outcome, and a count that past `limit` may include running ones. */
  listUnknown(limit: number): Promise<{ drafts: Draft<Details>[]; total: number }>;
  /** For operators: ends an unknown outcome. A wrong `neverArrived` lets the action happen twice. */
  resolve(key: string, finding: Finding): Promise<ResolveOutcome<Details>>;
}

// One partition for everything: a step joins records that share no natural key, such as a draft and its duplicates.
const PARTITION = "drafts";
const CLOSED_PER_OPEN_DRAFT = 10;
const DRAFTS_PER_TAG = 25;
const RECORD_RETRY_DELAYS_MS = [250, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000, 120_000, 300_000];

/**
 * Prepare, review, then do exactly once.
 *
 * @example
 * const gate = createDraftGate<Refund>({ store });
 * const prepared = await gate.prepare({ kind: "refund", owner, identity: refund.order, match: refund, details: refund });
 * const result = await gate.submit({ kind: "refund", owner, key, match: refund, send });
 */
export function createDraftGate<Details>(options: DraftGateOptions<Details>): DraftGate<Details> {
  const {
    store,
    providerDedupes = false,
    maxOpenDrafts = 2000,
    heartbeatMs = 0,
    recordRetryDelaysMs = RECORD_RETRY_DELAYS_MS,
  } = options;

  function emit(event: GateEvent<Details>): void {
    try {
      options.onEvent?.(event);
    } catch {
      // The step is already stored, and its caller must hear of it.
    }
  }

  const step: Engine<Details>["step"] = async (transition, foresee) => {
    const { result, events } = await transact(
      store,
      PARTITION,
      (tx) => {
        const records = new GateRecords<Details>(tx);
        return { result: transition(records), events: records.events };
      },
      foresee && ((tx) => foresee(new GateRecords<Details>(tx))),
    );
    events.forEach(emit);
    return result;
  };

  const engine: Engine<Details> = { step, emit, providerDedupes, recordRetryDelaysMs, heartbeatMs };
  const load = (records: GateRecords<Details>, keys: string[]): StoredDraft<Details>[] =>
    keys.flatMap((key) => records.draft(key) ?? []);
  const withStanding = (records: GateRecords<Details>, draft: StoredDraft<Details>): OwnDraft<Details> => ({
    draft,
    standing: standingShown(records, draft).standing,
  });

  /** The limit that `count` more drafts would pass, if any. */
  async function limitPassed(owner: string, count: number): Promise<PrepareOutcome<never> | undefined> {
    const [open, closed] = await Promise.all([
      store.members(PARTITION, ownerIndex(owner), 0),
      store.members(PARTITION, closedIndex(owner), 0),
    ]);
    if (open.total + count > maxOpenDrafts) return { outcome: "too_many_drafts", which: "open", limit: maxOpenDrafts };
    // A closed draft is stored until it would have lapsed, so preparing and cancelling in a loop would fill the store.
    const limit = maxOpenDrafts * CLOSED_PER_OPEN_DRAFT;
    return closed.total >= limit ? { outcome: "too_many_drafts", which: "closed", limit } : undefined;
  }

  async function prepareAll<Reason>(
    proposals: Proposal<Details, Reason>[],
  ): Promise<PrepareOutcome<Details, Reason>[]> {
    if (proposals.length === 0) return [];
    const owners = [...new Set(proposals.map(({ owner }) => owner))];
    const tooMany = (await Promise.all(owners.map((owner) => limitPassed(owner, proposals.length)))).find(Boolean);
    if (tooMany) return proposals.map(() => tooMany);
    const keyed = proposals.map((proposal) => ({ proposal, names: namesOf(proposal) }));
    return step((records) => keyed.map(({ proposal, names }) => prepare(records, proposal, names)));
  }

  return {
    prepare: async <Reason>(proposal: Proposal<Details, Reason>) =>
      (await prepareAll([proposal]))[0] as PrepareOutcome<Details, Reason>,
    prepareAll,

    async submit(request) {
      const result = await submit(engine, request);
      if (!["submitted", "replayed", "unknown"].includes(result.outcome)) {
        const reason = result.outcome === "refused" ? result.reason : undefined;
        emit({ type: "refusal", kind: request.kind, key: request.key, outcome: result.outcome, reason });
      }
      return result;
    },

    cancel: (owner, key) => step((records) => cancel(records, owner, key)),

    find: (owner, key) =>
      step((records) => {
        const draft = records.ownDraft(owner, key);
        return draft && withStanding(records, draft);
      }),

    lapsedUnsent: (preparedAt) =>
      step((records) => (records.beginning() ?? Infinity) <= preparedAt && preparedAt + PENDING_MS <= records.now),

    async listOpen(owner, limit) {
      const { members, total } = await store.members(PARTITION, ownerIndex(owner), limit);
      return {
        drafts: await step((records) => load(records, members).map((draft) => withStanding(records, draft))),
        total,
      };
    },

    findByReference: (reference) => step((records) => records.byReference(reference)[0]),

    async tagged(tags, exceptKey) {
      const found = await Promise.all(
        tags.map((tag) => store.members(PARTITION, tagIndex(fingerprint(tag)), DRAFTS_PER_TAG)),
      );
      const keys = [...new Set(found.flatMap(({ members }) => members))].filter((key) => key !== exceptKey);
      return keys.length === 0 ? [] : step((records) => load(records, keys));
    },

    history(subject, sightings = []) {
      const identityHash = identityHashOf(subject);
      const importKey = randomUUID();
      return step((records) => {
        absorbSightings(records, { kind: subject.kind, identityHash, importKey }, sightings);
        return historyOf(records, identityHash);
      });
    },

    recordOutcome: (reference, outcome) => step((records) => recordOutcome(records, reference, outcome)),

    slotStatus: (address) => step((records) => slotStatus(records, address)),

    async reserveSlot(address) {
      const reservation = { ...address, token: randomUUID() };
      return (await step((records) => reserveSlot(records, reservation))) ? reservation : undefined;
    },

    releaseSlot: (reservation) => step((records) => releaseSlot(records, reservation)),

    inspect: (decide) => step((records) => decide(viewOf(records))),

    listed: (index, limit) => store.members(PARTITION, index, limit),

    now: () => step((records) => records.now),

    async listUnknown(limit) {
      const { members, total } = await store.members(PARTITION, UNRESOLVED_INDEX, limit);
      const drafts = await step((records) => load(records, members).filter(({ state }) => state === "unknown"));
      return { drafts, total: total - members.length + drafts.length };
    },

    resolve: (key, finding) => step((records) => resolve(records, key, finding)),
  };
}
