import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fingerprint, keyedFingerprint, type Store, type Transaction, transact } from "@fintech-mcp/draft-gate/store";
import { type Call, type Claimed, claim, deny, findStop, type Stop } from "./admit.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import type { Finding, Outcome, Refusal, Replay, Reply, Sent } from "./outcomes.ts";
import { type Hashes, readAll, WARNING } from "./records.ts";
import { resolve, settle } from "./settle.ts";

/** One change that a code protects. Every value is JSON, and is stored only as a keyed hash. */
export interface Change<R extends Reply = Reply> {
  /** Whoever the provider sends codes to and counts wrong ones against. */
  user: string;
  /** What a code authorises. Key order is ignored; values must be exact. */
  draft: unknown;
  /** What counts as the same change while an outcome is unknown. Defaults to the draft. */
  subject?: unknown;
  /** True when making the change twice does no harm. It then replays only under the code that made it. */
  repeatable?: boolean;
  /** Reads what the change would overwrite. A code is forwarded only while that is as it was at the trigger. */
  baseline?(): Promise<unknown>;
  /** Calls the provider once, with no retry. If it throws, the outcome is unknown and the error is rethrown. */
  send(code: string | undefined): Promise<R>;
  /** Searches for the change sent at that time. Without it an unknown outcome blocks for `unknownLifeMs`. */
  reconcile?(sentAt: number): Promise<Finding>;
}

/** One step of one call. It holds no code and no part of a draft. */
export interface Transition {
  user: string;
  /** The draft's keyed hash, which links a trigger to its redeem. */
  draft: string;
  step: "trigger" | "redeem";
  event: "claimed" | "replayed" | "found" | "absent" | Reply["kind"] | Refusal["reason"];
  reference?: string;
}

export interface OtpGateOptions {
  store: Store;
  /** At least 32 characters, shared by every process. */
  secret: string;
  /** Earlier secrets. What was recorded under them still counts. */
  previousSecrets?: string[];
  limits?: Partial<Limits>;
  /** What a code looks like. Defaults to six ASCII letters or digits. */
  codePattern?: RegExp;
  /** Told of each step after it happens, and awaited. If it fails on `claimed`, nothing is sent. */
  onTransition?(transition: Transition): void | Promise<void>;
}

/** A method that rejects with a `StoreError` has sent nothing. */
export interface OtpGate {
  /**
   * Sends the change with no code. The provider then sends the user one, or needs none and makes the change. `scope` is
   * for a provider that keeps a live code for each kind of action, and is stored in the clear.
   */
  trigger<R extends Reply>(change: Change<R>, scope?: string): Promise<Outcome<R>>;
  /** Sends the change with its code, if it is the draft of the scope's newest trigger. */
  redeem<R extends Reply>(change: Change<R>, code: string): Promise<Outcome<R>>;
  /** Notes that the user has been shown a warning, so that a flag which overrides it cannot be set in advance. */
  noteWarning(user: string, topic: unknown): Promise<void>;
  wasWarned(user: string, topic: unknown): Promise<boolean>;
}

const MIN_SECRET_LENGTH = 32;
const SETTLE_RETRY_DELAYS_MS = [100, 400];

/**
 * Binds a one-time code, which a provider issues and checks, to one exact draft.
 *
 * @example
 * const gate = createOtpGate({ store, secret });
 * const change = { user, draft, send: (code) => bank.addPayee(draft, code) };
 * await gate.trigger(change);
 * await gate.redeem(change, codeFromUser);
 */
