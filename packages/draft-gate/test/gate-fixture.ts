import { createDraftGate } from "../src/index.ts";
import type { TestStore } from "./stores.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
export const RENT = { kind: "pay", identity: "rent" };

export const accepted = (reference) => async () => ({ result: "accepted", reference, receipt: "ok" });
export const rejected = async () => ({ result: "rejected", failure: 429 });
export const ambiguous = async () => ({ result: "ambiguous", failure: 504 });
export const seeing =
  (...sightings) =>
  async () => ({ sightings, complete: true });

/** A gate with one action, `RENT`. `sent` lists the keys that reached `send`. */
export function openGate({ store, advance }: TestStore, options = {}) {
  const events = [];
  const sent: string[] = [];
  const gate = createDraftGate({ store, providerDedupes: true, onEvent: (event) => events.push(event), ...options });
  const propose = (changes = {}) =>
    gate.prepare({ ...RENT, owner: "ann", match: 1, details: { amount: 5 }, ...changes });
  const prepare = async (changes = {}): Promise<string> => (await propose(changes)).draft.key;
  const submit = (key, { send = accepted("R1"), ...changes } = {}) =>
    gate.submit({
      kind: "pay",
      owner: "ann",
      key,
      match: 1,
      ...changes,
      send(draft) {
        sent.push(draft.key);
        return send(draft);
      },
    });

  /** Starts a submit and holds it inside one callback until `finish` supplies that callback's answer. */
  async function stall(key, where: "precheck" | "send") {
    let result: ReturnType<typeof submit>;
    const release = await new Promise<(answer: unknown) => void>((reached) => {
      result = submit(key, { [where]: () => new Promise((answer) => reached(answer)) });
    });
    return function finish(answer) {
      release(answer);
      return result;
    };
  }

  const sighting = async (reference, agoMs = 0) => ({
    reference,
    at: (await gate.now()) - agoMs,
    details: { amount: 5 },
  });
  const stateOf = async (key) => (await gate.find("ann", key))?.draft.state;
  return { gate, events, sent, advance, propose, prepare, submit, stall, sighting, stateOf };
}
