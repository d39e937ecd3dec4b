import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type Attempt,
  admit,
  beginSend,
  type GateAnswer,
  recordAccepted,
  recordAmbiguous,
  restore,
  type Sending,
  withdraw,
} from "./attempt.ts";
import type { Draft, GateEvent, SendResult, Sighting } from "./draft.ts";
import { absorbSightings, adoptTwin } from "./evidence.ts";
import type { GateRecords, StoredDraft } from "./gate-records.ts";
import { type Screen, type Screening, screenFor } from "./screen.ts";
import { isHiddenFrom } from "./standing.ts";
import { fingerprint, StoreError } from "./store/index.ts";

/** `refused` leaves the draft to be tried again. `stale` closes it, because what was reviewed no longer holds. */
export type Verdict<Reason> = { verdict: "ok" } | { verdict: "refused" | "stale"; reason: Reason };

/** A request to do what was reviewed, with the provider calls that it needs. They run only if the gate agrees. */
export interface SubmitRequest<Details, Receipt, Failure, Reason> {
  kind: string;
  owner: string;
  key: string;
  match: unknown;
  /** Last checks before sending. A `recovery` retries an unknown outcome, so skip checks that a success would fail. */
  precheck?(draft: Draft<Details>, mode: "first" | "recovery"): Promise<Verdict<Reason>>;
  /** Identical actions in the provider's history. It runs beside `precheck`. A recovery goes on only if `complete`. */
  lookBack?(draft: Draft<Details>): Promise<{ sightings: Sighting<Details>[]; complete: boolean }>;
  /** Runs once the checks have passed, in the step that records the send. */
  screen?(screen: Screen<Details>, draft: Draft<Details>, mode: "first" | "recovery"): Screening<Details, Reason>;
  /** Makes the one request, with no retry and a timeout of well under 10 minutes. A throw counts as ambiguous. */
  send(draft: Draft<Details>): Promise<SendResult<Receipt, Failure>>;
}

/** What came of a submit. Only `submitted` and `unknown` can mean that this call did something. */
export type SubmitOutcome<Details, Receipt, Failure, Reason> =
  | GateAnswer<Details>
  /** After a `retry` of an unknown outcome, the reference may be that of the earlier attempt. */
  | { outcome: "submitted"; draft: Draft<Details>; reference: string; receipt: Receipt; retry: boolean }
  | { outcome: "refused"; reason: Reason; draftClosed: boolean }
  /** `draftClosed` is set when the owner cancelled it while the request was on the wire. */
  | { outcome: "rejected"; failure: Failure; draftClosed?: true }
  /** It may have happened. `reason` says why a recovery was not sent, and `error` is what a callback threw. */
  | { outcome: "unknown"; draft: Draft<Details>; failure?: Failure; reason?: Reason; error?: unknown };

export interface Engine<Details> {
  /** `foresee` is as for `transact`. */
  step<Result>(
    transition: (records: GateRecords<Details>) => Result,
    foresee?: (records: GateRecords<Details>) => unknown,
  ): Promise<Result>;
  emit(event: GateEvent<Details>): void;
  providerDedupes: boolean;
  recordRetryDelaysMs: readonly number[];
  heartbeatMs: number;
}

/** How many heartbeats new records wait before their first send, so that every running send is back in them. */
const HEARTBEATS_TO_SETTLE = 4;

export async function submit<Details, Receipt, Failure, Reason>(
  engine: Engine<Details>,
  request: SubmitRequest<Details, Receipt, Failure, Reason>,
): Promise<SubmitOutcome<Details, Receipt, Failure, Reason>> {
  const attempt = { key: request.key, token: randomUUID() };
  const claim = { kind: request.kind, owner: request.owner, matchHash: fingerprint(request.match) };
  const admission = await engine.step((records) => admit(records, attempt, claim));
  if (admission.outcome !== "admitted") return admission;
  const { mode, draft, recordsAgeMs = Infinity } = admission;
  const settleMs = HEARTBEATS_TO_SETTLE * engine.heartbeatMs - Math.max(recordsAgeMs, 0);
  if (settleMs > 0) await sleep(settleMs);

  let clearance: Clearance<Details, Reason>;
  try {
    clearance = await clear(engine, request, attempt, draft, mode);
  } catch (error) {
    // A failed write may still have applied. Undo it without making the caller wait on a store that is down.
    const undone = record(engine, draft, (records) => withdraw(records, attempt));
    if (!(error instanceof StoreError)) await undone;
    if (mode === "first") throw error;
    return { outcome: "unknown", draft, error };
  }
  return clearance.outcome === "send" ? send(engine, request, attempt, clearance) : clearance;
}

type Clearance<Details, Reason> = SubmitOutcome<Details, never, never, Reason> | Sending<Details>;

