import type { Draft, Sighting, SubmittedDraft } from "./draft.ts";
import type { GateRecords } from "./gate-records.ts";
import type { RecordType, Transaction } from "./store/index.ts";

const MEMBERS_PER_GROUP = 200;

/** A draft in a group, with what it said of itself on joining. It may have been closed, or have failed, since. */
export interface Member<Facts = unknown> {
  key: string;
  facts: Facts;
}

const GROUP: RecordType<Member[]> = { name: "group", version: 1 };

/**
 * The records, inside the very step that prepares a draft or records its send, for rules that an identity cannot express.
 * Nothing can change between what it shows and that step's write. A step may run several times, so stay pure.
 */
export interface Screen<Details> {
  /** Of the draft that is being screened. */
  readonly key: string;
  /** For records of your own, such as a running total. */
  readonly tx: Transaction;
  find(key: string): Draft<Details> | undefined;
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
  /** Replaces the draft's review. */
  review?: unknown;
  /** Runs in the same step, only if the draft is stored as pending or as being sent. */
  onPass?(screen: Screen<Details>): void;
}

export function screenFor<Details>(records: GateRecords<Details>, key: string): Screen<Details> {
  const { tx } = records;
  const othersIn = (group: string): Member[] => (tx.get(GROUP, group) ?? []).filter((member) => member.key !== key);
  return {
    key,
    tx,
    find: (other) => records.draft(other),
    findByReference: (reference) => records.byReference(reference)[0],
    members: <Facts>(groups: string[]) =>
      [...new Map(groups.flatMap(othersIn).map((member) => [member.key, member])).values()] as Member<Facts>[],
    join(groups, facts, ttlMs) {
      for (const group of groups)
        tx.put(GROUP, group, [...othersIn(group), { key, facts }].slice(-MEMBERS_PER_GROUP), ttlMs);
    },
  };
}
