import type { Draft, Outcome, Sighting } from "./draft.ts";
import type { GateRecords, StoredSubmission } from "./gate-records.ts";
import { historyOf } from "./standing.ts";

/** How far the provider's clock may lag the store's. */
export const CLOCK_SKEW_MS: number = 5 * 60_000;

/** What an operator established with the provider about an unknown outcome. */
export type Finding = { landedAs: string } | { neverArrived: true };

/** Where an action that was made elsewhere would be recorded. */
export interface ImportSubject {
  kind: string;
  identityHash: string;
  importKey: string;
}

/** What came of applying a {@link Finding}. */
export type ResolveOutcome<Details> =
  { outcome: "resolved" | "not_unknown" | "reference_taken"; draft: Draft<Details> } | { outcome: "unknown_key" };

/**
 * Brings the records in line with the provider's history. An unknown outcome is explained by a sighting with its mark, or
 * else by a lone new one. With no attempt to explain, the newest one was made elsewhere, or its record was lost, and is
 * imported as `importKey`. Returns whether any new sighting is left unexplained.
 */
export function absorbSightings<Details>(
  records: GateRecords<Details>,
  subject: ImportSubject,
  sightings: Sighting<Details>[],
): boolean {
  settleByMark(records, subject.identityHash, sightings);
  const { outstanding, latest } = historyOf(records, subject.identityHash);
  let fresh: Sighting<Details>[] = [];
  for (const sighting of sightings.toSorted((a, b) => a.at - b.at)) {
    if (sighting.failure !== undefined) continue;
    const known = holderOf(records, sighting.reference, subject.identityHash);
    if (known?.identityHash === subject.identityHash && known.state === "submitted") fresh = [];
    else if (!known && sighting.at >= (latest?.submission.at ?? 0) - CLOCK_SKEW_MS) fresh.push(sighting);
  }
  const newest = fresh.at(-1);
  if (!newest) return false;

  const attempt = records.draft(outstanding?.key);
  if (attempt?.sent) {
    const isAnother = Boolean(attempt.mark && newest.mark) || newest.at < attempt.sent.firstAt - CLOCK_SKEW_MS;
    const isExplained = attempt.state === "unknown" && fresh.length === 1 && !isAnother;
    if (isExplained) records.land(attempt, { reference: newest.reference, at: newest.at, learnedFrom: "look_back" });
    return !isExplained;
  }
  importAction(records, subject, newest);
  return false;
}

function importAction<Details>(
  records: GateRecords<Details>,
  { kind, identityHash, importKey: key }: ImportSubject,
  { reference, at, details }: Sighting<Details>,
  madeBy?: string,
): void {
  const unreviewed = { owner: null, preparedAt: at, expiresAt: at, matchHash: "", generation: 0, tagHashes: [] };
  const draft = { ...unreviewed, key, kind, state: "submitted" as const, details, identityHash, madeBy };
  records.land(draft, { reference, at, learnedFrom: "look_back" });
}

/**
 * Imports a submitted twin under this identity, so that it blocks, fails and is repeated as an identical action would be.
 * One that has no reference yet cannot be imported, and is returned.
 */
export function adoptTwin<Details>(
  records: GateRecords<Details>,
  subject: ImportSubject,
  twin: Draft<Details> | Sighting<Details> | undefined,
  repeatOf: string | undefined,
): Draft<Details> | undefined {
  if (!twin) return undefined;
  const { outstanding, latest } = historyOf(records, subject.identityHash);
  // The twin may be this action's own unanswered attempt. Imported apart, it would hold the reference that settles it.
  if (outstanding?.sent || (latest && latest.submission.reference !== repeatOf)) return undefined;
  if (!("state" in twin)) importAction(records, subject, twin);
  else if (twin.submission)
    importAction(records, subject, { ...twin.submission, details: twin.details }, twin.owner ?? undefined);
  else return twin;
  return undefined;
}

function settleByMark<Details>(
  records: GateRecords<Details>,
  identityHash: string,
  sightings: Sighting<Details>[],
): void {
  const attempt = records.holder(records.identity(identityHash));
  const own = sightings.find(({ mark }) => mark && mark === attempt?.mark);
  if (attempt?.state !== "unknown" || !own) return;
  records.land(attempt, { reference: own.reference, at: own.at, learnedFrom: "look_back" });
  if (own.failure !== undefined) recordOutcome(records, own.reference, { succeeded: false, reason: own.failure });
}

/** The record that accounts for a reference. An import under another identity does not: it may fit this one too. */
function holderOf<Details>(
  records: GateRecords<Details>,
  reference: string,
  identityHash: string,
): StoredSubmission<Details> | undefined {
  const drafts = records.byReference(reference);
  return drafts.find((draft) => draft.identityHash === identityHash) ?? drafts.find(({ owner }) => owner !== null);
}

export function recordOutcome(records: GateRecords<unknown>, reference: string, outcome: Outcome): void {
  for (const draft of records.byReference(reference))
    if (draft.state === "submitted") conclude(records, draft, outcome);
}

function conclude(records: GateRecords<unknown>, draft: StoredSubmission<unknown>, outcome: Outcome): void {
  if (outcome.succeeded) {
    if (!draft.outcome) records.move(draft, "submitted", { outcome });
    return;
  }
  records.move(draft, "failed", { outcome });
  const identity = records.identity(draft.identityHash);
  let head = records.draft(identity.head);
  const passed = new Set<string>();
  while (head?.state === "failed" && !passed.has(head.key)) {
    passed.add(head.key);
    head = records.draft(head.follows);
  }
  records.saveIdentity(draft.identityHash, {
    ...identity,
    head: head?.state === "submitted" ? head.key : undefined,
    lastFailed: draft.key,
    generation: identity.generation + 1,
  });
}

export function resolve<Details>(
  records: GateRecords<Details>,
  key: string,
  finding: Finding,
): ResolveOutcome<Details> {
  const draft = records.draft(key);
  if (!draft) return { outcome: "unknown_key" };
  if (draft.state !== "unknown") return { outcome: "not_unknown", draft };
  if ("landedAs" in finding) {
    const other = holderOf(records, finding.landedAs, draft.identityHash);
    if (other) return { outcome: "reference_taken", draft: other };
    const submission = { reference: finding.landedAs, at: draft.sent?.firstAt ?? records.now };
    return { outcome: "resolved", draft: records.land(draft, { ...submission, learnedFrom: "operator" }) };
  }
  const identity = records.identity(draft.identityHash);
  records.saveIdentity(draft.identityHash, { ...identity, generation: identity.generation + 1 });
  return { outcome: "resolved", draft: records.close(draft, "never_arrived") };
}
