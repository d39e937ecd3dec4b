import type { Books, StoredSubmission } from "./books.ts";
import type { Draft, Outcome, Sighting } from "./draft.ts";
import { historyOf } from "./standing.ts";

/** How far the provider's clock may lag the store's. */
const CLOCK_SKEW_MS = 5 * 60_000;

/** What an operator established with the provider about an unknown outcome. */
export type Finding = { landedAs: string } | { neverArrived: true };

/** What came of applying a {@link Finding}. */
export type ResolveOutcome<Details> =
  { outcome: "resolved" | "not_unknown" | "reference_taken"; draft: Draft<Details> } | { outcome: "unknown_key" };

/**
 * Brings the records in line with the provider's history. An unknown outcome is explained by a sighting with its mark, or
 * else by a lone new one. With no attempt to explain, the newest one was made elsewhere, or its record was lost, and is
 * imported as `importKey`. Returns whether any new sighting is left unexplained.
 */
export function absorbSightings<Details>(
  books: Books<Details>,
  subject: { kind: string; identityHash: string; importKey: string },
  sightings: Sighting<Details>[],
): boolean {
  settleByMark(books, subject.identityHash, sightings);
  const { outstanding, latest } = historyOf(books, subject.identityHash);
  let fresh: Sighting<Details>[] = [];
  for (const sighting of sightings.toSorted((a, b) => a.at - b.at)) {
    if (sighting.failure !== undefined) continue;
    const known = holderOf(books, sighting.reference, subject.identityHash);
    if (known?.identityHash === subject.identityHash && known.state === "submitted") fresh = [];
    else if (!known && sighting.at >= (latest?.submission.at ?? 0) - CLOCK_SKEW_MS) fresh.push(sighting);
  }
  const newest = fresh.at(-1);
  if (!newest) return false;
  const submission = { reference: newest.reference, at: newest.at, learnedFrom: "look_back" } as const;

  const attempt = books.draft(outstanding?.key);
  if (attempt?.sent) {
    const isAnother = Boolean(attempt.mark && newest.mark) || newest.at < attempt.sent.firstAt - CLOCK_SKEW_MS;
    const isExplained = attempt.state === "unknown" && fresh.length === 1 && !isAnother;
    if (isExplained) books.land(attempt, submission);
    return !isExplained;
  }
  books.land(
    {
      key: subject.importKey,
      kind: subject.kind,
      owner: null,
      state: "submitted",
      details: newest.details,
      preparedAt: newest.at,
      expiresAt: newest.at,
      matchHash: "",
      identityHash: subject.identityHash,
      generation: 0,
      tagHashes: [],
    },
    submission,
  );
  return false;
}

function settleByMark<Details>(books: Books<Details>, identityHash: string, sightings: Sighting<Details>[]): void {
  const attempt = books.holder(books.identity(identityHash));
  const own = sightings.find(({ mark }) => mark && mark === attempt?.mark);
  if (attempt?.state !== "unknown" || !own) return;
  books.land(attempt, { reference: own.reference, at: own.at, learnedFrom: "look_back" });
  if (own.failure !== undefined) recordOutcome(books, own.reference, { succeeded: false, reason: own.failure });
}

/** The record that accounts for a reference. An import under another identity does not: it may fit this one too. */
function holderOf<Details>(
  books: Books<Details>,
  reference: string,
  identityHash: string,
): StoredSubmission<Details> | undefined {
  const drafts = books.byReference(reference);
  return drafts.find((draft) => draft.identityHash === identityHash) ?? drafts.find(({ owner }) => owner !== null);
}

export function recordOutcome(books: Books<unknown>, reference: string, outcome: Outcome): void {
  for (const draft of books.byReference(reference)) if (draft.state === "submitted") conclude(books, draft, outcome);
}

function conclude(books: Books<unknown>, draft: StoredSubmission<unknown>, outcome: Outcome): void {
  if (outcome.succeeded) {
    if (!draft.outcome) books.move(draft, "submitted", { outcome });
    return;
  }
  books.move(draft, "failed", { outcome });
  const identity = books.identity(draft.identityHash);
  let head = books.draft(identity.head);
  const passed = new Set<string>();
  while (head?.state === "failed" && !passed.has(head.key)) {
    passed.add(head.key);
    head = books.draft(head.follows);
  }
  books.saveIdentity(draft.identityHash, {
    ...identity,
    head: head?.state === "submitted" ? head.key : undefined,
    lastFailed: draft.key,
    generation: identity.generation + 1,
  });
}

export function resolve<Details>(books: Books<Details>, key: string, finding: Finding): ResolveOutcome<Details> {
  const draft = books.draft(key);
  if (!draft) return { outcome: "unknown_key" };
  if (draft.state !== "unknown") return { outcome: "not_unknown", draft };
  if ("landedAs" in finding) {
    const other = holderOf(books, finding.landedAs, draft.identityHash);
    if (other) return { outcome: "reference_taken", draft: other };
    const submission = { reference: finding.landedAs, at: draft.sent?.firstAt ?? books.now };
    return { outcome: "resolved", draft: books.land(draft, { ...submission, learnedFrom: "operator" }) };
  }
  const identity = books.identity(draft.identityHash);
  books.saveIdentity(draft.identityHash, { ...identity, generation: identity.generation + 1 });
  return { outcome: "resolved", draft: books.close(draft, "never_arrived") };
}
