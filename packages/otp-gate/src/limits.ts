const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** Set these inside the provider's own limits, so that the gate always stops first. */
export interface Limits {
  /** How long a code can be redeemed, from the start of its trigger. */
  codeLifeMs: number;
  /** Codes that a user may be sent in `codeWindowMs`. */
  maxCodes: number;
  codeWindowMs: number;
  /** From this many wrong codes on, each one ends its challenge and pauses the user for `pauseMs`. */
  wrongCodesToPause: number;
  pauseMs: number;
  /** Wrong codes forwarded in `wrongCodeWindowMs` with no right one in between. */
  maxWrongCodes: number;
  wrongCodeWindowMs: number;
  /** How long to refuse after the provider reports a lockout. */
  lockoutMs: number;
  /** After this long a call counts as having an unknown outcome. Keep it above the provider's timeout. */
  leaseMs: number;
  /** How long a success is replayed. */
  replayMs: number;
  /** How long after sending an unknown outcome may first be searched for, and how long it is remembered. */
  reconcileAfterMs: number;
  unknownLifeMs: number;
  /** How long `wasWarned` stays true. */
  warningLifeMs: number;
}

/** Suits a provider whose codes last 10 minutes and that locks a user out at the fifth wrong one. */
export const DEFAULT_LIMITS: Readonly<Limits> = {
  codeLifeMs: 10 * MINUTE_MS,
  maxCodes: 5,
  codeWindowMs: 15 * MINUTE_MS,
  wrongCodesToPause: 3,
  pauseMs: 15 * MINUTE_MS,
  maxWrongCodes: 4,
  wrongCodeWindowMs: DAY_MS,
  lockoutMs: 15 * MINUTE_MS,
  leaseMs: MINUTE_MS,
  replayMs: 10 * MINUTE_MS,
  reconcileAfterMs: 10 * MINUTE_MS,
  unknownLifeMs: 30 * DAY_MS,
  warningLifeMs: 30 * MINUTE_MS,
};
