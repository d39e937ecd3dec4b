import { StoreError } from "../../src/store/index.ts";
import { DAY_MS, type DraftWrite, type Trace } from "./world.ts";

const allDistinct = (values: unknown[]) => new Set(values).size === values.length;

const everyWrite = ({ steps }: Trace, holds: (write: DraftWrite) => unknown) =>
  steps.every((step) => step.type !== "write" || holds(step));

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
              write.draft.key === step.key &&
              write.draft.state === "sending",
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

  "an action has one outstanding key at most": (trace) => {
    const holders = new Map();
    const isOutstanding = ({ state, lease }, at: number) =>
      state === "sending" || state === "unknown" || (state === "claimed" && lease.until > at);
    return everyWrite(trace, ({ draft, at }) => {
      const identity = `${draft.details.invoice} ${draft.details.spelling}`;
      const holder = holders.get(identity);
      if (holder && holder.key !== draft.key && isOutstanding(holder, at)) return !isOutstanding(draft, at);
      return holders.set(identity, draft);
    });
  },

  "nothing is paid twice": ({ payments }) =>
    allDistinct(payments.filter(({ failed }) => !failed).map(({ order }) => `${order.invoice} ${order.repeatOf}`)),

  "racing submits, batches, crashes and store faults never pass a limit": ({ steps, payments, limit = Infinity }) => {
    // A payment is dated by the record of the send that made it, since the clock may jump while that is on the wire.
    const recordedAt = new Map();
    const times = steps.flatMap((step, at) => {
      if (step.type === "write" && step.draft.state === "sending" && !recordedAt.has(step.call))
        recordedAt.set(step.call, step.decidedAt);
      const stands = step.type === "landed" && payments.some(({ key, failed }) => key === step.key && !failed);
      return stands ? recordedAt.get((steps[at - 1] as { call }).call) : [];
    });
    return times.every((from) => times.filter((at) => at >= from && at < from + DAY_MS).length <= limit);
  },

  "a key lands once at most": ({ payments }) => allDistinct(payments.map(({ key }) => key)),

  "a card leads to one request at most": ({ payments }) => payments.filter(({ order }) => order.card).length <= 1,

  "a key that landed is never set free": ({ steps }) => {
    const landed = new Set();
    return steps.every((step) => {
      if (step.type === "landed") landed.add(step.key);
      return step.type !== "write" || !(landed.has(step.draft.key) && /pending|closed/.test(step.draft.state));
    });
  },

  "what is called cancelled is never sent": ({ steps }) => {
    const cancelled = new Set();
    return steps.every((step) => {
      if (step.type === "cancelled") cancelled.add(step.key);
      return step.type !== "post" || !cancelled.has(step.key);
    });
  },

  "doubt is never forgotten": (trace) =>
    everyWrite(trace, ({ draft, before }) => draft.maybeLanded || !before?.draft.maybeLanded),

  "only a live attempt undoes its own send": (trace) =>
    everyWrite(
      trace,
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
