import { createDraftGate, type DraftGate } from "../../src/index.ts";
import type { Store } from "../../src/store/index.ts";
import { type Call, DAY_MS, MINUTE_MS, type Order, type Trace, World } from "./world.ts";

const CALLS = 16;
const USERS = ["ann", "bob"];

export interface Weakening {
  store?(store: Store): Store;
  claimsDedupe?: boolean;
  skipsScreening?: boolean;
}

/** Two users prepare, submit, cancel and repeat the same few orders at once, while everything around them fails. */
export async function runSchedule(seed: number, weakening: Weakening = {}): Promise<Trace & { leftUnknown: number }> {
  const world = new World(seed, weakening.store);
  const { trace } = world;
  const usesCard = world.chance(25);
  const usesMarks = world.chance(40);
  const drafts: { key: string; order: Order }[] = [];
  const recentDraft = () => world.pick(drafts.slice(-3));

  const usesTwins = !usesCard && world.chance(35);
  const identityOf = ({ invoice, spelling = "" }: Order) => invoice + spelling;

  const screenFor = (order: Order) => (screen) => {
    if (!usesTwins || weakening.skipsScreening) return {};
    const others = screen.members([order.invoice]).map(({ key }) => screen.find(key));
    const twin = others.find((other) => /sending|unknown|submitted/.test(other?.state));
    return { twin, onPass: (passed) => passed.join([order.invoice], null) };
  };

  trace.limit = seed % 3 === 0 ? 1 + (seed % 2) : undefined;
  const withinLimit = ({ total, tx }) => {
    if (!trace.limit) return {};
    const shares = [{ tally: "day", amount: "1", until: tx.now + DAY_MS }];
    return total("day") < trace.limit ? { shares } : { refusal: "limit" };
  };

  async function register(gate: DraftGate<Order>, call: Call, order: Order, slot?) {
    const { repeatOf, mark } = order;
    const identity = identityOf(order);
    const proposal = { kind: "pay", owner: call.user, identity, match: order, details: order, repeatOf, slot };
    const prepared = await gate.prepare({ ...proposal, mark, screen: screenFor(order), discreet: world.chance(15) });
    if (!("draft" in prepared)) return;
    trace.owners.set(prepared.draft.key, call.user);
    if (prepared.outcome === "prepared" || world.chance(30)) drafts.push({ key: prepared.draft.key, order });
  }

  async function prepare(gate: DraftGate<Order>, call: Call) {
    if (usesCard) {
      call.user = "ann";
      const reservation = await gate.reserveSlot({ owner: call.user, id: "card", request: 1 });
      const order = { invoice: `quote ${trace.calls.indexOf(call)}`, card: "card" };
      const offerEndsAt = world.now + world.pick([0, 2 * MINUTE_MS]);
      return reservation && register(gate, call, order, { reservation, offerEndsAt });
    }
    const invoice = world.chance(85) ? "rent" : "tax";
    const spelling = usesTwins ? world.pick(["", " retyped", " again"]) : undefined;
    const earlier =
      !usesTwins && world.chance(35)
        ? world.pick(trace.payments.filter(({ order }) => order.invoice === invoice))
        : undefined;
    if (world.chance(40))
      await gate.history(
        { kind: "pay", identity: identityOf({ invoice, spelling }) },
        (await world.lookBack(call, { invoice, spelling })).sightings,
      );
    const mark = usesMarks ? `offer ${trace.calls.indexOf(call)}` : undefined;
    return register(gate, call, { invoice, spelling, repeatOf: earlier?.reference, mark });
  }

  function actOn(call: Call, draft = recentDraft()) {
    call.key = draft.key;
    if (world.chance(90)) call.user = trace.owners.get(draft.key);
    return draft;
  }

  function submit(gate: DraftGate<Order>, call: Call, draft?) {
    const { key, order } = actOn(call, draft);
    return gate.submit({
      kind: "pay",
      owner: call.user,
      key,
      match: world.fault(4) ? { ...order, invoice: "other" } : order,
      async precheck() {
        await world.pause(call);
        if (world.fault(3)) throw new Error("The check broke");
        return world.fault(8)
          ? { verdict: world.pick(["refused", "stale"] as const), reason: "no" }
          : { verdict: "ok" };
      },
      lookBack: () => world.lookBack(call, order),
      screen: (screen) => ({ ...screenFor(order)(screen), ...withinLimit(screen) }),
      send: ({ details }) => world.send(call, key, details),
    });
  }

  async function cancel(gate: DraftGate<Order>, call: Call, draft?) {
    const { key } = actOn(call, draft);
    const result = await gate.cancel(call.user, key);
    if (result.outcome === "cancelled") trace.steps.push({ type: "cancelled", key });
    return result;
  }

  /** Each row is a call of its own, as in a batch: all are sent, or all cancelled, side by side. */
  function startBatch(action: typeof submit | typeof cancel) {
    for (const draft of drafts.slice(-3)) start((gate, call) => action(gate, call, draft));
  }

  async function failAPayment(gate: DraftGate<Order>) {
    const payment = world.pick(trace.payments);
    if (!payment) return;
    payment.failed = true;
    await gate.recordOutcome(payment.reference, { succeeded: false, reason: "returned" });
  }

  /** An honest operator, who waits until no server is working on the key. */
  async function operate(gate: DraftGate<Order>, call: Call) {
    for (const { key } of (await gate.listUnknown(10)).drafts) {
      if (trace.calls.some((other) => other.alive && other.key === key)) continue;
      call.key = key;
      resolving.add(key);
      const payment = trace.payments.find((each) => each.key === key);
      await gate.resolve(key, payment ? { landedAs: payment.reference } : { neverArrived: true });
    }
  }
  const resolving = new Set<string>();

  function start(action: (gate: DraftGate<Order>, call: Call) => Promise<unknown>) {
    const call: Call = { user: world.pick(USERS), alive: true, sends: [] };
    trace.calls.push(call);
    const providerDedupes = trace.dedupes || weakening.claimsDedupe;
    const gate = createDraftGate<Order>({ store: world.storeFor(call), providerDedupes, recordRetryDelaysMs: [] });
    action(gate, call).then(
      (result) => Object.assign(call, { result, alive: false }),
      (error) => Object.assign(call, { error, alive: false }),
    );
    return call;
  }

  async function drain() {
    do await world.tick();
    while (!world.idle);
  }

  const actions = [prepare, prepare, prepare, prepare, ...Array(9).fill(submit), cancel, failAPayment, operate];
  while (trace.calls.length < CALLS) {
    if (world.chance(world.idle ? 100 : 12)) {
      // Nobody retries a key while the operator is deciding about it.
      drafts.splice(0, drafts.length, ...drafts.filter(({ key }) => !resolving.has(key)));
      if (drafts.length > 1 && world.chance(8)) startBatch(world.chance(65) ? submit : cancel);
      else start(drafts.length === 0 ? prepare : world.pick(actions));
    }
    await world.tick();
  }
  await drain();

  world.faulty = false;
  world.now += 11 * MINUTE_MS;
  start(operate);
  await drain();
  const count = start(async (gate) => (await gate.listUnknown(10)).total);
  await drain();
  return { ...trace, leftUnknown: count.result };
}
