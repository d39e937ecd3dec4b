import type { Runtime } from "../../app/runtime.ts";
import { OAuthError } from "../oauth-error.ts";

/** Limits a user's sign-ins and refreshes. They have a count of their own, so that a busy user can still refresh. */
export function requirePace({ rateLimiter }: Runtime, userId: string): void {
  const seconds = rateLimiter.take(`sign-in:${userId}`, 1)?.retryAfterSeconds;
  if (seconds === undefined) return;
  const message = `This user has signed in or refreshed too often. Try again in ${seconds} seconds`;
  throw new OAuthError("temporarily_unavailable", message, 429, seconds);
}
