import {
  type Change,
  createOtpGate,
  DEFAULT_LIMITS,
  type OtpGate,
  type Outcome,
  type Reply,
} from "@fintech-mcp/otp-gate";
import type { Runtime } from "../app/runtime.ts";
import type { Change as Overseen } from "../policy/overseer.ts";
import type { Denial } from "../policy/policy.ts";
import type { Review } from "../policy/review.ts";
import { storeFailureText } from "../store/store-problem.ts";
import type { Call } from "../tool/call.ts";
import { authorise, reviewFor } from "./authorise.ts";
import type { GateContext } from "./gate-store.ts";
import { watchSend } from "./watched-send.ts";

export const CODE_LIFE_MS: number = DEFAULT_LIMITS.codeLifeMs;

/** A change that the provider confirms with a one-time code. Only its keyed hash is stored, so each call brings it. */
export interface CodedWrite<Answer extends Reply>
  extends Omit<Change<Answer>, "user" | "send">,
    Pick<Overseen, "bankDetails" | "resume"> {
  review: Omit<Review, "requester">;
  /** The first call names the provider's scope for the code, and the second brings the code. */
  step: { scope: string } | { code: string };
  /** Calls the provider once, with no retry. */
  send(code: string | undefined, call: Call): Promise<Answer>;
}

export type CodedOutcome<Answer extends Reply> = Outcome<Answer> | ({ kind: "denied" } & Denial);

/** The write path for changes behind a code. */
export interface CodedWrites {
  send<Answer extends Reply>(context: GateContext, write: CodedWrite<Answer>): Promise<CodedOutcome<Answer>>;
  /** Notes that the caller was shown a warning, so that a flag which overrides it cannot be set in advance. */
  noteWarning(context: GateContext, topic: unknown): Promise<void>;
  wasWarned(context: GateContext, topic: unknown): Promise<boolean>;
}

/**
 * `noun` names the gate's steps in the audit trail, as in `payee.trigger`.
 *
 * @example
 * const payeeWrites = codedWrites(runtime, "payee");
 * const outcome = await payeeWrites.send(context, { review, draft, step: { code }, send });
 */
export function codedWrites(runtime: Pick<Runtime, "secrets" | "settings">, noun: string): CodedWrites {
  const [secret, ...previousSecrets] = runtime.secrets;
  // Longer than any call to the provider can take.
  const limits = { leaseMs: Math.max(DEFAULT_LIMITS.leaseMs, 2 * (runtime.settings.PROVIDER_TIMEOUT_MS ?? 0)) };

  const gateOf = ({ call, store }: GateContext, shown?: string): OtpGate =>
    createOtpGate({
      store,
      secret,
      previousSecrets,
      limits,
      onTransition: ({ draft: subject, step, event: outcome, reference }) =>
        call.audit({
          action: `${noun}.${step}`,
          outcome,
          subject,
          shown,
          details: reference ? { reference } : undefined,
        }),
    });

  return {
    async send<Answer extends Reply>(
      context: GateContext,
      { review, step, bankDetails, resume, ...write }: CodedWrite<Answer>,
    ) {
      const { call } = context;
      let denial: Denial | undefined;
      let overseen: Overseen | undefined;
      let isOnTheWire = false;
      let unsent: { error: unknown } | undefined;
      const change: Change<Answer> = {
        ...write,
        user: call.caller.userId,
        // The gate calls this between its refusals and its claim, so a failure here costs the user no attempt.
        async baseline() {
          await call.caller.credential();
          const baseline = (await write.baseline?.()) ?? null;
          // Even the first call makes the change, where the provider asks for no code.
          overseen = { review: reviewFor(call, review), identity: [write.draft, baseline], bankDetails, resume };
          denial =
            (await authorise(call, overseen.review, "submit")) ?? (await call.overseer?.clearChange(context, overseen));
          if (denial) throw denial;
          return baseline;
        },
        async send(code) {
          const sent = await watchSend(call, (watched) => write.send(code, watched));
          if ("reply" in sent) return sent.reply;
          isOnTheWire = sent.mayHaveLanded;
          if (sent.mayHaveLanded) throw sent.error;
          unsent = sent;
          return { kind: "untouched" } as Answer;
        },
      };
      const gate = gateOf(context, review.summary);
      try {
        const outcome = await ("code" in step ? gate.redeem(change, step.code) : gate.trigger(change, step.scope));
        if (unsent) throw unsent.error;
        const reply: Reply | undefined = outcome.kind === "sent" ? outcome.reply : undefined;
        if (overseen && (reply?.kind === "done" || reply?.kind === "code_sent" || reply?.kind === "unknown")) {
          const reference = reply.kind === "done" ? reply.reference : undefined;
          await call.overseer?.changed(context, overseen, reply.kind, reference);
        }
        return outcome;
      } catch (error) {
        if (overseen && isOnTheWire) await call.overseer?.changed(context, overseen, "unknown");
        if (denial) return { kind: "denied", ...denial };
        const message = storeFailureText(error);
        if (!message) throw error;
        call.log.error({ err: error }, "a change was not sent");
        return { kind: "denied", code: "store_failed", message };
      }
    },
    noteWarning: (context, topic) => gateOf(context).noteWarning(context.call.caller.userId, topic),
    wasWarned: (context, topic) => gateOf(context).wasWarned(context.call.caller.userId, topic),
  };
}
