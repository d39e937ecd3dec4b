import { ANONYMOUS } from "../audit/anonymous.ts";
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

/** From a Hono context under the server's routes. */
export const arrivalOf = (c: { env: unknown }): Arrival | undefined => (c.env as { incoming?: Arrival })?.incoming;
