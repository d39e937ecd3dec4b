import type { Draft, Sighting, SubmittedDraft } from "./draft.ts";
import { type GateRecords, sharesHeldBy } from "./gate-records.ts";
import type { RecordType, Transaction } from "./store/index.ts";
import { type Share, totalOf } from "./tallies.ts";

const MEMBERS_PER_GROUP = 200;

/** A draft in a group, with what it said of itself on joining. It may have been closed, or have failed, since. */
export interface Member<Facts = unknown> {
  key: string;
  facts: Facts;
}

const GROUP: RecordType<Member[]> = { name: "group", version: 1 };

/** The gate's records inside one atomic step, which may run several times. Drafts of any owner can be read. */
export interface View<Details> {
  /** For records of your own. */
  readonly tx: Transaction;
  find(key: string): Draft<Details> | undefined;
  /** The sum of the shares in a tally, apart from those of the draft that is being screened. */
  total(tally: string): bigint;
}

/**
 * The records, inside the very step that prepares a draft or records its send, for rules that an identity cannot express.
 * Nothing can change between what it shows and that step's write. A step may run several times, so stay pure.
 */
export interface Screen<Details> extends View<Details> {
  /** Of the draft that is being screened. */
  readonly key: string;
  findByReference(reference: string): SubmittedDraft<Details> | undefined;
  /** The other drafts in any of these groups. A group keeps its newest 200. */
  members<Facts>(groups: string[]): Member<Facts>[];
  /** Without `ttlMs` a group is kept for ever. */
  join(groups: string[], facts: unknown, ttlMs?: number): void;
}

export interface Screening<Details, Reason> {
  /** The same action under another identity. It blocks this draft as an identical one would. */
  twin?: Draft<Details> | Sighting<Details>;
  /** Stops the draft for now, unless a twin does. */
  refusal?: Reason;
  /** Any JSON that describes the action for people. It is stored on the draft, in place of any earlier one. */
  review?: unknown;
  /** At a submit, what the send adds to running totals. A recovery's shares replace those of its earlier attempt. */
  shares?: Share[];
  /** At a submit, runs in the same step if `refusal` is the answer. */
  onRefusal?(screen: Screen<Details>): void;
  /** Runs in the same step, only if the draft is stored as pending or as being sent. */
  onPass?(screen: Screen<Details>): void;
}

export function viewOf<Details>(records: GateRecords<Details>, screened?: string): View<Details> {
  return {
    tx: records.tx,
    find: (key) => records.draft(key),
    total: (tally) => totalOf(records.tx, tally, sharesHeldBy(records.draft(screened))),
  };
}

export function screenFor<Details>(records: GateRecords<Details>, key: string): Screen<Details> {
  const { tx } = records;
  const othersIn = (group: string): Member[] => (tx.get(GROUP, group) ?? []).filter((member) => member.key !== key);
  return {
    ...viewOf(records, key),
    key,
    findByReference: (reference) => records.byReference(reference)[0],
    members: <Facts>(groups: string[]) =>
      [...new Map(groups.flatMap(othersIn).map((member) => [member.key, member])).values()] as Member<Facts>[],
    join(groups, facts, ttlMs) {
      for (const group of groups)
        tx.put(GROUP, group, [...othersIn(group), { key, facts }].slice(-MEMBERS_PER_GROUP), ttlMs);
    },
  };
}
