import type { Draft, GateEvent } from "@fintech-mcp/draft-gate";
import type { AuditEvent } from "../audit/event.ts";
import type { Hold, Review } from "../policy/review.ts";
import type { Call } from "../tool/call.ts";

/** One line on what a draft does, as its reviewer saw it. It must hold no secret and no full account number. */
export type DescribeDraft<Details> = (draft: Draft<Details>) => string;

/** `describe` serves for a draft that has no stored review. */
export function summaryOf<Details>(draft: Draft<Details>, describe: DescribeDraft<Details>): string {
  return (draft.review as Review | undefined)?.summary ?? describe(draft);
}

/**
 * A gate's `onEvent` that writes to the audit trail, under actions such as `<kind>.prepare` and `<kind>.submit`.
 *
 * @example
 * createDraftGate({ store, onEvent: auditGate(call, ({ details }) => `${details.amount} to ${details.payee}`) });
 */
export function auditGate<Details>(
  { audit, log }: Pick<Call, "audit" | "log">,
  describe: DescribeDraft<Details>,
): (event: GateEvent<Details>) => void {
  return (event) => {
    if (event.type === "refusal") {
      const { cause: why = event.outcome, holds } = (event.reason ?? {}) as { cause?: string; holds?: Hold[] };
      const details = { why, holds: holds?.map(({ code }) => code) };
      audit({ action: `${event.kind}.submit`, outcome: "refused", subject: event.key, details });
      return;
    }
    const { draft } = event;
    if (event.type === "unrecorded") {
      // With the store down, this line may be the only place where the reference is kept.
      log.error({ err: event.error, key: draft.key, reference: event.reference }, "an attempt's result is not stored");
      // The trail holds its entries until Redis is back.
      const entry = { subject: draft.key, shown: summaryOf(draft, describe), details: { reference: event.reference } };
      audit({ action: `${draft.kind}.submit`, outcome: "unrecorded", keep: draft.sent && "lasting", ...entry });
      return;
    }
    if (draft.state === "claimed") return;
    const [step, outcome] = nameOf(event.from, draft);
    audit({
      action: `${draft.kind}.${step}`,
      outcome,
      subject: draft.key,
      shown: summaryOf(draft, describe),
      details: { reference: draft.submission?.reference, repeatOf: draft.repeatOf },
      keep: keepOf(event.from, draft),
    });
  };
}

/** A send that the provider refuses can be repeated for ever, so only what may have moved money is lasting. */
function keepOf(from: Draft<unknown>["state"] | null, draft: Draft<unknown>): AuditEvent["keep"] {
  if (draft.state === "sending") return "until-answered";
  if (draft.submission || draft.closedBecause === "never_arrived") return "lasting";
  if (from !== "sending") return undefined;
  return draft.state === "unknown" ? "lasting" : "answer";
}

function nameOf(from: Draft<unknown>["state"] | null, draft: Draft<unknown>): [step: string, outcome: string] {
  const { state, submission, closedBecause } = draft;
  if (draft.outcome) return ["outcome", draft.outcome.succeeded ? "succeeded" : "failed"];
  if (submission?.learnedFrom === "operator" || closedBecause === "never_arrived") {
    return ["resolve", closedBecause ?? state];
  }
  if (submission?.learnedFrom === "look_back") return ["reconcile", from ? state : "imported"];
  if (from === null) return ["prepare", closedBecause ?? "prepared"];
  if (closedBecause === "cancelled" || closedBecause === "superseded") return ["cancel", closedBecause];
  if (state === "pending") return ["submit", from === "claimed" ? "not_sent" : "released"];
  return ["submit", closedBecause ?? state];
}
