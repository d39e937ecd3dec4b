import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { createOtpGate, DEFAULT_LIMITS, type OtpGate, type Store } from "@fintech-mcp/otp-gate";

/** One call's gate. Its steps are audited under that call's user and client, with `shown` as what they were about. */
export type OtpGateFor = (call: Pick<Call, "audit">, shown?: string) => OtpGate;

export function startOtpGate(runtime: Runtime, store: Store): OtpGateFor {
  const [secret, ...previousSecrets] = runtime.secrets;
  return ({ audit }, shown) =>
    createOtpGate({
      store,
      secret,
      previousSecrets,
      // Longer than any call to Sokin can take.
      limits: { leaseMs: Math.max(DEFAULT_LIMITS.leaseMs, 2 * (runtime.settings.PROVIDER_TIMEOUT_MS ?? 0)) },
      onTransition: ({ draft, step, event, reference }) =>
        audit({
          action: `payee.${step}`,
          outcome: event,
          subject: draft,
          shown,
          details: reference ? { reference } : undefined,
        }),
    });
}
