import type { Transaction } from "@fintech-mcp/draft-gate/store";
import type { Limits } from "./limits.ts";
import type { Denial, Refusal, Replay, Wait } from "./outcomes.ts";
import {
  ATTEMPT,
  type Attempt,
  type Challenge,
  dropChallenge,
  type Hashes,
  readAll,
  readStanding,
  type Standing,
  SUCCESS,
  writeStanding,
} from "./records.ts";

/** One `trigger` or `redeem`, with every value already hashed. */
export interface Call {
  token: string;
  limits: Limits;
  draft: Hashes;
  subject: Hashes;
  repeatable: boolean;
  baseline: Hashes;
  /** A trigger has a scope. A redeem has a code, and takes the scope of its challenge. */
  scope?: string;
  code?: Hashes;
}

/** An earlier attempt has to be searched for first. */
export interface Reconcile {
  kind: "reconcile";
  attempt: Attempt;
}

export interface Claimed {
  kind: "claimed";
  scope: string;
}

export type Stop = Refusal | Replay | Reconcile;

export const deny = (reason: Denial["reason"]): Denial => ({ kind: "refused", reason });
const wait = (reason: Wait["reason"], retryAt: number): Wait => ({ kind: "refused", reason, retryAt });

/** Why the call may not go out, leaving the baseline aside. Changes nothing. */
export function findStop(tx: Transaction, call: Call): Stop | undefined {
  const standing = readStanding(tx, call.limits);
  return (
    earlierOutcome(tx, call) ??
    userWait(standing, call, tx.now) ??
    (call.code ? redeemDenial(standing, call, call.code) : codeLimit(standing, call.limits))
  );
}

/** Takes the scope's lock and charges the user for the worst that the call can do. */
export function claim(tx: Transaction, call: Call): Stop | Claimed {
  const stop = findStop(tx, call);
  if (stop) return stop;

  const { token, limits, code } = call;
  const standing = readStanding(tx, limits);
  const scope = scopeOf(standing, call) as string;
  if (code && !call.baseline.includes(challengeOf(standing, call)?.baseline ?? "")) {
    dropChallenge(standing, call.draft);
    writeStanding(tx, limits, standing);
    return deny("changed");
  }
  const charge = { token, at: tx.now };
  standing.locks.push({ ...charge, scope, overtaken: false });
  (code ? standing.wrongCodes : standing.codesSent).push(charge);
  writeStanding(tx, limits, standing);
  const attempt = { ...charge, draft: call.draft[0], code: code?.[0], answered: false };
  tx.put(ATTEMPT, call.subject[0], attempt, limits.unknownLifeMs);
  tx.requireReplication();
  return { kind: "claimed", scope };
}

function earlierOutcome(tx: Transaction, call: Call): Stop | undefined {
  const { limits } = call;
  const [attempt] = readAll(tx, ATTEMPT, call.subject);
  // Setting A to B, back to A and to B again is three changes, so a repeatable one replays only under its own code.
  const success = readAll(tx, SUCCESS, call.draft).find(
    ({ until, code = "" }) => tx.now < until && (!call.repeatable || call.code?.includes(code)),
  );
  if (success) return { kind: "replayed", reference: success.reference, reconciled: false };
  if (!attempt) return undefined;
  if (!attempt.answered && tx.now < attempt.at + limits.leaseMs) return wait("in_flight", attempt.at + limits.leaseMs);
  const searchAt = attempt.at + limits.reconcileAfterMs;
  return tx.now < searchAt ? wait("unresolved", searchAt) : { kind: "reconcile", attempt };
}

function userWait(standing: Standing, call: Call, now: number): Wait | undefined {
  const { limits } = call;
  const scope = scopeOf(standing, call);
  const blocked = budgetWait(standing, limits, now);
  // A code that is still out is counted as wrong, and may yet prove right.
  const lock = standing.locks.find(
    (held) => held.scope === scope || (blocked && standing.wrongCodes.some(({ token }) => token === held.token)),
  );
  return lock ? wait("busy", lock.at + limits.leaseMs) : blocked;
}

/** Whether wrong codes or a lockout stop this user in every scope. */
export function budgetWait({ wrongCodes, lockedOutUntil }: Standing, limits: Limits, now: number): Wait | undefined {
  if (now < lockedOutUntil) return wait("locked_out", lockedOutUntil);
  const oldest = wrongCodes.at(-limits.maxWrongCodes);
  if (oldest) return wait("budget_spent", oldest.at + limits.wrongCodeWindowMs);
  const resumeAt = (wrongCodes.at(-1)?.at ?? 0) + limits.pauseMs;
  return wrongCodes.length >= limits.wrongCodesToPause && now < resumeAt ? wait("paused", resumeAt) : undefined;
}

function codeLimit({ codesSent }: Standing, limits: Limits): Wait | undefined {
  const oldest = codesSent.at(-limits.maxCodes);
  return oldest && wait("too_many_codes", oldest.at + limits.codeWindowMs);
}

function redeemDenial(standing: Standing, call: Call, code: Hashes): Denial | undefined {
  const challenge = challengeOf(standing, call);
  if (!challenge) return deny("no_challenge");
  if (challenge.superseded) return deny("superseded");
  return standing.deadCodes.some((dead) => dead.scope === challenge.scope && code.includes(dead.code))
    ? deny("dead_code")
    : undefined;
}

function challengeOf({ challenges }: Standing, call: Call): Challenge | undefined {
  return challenges.find(({ draft }) => call.draft.includes(draft));
}

function scopeOf(standing: Standing, call: Call): string | undefined {
  return call.scope ?? challengeOf(standing, call)?.scope;
}
