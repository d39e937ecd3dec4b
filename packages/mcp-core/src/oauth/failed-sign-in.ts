import { ANONYMOUS } from "../audit/anonymous.ts";
import { TooManyChecks } from "../auth/check-limit.ts";
import { type Arrival, clientAddress } from "../auth/client-address.ts";
import type { SignInRuntime } from "./sign-in-needs.ts";

type Reason = "wrong_key" | "wrong_secret" | "wrong_token" | "wrong_passkey" | "not_identified" | "too_many";

/** Nothing that the caller sent is recorded: a mistyped key is nearly a right one, and a name may be a password. */
export function auditFailedSignIn(
  { audit, settings }: Pick<SignInRuntime, "audit" | "settings">,
  arrival: Arrival | undefined,
  reason: Reason,
): void {
  const details = { address: clientAddress(arrival, settings.TRUSTED_PROXIES) };
  const requestId = arrival?.headers["x-request-id"] as string | undefined;
  audit({ action: "sign_in.fail", outcome: reason, userId: ANONYMOUS, requestId, details });
}

/** Gives the verdict of `check`, and audits a refusal under `reason`, or a check that was one too many. */
export async function auditedCheck<Verdict>(
  runtime: SignInRuntime,
  arrival: Arrival | undefined,
  reason: Reason,
  check: Verdict | Promise<Verdict>,
): Promise<Verdict> {
  try {
    const verdict = await check;
    if (!verdict) auditFailedSignIn(runtime, arrival, reason);
    return verdict;
  } catch (error) {
    if (error instanceof TooManyChecks) auditFailedSignIn(runtime, arrival, "too_many");
    throw error;
  }
}

/** From a Hono context under the server's routes. */
export const arrivalOf = (c: { env: unknown }): Arrival | undefined => (c.env as { incoming?: Arrival })?.incoming;
