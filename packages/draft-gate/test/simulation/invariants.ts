import { StoreError } from "../../src/store/index.ts";
import type { Trace } from "./world.ts";

const allDistinct = (values: unknown[]) => new Set(values).size === values.length;

/** Each write of a draft, in order, with that draft's previous write. */
function* writesOf({ steps }: Trace) {
  const last = new Map();
  for (const step of steps) {
    if (step.type !== "write") continue;
    for (const draft of step.drafts) {
      const before = last.get(draft.key);
      last.set(draft.key, { draft, call: step.call });
      yield { ...step, draft, before, last };
    }
  }
}

const every = <T>(items: Iterable<T>, holds: (item: T) => unknown) => {
  for (const item of items) if (!holds(item)) return false;
  return true;
};

/** Each is judged from the trace alone, with none of the gate's own logic. */
export const INVARIANTS: Record<string, (trace: Trace & { leftUnknown: number }) => boolean> = {
  "every request follows its own replicated record of sending": ({ steps }) =>
    steps.every(
      (step, at) =>
        step.type !== "post" ||
        steps
          .slice(0, at)
          .some(
            (write) =>
              write.type === "write" &&
              write.call === step.call &&
              write.replicated &&
              write.drafts.some(({ key, state }) => key === step.key && state === "sending"),
          ),
    ),

  "one key always sends one body": ({ steps }) => {
    const bodies = new Map();
    return steps.every((step) => {
      if (step.type !== "post") return true;
      const body = JSON.stringify(step.order);
      return (bodies.get(step.key) ?? bodies.set(step.key, body).get(step.key)) === body;
    });
  },

  "an action has one outstanding key at most": (trace) =>
    every(writesOf(trace), ({ last, at }) => {
      const outstanding = [...last.values()].filter(
        ({ draft: { state, lease } }) =>
          state === "sending" || state === "unknown" || (state === "claimed" && lease.until > at),
      );
      return allDistinct(outstanding.map(({ draft }) => draft.details.invoice));
    }),

  "nothing is paid twice": ({ payments }) =>
    allDistinct(payments.filter(({ failed }) => !failed).map(({ order }) => `${order.invoice} ${order.repeatOf}`)),

  "a key lands once at most": ({ payments }) => allDistinct(payments.map(({ key }) => key)),

  "a card leads to one request at most": ({ payments }) => payments.filter(({ order }) => order.card).length <= 1,

  "a key that landed is never set free": ({ steps }) => {
    const landed = new Set();
    return steps.every((step) => {
      if (step.type === "landed") landed.add(step.key);
      return (
        step.type !== "write" || !step.drafts.some(({ key, state }) => landed.has(key) && /pending|closed/.test(state))
      );
    });
  },

  "doubt is never forgotten": (trace) =>
    every(writesOf(trace), ({ draft, before }) => draft.maybeLanded || !before?.draft.maybeLanded),

  "only a live attempt undoes its own send": (trace) =>
    every(
      writesOf(trace),
      ({ draft, before, call, decidedAt }) =>
        before?.draft.state !== "sending" ||
        draft.state !== "pending" ||
        (before.call === call && before.draft.lease.until > decidedAt),
    ),

  "only the owner sends or cancels": ({ calls, owners }) =>
    calls.every(
      ({ key, user, sends, result }) =>
        (sends.length === 0 && result?.outcome !== "cancelled") || owners.get(key) === user,
    ),

  "a reference that came back is always returned": ({ calls }) =>
    calls.every(
      ({ sends: [send], result, error }) =>
        !send?.accepted || (!result && !error) || result?.reference === send.accepted,
    ),

  "a reported reference is that key's payment": ({ calls, payments }) =>
    calls.every(({ key, result }) => {
      const reference = result?.outcome === "replayed" ? result.draft.submission.reference : result?.reference;
      return !reference || payments.some((each) => each.key === key && each.reference === reference);
    }),

  "what may have happened is never reported as a failure": ({ calls }) =>
    calls.every(
      ({ sends: [send], result, error }) => !send || (!error && !(result?.outcome === "rejected" && send.landedBefore)),
    ),

  "only scripted faults are thrown": ({ calls }) =>
    calls.every(({ error }) => !error || error instanceof StoreError || (error as Error).message === "The check broke"),

  "an operator can resolve every unknown outcome": ({ leftUnknown }) => leftUnknown === 0,
};
