import type { Runtime } from "@fintech-mcp/mcp-core";
import { createOtpGate, DEFAULT_LIMITS, type OtpGate, type Store } from "@fintech-mcp/otp-gate";

export function startOtpGate(runtime: Runtime, store: Store): OtpGate {
  const [secret, ...previousSecrets] = runtime.secrets;
  return createOtpGate({
    store,
    secret,
    previousSecrets,
    // Longer than any call to Sokin can take.
    limits: { leaseMs: Math.max(DEFAULT_LIMITS.leaseMs, 2 * (runtime.settings.PROVIDER_TIMEOUT_MS ?? 0)) },
    onTransition: ({ user, draft, step, event }) =>
      runtime.audit({ action: `payee.${step}`, outcome: event, userId: user, subject: draft }),
  });
}
