import { OAuthError } from "../oauth-error.ts";
import type { SignInRuntime } from "../sign-in-needs.ts";

/** Limits a user's sign-ins and refreshes. They have a count of their own, so that a busy user can still refresh. */
export function countSignIn({ rateLimiter }: SignInRuntime, userId: string): void {
  const seconds = rateLimiter.take(`sign-in:${userId}`, 1)?.retryAfterSeconds;
  if (seconds === undefined) return;
  const message = `This user has signed in or refreshed too often. Try again in ${seconds} seconds`;
  throw new OAuthError("temporarily_unavailable", message, 429, seconds);
}
