import type { RecordType, Transaction } from "@fintech-mcp/draft-gate/store";
import type { Limits } from "./limits.ts";

/** One value's keyed hash under each secret. The first is the one to store; any of them is a match. */
export type Hashes = [current: string, ...previous: string[]];

/** Something counted against the user at a time, on behalf of one call. */
export interface Charge {
  token: string;
  at: number;
}

export interface Lock extends Charge {
  scope: string;
  /** A call that outlived its lease has answered since, so the provider's order of the two is not known. */
  overtaken: boolean;
}

export interface Challenge {
  scope: string;
  draft: string;
  baseline: string;
  expiresAt: number;
  /** Kept until it expires, so that the refusal can say why. */
  superseded: boolean;
}

/** Everything that a user's drafts share. Its key involves no secret, so a rotation cannot lose it. */
export interface Standing {
  /** At most one in each scope is not superseded. */
  challenges: Challenge[];
  /** At most one for each scope. */
  locks: Lock[];
  /** Charged before the call and refunded after it, so a crash leaves them counted. Oldest first. */
  codesSent: Charge[];
  wrongCodes: Charge[];
  deadCodes: { scope: string; code: string; at: number }[];
  lockedOutUntil: number;
}

/** A call that is out, or whose outcome is unknown. */
export interface Attempt extends Charge {
  draft: string;
  code?: string;
  answered: boolean;
}

interface Success {
  reference: string;
  code?: string;
  until: number;
}

const STANDING: RecordType<Standing> = { name: "standing", version: 1 };
/** By subject. */
export const ATTEMPT: RecordType<Attempt> = { name: "attempt", version: 1 };
/** By draft. */
export const SUCCESS: RecordType<Success> = { name: "success", version: 1 };
/** By topic: when the warning lapses. */
export const WARNING: RecordType<number> = { name: "warning", version: 1 };

// Far more than can be wrong in a day. Forgetting a used code costs one wrong attempt at most.
const MAX_DEAD_CODES = 32;

/** The user's standing as of now. Lapsed locks are resolved here, so nothing has to sweep them. */
export function readStanding(tx: Transaction, limits: Limits): Standing {
  const stored = tx.get(STANDING, "user");
  const within = <T extends { at: number }>(items: T[] | undefined, ms: number): T[] =>
    (items ?? []).filter(({ at }) => tx.now < at + ms);
  const standing: Standing = {
    challenges: (stored?.challenges ?? []).filter(({ expiresAt }) => tx.now < expiresAt),
    locks: within(stored?.locks, limits.leaseMs),
    codesSent: within(stored?.codesSent, limits.codeWindowMs),
    wrongCodes: within(stored?.wrongCodes, limits.wrongCodeWindowMs),
    deadCodes: within(stored?.deadCodes, limits.wrongCodeWindowMs).slice(-MAX_DEAD_CODES),
    lockedOutUntil: stored?.lockedOutUntil ?? 0,
  };
  // A call that never reported back may have replaced or spent the code.
  for (const lock of stored?.locks ?? []) if (!standing.locks.includes(lock)) supersede(standing, lock.scope);
  return standing;
}

export function writeStanding(tx: Transaction, limits: Limits, standing: Standing): void {
  const { codeLifeMs, codeWindowMs, wrongCodeWindowMs, lockoutMs, leaseMs } = limits;
  tx.put(STANDING, "user", standing, Math.max(codeLifeMs, codeWindowMs, wrongCodeWindowMs, lockoutMs, leaseMs));
}

export function supersede(standing: Standing, scope: string): void {
  for (const challenge of standing.challenges) if (challenge.scope === scope) challenge.superseded = true;
}

export function dropChallenge(standing: Standing, draft: Hashes): void {
  standing.challenges = standing.challenges.filter((challenge) => !draft.includes(challenge.draft));
}

/** The records stored under any of a value's hashes. */
export function readAll<Value>(tx: Transaction, type: RecordType<Value>, ids: Hashes): Value[] {
  return ids.flatMap((id) => tx.get(type, id) ?? []);
}

/** Deletes the attempt only if it is still the one that `token` made. */
export function dropAttempt(tx: Transaction, subject: Hashes, token: string): void {
  for (const id of subject) if (tx.get(ATTEMPT, id)?.token === token) tx.delete(ATTEMPT, id);
}

export function writeSuccess(tx: Transaction, limits: Limits, draft: string, reference: string, code?: string): void {
  tx.put(SUCCESS, draft, { reference, code, until: tx.now + limits.replayMs }, limits.replayMs);
}
