import type { Denial } from "../policy/policy.ts";
import type { Review } from "../policy/review.ts";
import type { Call } from "../tool/call.ts";

export const ACCESS_ENDED: Denial = {
  code: "access_ended",
  message: "this connection's access was revoked or has expired, so it needs a new sign-in",
};

/** A replica trusts a token for a few seconds, which is too long for a write. */
export async function hasAccessEnded({ caller }: Call): Promise<boolean> {
  return caller.afresh !== undefined && !(await caller.afresh());
}

/** Adds who is asking to what the app knows. */
export function reviewFor({ caller }: Call, known: Omit<Review, "requester">): Review {
  return { ...known, requester: { userId: caller.userId, clientId: caller.clientId, grantId: caller.grantId } };
}

/** The one place where a write of any kind is allowed or denied. */
export async function authorise(call: Call, review: Review, step: "prepare" | "submit"): Promise<Denial | undefined> {
  const denial = step === "submit" && (await hasAccessEnded(call)) ? ACCESS_ENDED : await call.policy?.(review, step);
  if (denial) auditDenial(call, review, step, denial);
  return denial;
}

export function auditDenial(
  { audit }: Call,
  { kind, summary }: Pick<Review, "kind" | "summary">,
  step: "prepare" | "submit",
  { code, approval }: Denial,
  subject?: string,
): void {
  audit({
    action: `${kind}.${step}`,
    outcome: "denied",
    subject,
    shown: summary,
    details: { why: code, approval: approval?.id },
  });
}