/** Everything between the claim and the request. */
async function clear<Details, Reason>(
  engine: Engine<Details>,
  request: Pick<SubmitRequest<Details, unknown, unknown, Reason>, "precheck" | "lookBack" | "screen">,
  attempt: Attempt,
  draft: StoredDraft<Details>,
  mode: "first" | "recovery",
): Promise<Clearance<Details, Reason>> {
  const [checked = { verdict: "ok" } as const, history = { sightings: [], complete: true }] = await Promise.all([
    request.precheck?.(draft, mode),
    request.lookBack?.(draft),
  ]);
  const subject = { kind: draft.kind, identityHash: draft.identityHash, importKey: randomUUID() };
  return engine.step((records) => {
    const isUnexplained = absorbSightings(records, subject, history.sightings);
    const screen = screenFor(records, draft.key);
    const { twin, refusal, review, shares, onPass, onRefusal } = request.screen?.(screen, draft, mode) ?? {};
    // A twin says nothing of whether this draft's own earlier attempt landed, so a recovery only stops for it.
    const openTwin = mode === "first" ? adoptTwin(records, subject, twin, draft.repeatOf) : undefined;
    if (openTwin) {
      const blocked = { outcome: "in_flight", by: openTwin, underThisKey: false } as const;
      return withdraw(records, attempt) ?? (isHiddenFrom(draft, openTwin) ? { outcome: "withheld" } : blocked);
    }
    const current = records.draft(draft.key);
    if (review !== undefined && current?.lease?.token === attempt.token) records.amend(current, { review });
    const check: Verdict<Reason> =
      checked.verdict === "ok" && refusal !== undefined ? { verdict: "refused", reason: refusal } : checked;

    const mayResend = engine.providerDedupes && history.complete && !isUnexplained && !twin;
    if (check.verdict === "ok" && (mode === "first" || mayResend)) {
      const begun = beginSend(records, attempt, mode, shares);
      if (begun.outcome !== "send") return begun;
      onPass?.(screen);
      return { ...begun, onPass };
    }

    // News of the action itself outranks a failed check, which that very action may have caused.
    const draftClosed = check.verdict === "stale";
    const obstacle = withdraw(records, attempt, draftClosed ? "stale" : undefined);
    if (obstacle?.outcome === "replayed" || obstacle?.outcome === "duplicate") return obstacle;
    if (mode === "recovery" || check.verdict === "ok") {
      return { outcome: "unknown", draft, reason: check.verdict === "ok" ? undefined : check.reason };
    }
    if (obstacle?.outcome === "in_flight" || isCancelled(obstacle)) return obstacle;
    if (checked.verdict === "ok") onRefusal?.(screen);
    return { outcome: "refused", reason: check.reason, draftClosed };
  });
}

const isCancelled = (answer: GateAnswer<unknown> | undefined): answer is { outcome: "closed"; reason: "cancelled" } =>
  answer?.outcome === "closed" && answer.reason === "cancelled";

/** While the request is on the wire, this process is the only other place that knows of it. */
async function whileRestoring<Details, Result>(
  engine: Engine<Details>,
  sending: Sending<Details>,
  request: () => Promise<Result>,
): Promise<Result> {
  if (engine.heartbeatMs === 0) return request();
  let beat: Promise<unknown> | undefined;
  const rest = (): undefined => (beat = undefined);
  const timer = setInterval(() => {
    beat ??= engine
      .step(
        (records) => restore(records, sending),
        (records) => records.draft(sending.draft.key),
      )
      .then(rest, rest);
  }, engine.heartbeatMs);
  try {
    return await request();
  } finally {
    clearInterval(timer);
    await beat;
  }
}

/** From here on nothing throws: the caller always learns the reference, or that the outcome is unknown. */
async function send<Details, Receipt, Failure>(
  engine: Engine<Details>,
  request: Pick<SubmitRequest<Details, Receipt, Failure, unknown>, "send">,
  attempt: Attempt,
  sending: Sending<Details>,
): Promise<SubmitOutcome<Details, Receipt, Failure, never>> {
  const { draft } = sending;
  let sent: SendResult<Receipt, Failure>;
  try {
    sent = await whileRestoring(engine, sending, () => request.send(draft));
  } catch (error) {
    await record(engine, draft, (records) => recordAmbiguous(records, sending, attempt));
    return { outcome: "unknown", draft, error };
  }
  if (sent.result === "accepted") {
    const { reference, receipt } = sent;
    await record(engine, draft, (records) => recordAccepted(records, sending, reference), reference);
    return { outcome: "submitted", draft, reference, receipt, retry: Boolean(draft.maybeLanded) };
  }
  if (sent.result === "ambiguous") {
    await record(engine, draft, (records) => recordAmbiguous(records, sending, attempt));
    return { outcome: "unknown", draft, failure: sent.failure };
  }
  const obstacle = await record(engine, draft, (records) => withdraw(records, attempt));
  if (obstacle?.outcome === "replayed") return obstacle;
  const mayHaveLanded = draft.maybeLanded || (obstacle?.outcome === "in_flight" && obstacle.underThisKey);
  return mayHaveLanded
    ? { outcome: "unknown", draft, failure: sent.failure }
    : { outcome: "rejected", failure: sent.failure, ...(isCancelled(obstacle) && { draftClosed: true }) };
}

/** Writes down how an attempt ended. If the store refuses, the draft stays blocked and the write is retried later. */
async function record<Details, Result>(
  engine: Engine<Details>,
  draft: StoredDraft<Details>,
  transition: (records: GateRecords<Details>) => Result,
  reference?: string,
  retries = 0,
): Promise<Result | undefined> {
  try {
    return await engine.step(transition, (records) => records.around(draft, reference));
  } catch (error) {
    engine.emit({ type: "unrecorded", draft, reference, error });
    const delayMs = engine.recordRetryDelaysMs[retries];
    if (delayMs !== undefined)
      setTimeout(() => record(engine, draft, transition, reference, retries + 1), delayMs).unref();
    return undefined;
  }
}