export function createOtpGate(options: OtpGateOptions): OtpGate {
  const { store, secret, previousSecrets = [], codePattern = /^[A-Za-z0-9]{6}$/ } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  if (secret.length < MIN_SECRET_LENGTH) throw new RangeError(`secret needs ${MIN_SECRET_LENGTH} characters or more.`);
  for (const [name, value] of Object.entries(limits)) {
    if (!Number.isSafeInteger(value) || value < 1) throw new RangeError(`limits.${name} must be a positive integer.`);
  }

  const hash = (...value: unknown[]): Hashes => [
    keyedFingerprint(secret, value),
    ...previousSecrets.map((previous) => keyedFingerprint(previous, value)),
  ];
  const step = <T>(user: string, decide: (tx: Transaction) => T): Promise<T> =>
    transact(store, `otp-${fingerprint(user)}`, decide);

  async function run<R extends Reply>(
    change: Change<R>,
    { scope, code }: { scope?: string; code?: string },
  ): Promise<Outcome<R>> {
    const { user, draft, subject = draft, repeatable = false } = change;
    const call: Call = {
      token: randomUUID(),
      limits,
      scope,
      repeatable,
      draft: hash("draft", user, draft),
      subject: hash("subject", user, subject),
      baseline: hash("baseline", user, null),
      code: code === undefined ? undefined : hash("code", user, code),
    };
    const report = async (event: Transition["event"], reference?: string): Promise<void> =>
      options.onTransition?.({
        user,
        draft: call.draft[0],
        step: call.code ? "redeem" : "trigger",
        event,
        reference,
      });
    // Once something is decided, a failing sink must not hide it from the caller.
    const mention = (...args: Parameters<typeof report>): Promise<void> => report(...args).catch(() => {});

    async function admit(): Promise<Stop | Claimed> {
      if (change.baseline) {
        // The read comes before the claim, so that the lease covers one provider call and a failed read costs nothing.
        const stop = await step(user, (tx) => findStop(tx, call));
        if (stop) return stop;
        call.baseline = hash("baseline", user, await change.baseline());
      }
      return step(user, (tx) => claim(tx, call));
    }

    async function admitOrReconcile(): Promise<Refusal | Replay | Claimed> {
      const first = await admit();
      if (first.kind !== "reconcile") return first;
      const finding = await change.reconcile?.(first.attempt.at);
      if (!finding || finding.kind === "unreadable") return deny("unsearchable");
      const reference = finding.kind === "found" ? finding.reference : undefined;
      await step(user, (tx) => resolve(tx, call, first.attempt, reference));
      await mention(finding.kind, reference);
      if (reference !== undefined) return { kind: "replayed", reference, reconciled: true };
      const second = await admit();
      return second.kind === "reconcile" ? deny("unsearchable") : second;
    }

    async function record<T extends Reply>(claimed: Claimed, reply: T): Promise<Sent<T>> {
      const write = (): Promise<Omit<Sent, "kind" | "reply"> | undefined> =>
        step(user, (tx) => settle(tx, call, claimed.scope, reply)).catch(() => undefined);
      let settlement = await write();
      for (const delayMs of SETTLE_RETRY_DELAYS_MS) settlement ??= await sleep(delayMs).then(write);
      await mention(reply.kind, reply.kind === "done" ? reply.reference : undefined);
      return { kind: "sent", reply, ...(settlement ?? { replaced: "none", recorded: false }) };
    }

    const isMalformed = code !== undefined && code.search(codePattern) < 0;
    const admission = isMalformed ? deny("malformed_code") : await admitOrReconcile();
    if (admission.kind !== "claimed") {
      await (admission.kind === "refused" ? mention(admission.reason) : mention("replayed", admission.reference));
      return admission;
    }
    let ifThrown: "untouched" | "unknown" = "untouched";
    try {
      await report("claimed");
      ifThrown = "unknown";
      return await record(admission, await change.send(code));
    } catch (error) {
      await record(admission, { kind: ifThrown });
      throw error;
    }
  }

  return {
    trigger: (change, scope = "default") => run(change, { scope }),
    redeem: (change, code) => run(change, { code: String(code) }),
    noteWarning(user, topic) {
      const [id] = hash("warning", user, topic);
      return step(user, (tx) => tx.put(WARNING, id, tx.now + limits.warningLifeMs, limits.warningLifeMs));
    },
    wasWarned(user, topic) {
      const ids = hash("warning", user, topic);
      return step(user, (tx) => readAll(tx, WARNING, ids).some((until) => tx.now < until));
    },
  };
}
