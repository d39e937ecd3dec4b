import { randomInt } from "node:crypto";
import { refuse } from "../envelope.ts";
import type { User, World } from "../world.ts";

const MINUTE_MS = 60_000;
const CODE_LIFE_MS = 10 * MINUTE_MS;
const EMAIL_WINDOW_MS = 15 * MINUTE_MS;
const LOCKOUT_MS = 15 * MINUTE_MS;
const MAX_EMAILS = 5;
const MAX_WRONG = 5;
const ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
const BLOCKED = "Account temporarily blocked due to too many failed OTP attempts.";

interface Login {
  /** By action type. A code is not tied to the request that asked for it. */
  live: Map<boolean, { code: string; expiresAt: number }>;
  emailedAt: number[];
  /** Since the last right code. Time does not lower it. */
  wrongAttempts: number;
  lockouts: number;
  blockedUntil: number;
}

export interface Codes {
  /** Returns only when `code` is right, which uses it up. Without a code it emails one and refuses. */
  demand(user: User, isInternal: boolean, code: string | undefined): void;
  standing(userId: string): Pick<Login, "wrongAttempts" | "lockouts">;
}

export function createCodes(world: World): Codes {
  const logins = new Map<string, Login>();

  function loginOf(userId: string): Login {
    const fresh = { live: new Map(), emailedAt: [], wrongAttempts: 0, lockouts: 0, blockedUntil: 0 };
    const login = logins.get(userId) ?? fresh;
    logins.set(userId, login);
    return login;
  }

  function issue(user: User, login: Login, isInternal: boolean, now: number): never {
    login.emailedAt = login.emailedAt.filter((at) => at > now - EMAIL_WINDOW_MS);
    if (login.emailedAt.length >= MAX_EMAILS) refuse(429, "Too many OTP requests. Try again later.");
    const code = Array.from({ length: 6 }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
    login.emailedAt.push(now);
    login.live.set(isInternal, { code, expiresAt: now + CODE_LIFE_MS });
    world.mail.push({ to: user.email, code });
    refuse(401, "OTP required. A code has been sent to your email.");
  }

  return {
    demand(user, isInternal, code) {
      if (user.isMachine) refuse(401, "No Sokin user is linked to this token.");
      const now = world.clock.now();
      const login = loginOf(user.id);
      if (now < login.blockedUntil) refuse(403, BLOCKED);
      if (code === undefined) issue(user, login, isInternal, now);

      const live = login.live.get(isInternal) ?? refuse(401, "No active OTP found.");
      if (now >= live.expiresAt) {
        login.live.delete(isInternal);
        refuse(401, "OTP has expired.");
      }
      if (code !== live.code) {
        if (++login.wrongAttempts < MAX_WRONG) refuse(401, "Invalid OTP.");
        Object.assign(login, { wrongAttempts: 0, lockouts: login.lockouts + 1, blockedUntil: now + LOCKOUT_MS });
        login.live.clear();
        refuse(403, BLOCKED);
      }
      login.live.delete(isInternal);
      login.wrongAttempts = 0;
    },

    standing(userId) {
      const { wrongAttempts, lockouts } = loginOf(userId);
      return { wrongAttempts, lockouts };
    },
  };
}
