import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createMemoryStore, type Store, StoreError } from "../../src/store/index.ts";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
const CLOCK_JUMPS_MS = [5000, 61_000, 11 * MINUTE_MS, 11 * MINUTE_MS, 25 * 60 * MINUTE_MS];

const STORE_FAULT = new StoreError("unavailable", "scripted");

export interface Order {
  invoice: string;
  /** Two spellings of one invoice have two identities. */
  spelling?: string;
  repeatOf?: string;
  card?: string;
  mark?: string;
}

/** One call by one user, which runs until it returns or its process dies. */
export interface Call {
  user: string;
  key?: string;
  alive: boolean;
  sends: { accepted?: string; landedBefore: boolean }[];
  result?;
  error?: unknown;
}

/** All that happened, as the provider and the store saw it. The invariants read nothing else. */
export interface Trace {
  dedupes: boolean;
  /** How many payments may be sent in any 24 hours. */
  limit?: number;
  owners: Map<string, string>;
  calls: Call[];
  payments: { reference: string; key: string; order: Order; at: number; failed: boolean }[];
  steps: Step[];
}

export type Step =
  { type: "post"; key: string; order: Order; call: Call } | { type: "landed" | "cancelled"; key: string } | DraftWrite;

/** One write of one draft, with that draft's previous write. */
export interface DraftWrite {
  type: "write";
  call: Call;
  decidedAt: number;
  at: number;
  replicated: boolean;
  draft;
  before?: DraftWrite;
}

/** A store, a provider and a clock, whose every step waits for a seeded scheduler that may also spoil it. */
export class World {
  now = Date.UTC(2030, 0, 1);
  faulty = true;
  readonly trace: Trace;
  readonly #generator;
  readonly #store: Store;
  readonly #lastWrites = new Map<string, DraftWrite>();
  readonly #waiting: { call: Call; resume(): void }[] = [];

  constructor(seed: number, weaken: (store: Store) => Store = (store) => store) {
    this.#generator = xoroshiro128plus(Math.imul(seed + 1, 0x9e3779b1));
    this.#generator.jump();
    this.#store = weaken(createMemoryStore({ now: () => this.now }));
    this.trace = { dedupes: this.chance(70), owners: new Map(), calls: [], payments: [], steps: [] };
  }

  chance = (percent: number) => uniformInt(this.#generator, 0, 99) < percent;
  pick = <T>(items: T[]): T => items[uniformInt(this.#generator, 0, Math.max(items.length - 1, 0))];
  fault = (percent: number) => this.faulty && this.chance(percent);

  get idle() {
    return this.#waiting.length === 0;
  }

  pause(call: Call): Promise<void> {
    return new Promise((resume) => this.#waiting.push({ call, resume }));
  }

  /** Lets one waiting step run, kills its process instead, or moves the clock. */
  tick() {
    if (this.fault(this.idle ? 40 : 3)) this.now += this.pick(CLOCK_JUMPS_MS);
    const next = this.pick(this.#waiting);
    if (next) {
      this.#waiting.splice(this.#waiting.indexOf(next), 1);
      if (this.fault(2)) next.call.alive = false;
      if (next.call.alive) next.resume();
    }
    return new Promise((turn) => setImmediate(turn));
  }

  storeFor(call: Call): Store {
    let decidedAt = 0;
    const maybeFail = () => {
      if (this.fault(2)) throw STORE_FAULT;
    };
    return {
      members: (...args) => this.#store.members(...args),
      read: async (...args) => {
        await this.pause(call);
        maybeFail();
        decidedAt = this.now;
        return this.#store.read(...args);
      },
      write: async (partition, write) => {
        await this.pause(call);
        maybeFail();
        const written = await this.#store.write(partition, write);
        for (const { key, value } of written ? write.records : []) {
          if (!value || !key.startsWith("draft:")) continue;
          const draft = JSON.parse(value).value;
          const before = this.#lastWrites.get(key);
          const step = {
            type: "write",
            call,
            decidedAt,
            at: this.now,
            replicated: write.replicated,
            draft,
            before,
          } as const;
          this.#lastWrites.set(key, step);
          this.trace.steps.push(step);
        }
        maybeFail();
        return written;
      },
    };
  }

  async send(call: Call, key: string, order: Order) {
    const { payments, steps, dedupes } = this.trace;
    const send: Call["sends"][number] = { landedBefore: payments.some((each) => each.key === key) };
    call.sends.push(send);
    await this.pause(call);
    steps.push({ type: "post", key, order, call });
    if (this.fault(20)) return { result: "rejected", failure: 429 } as const;
    if (this.fault(15)) return { result: "ambiguous", failure: 503 } as const;

    let payment = dedupes ? payments.find((each) => each.key === key) : undefined;
    if (!payment) {
      payment = { reference: `R${payments.length}`, key, order, at: this.now, failed: false };
      payments.push(payment);
      steps.push({ type: "landed", key });
    }
    await this.pause(call);
    if (this.fault(30)) return { result: "ambiguous", failure: 504 } as const;
    if (this.fault(10)) throw new Error("The reply was lost");
    send.accepted = payment.reference;
    return { result: "accepted", reference: payment.reference, receipt: null } as const;
  }

  /** The provider's history, in which a payment may not show yet. */
  async lookBack(call: Call, { invoice, spelling }: Order) {
    await this.pause(call);
    const sightings = this.trace.payments
      .filter(({ order }) => order.invoice === invoice && order.spelling === spelling && !this.fault(70))
      .map(({ reference, at, order, failed }) => ({
        reference,
        at,
        details: order,
        mark: order.mark,
        failure: failed ? "returned" : undefined,
      }));
    return { sightings, complete: !this.fault(10) };
  }
}
