import { describe, expect, it } from "vitest";
import { StoreError } from "../src/store/index.ts";
import { accepted, ambiguous, DAY, MINUTE, openGate, RENT, rejected, seeing } from "./gate-fixture.ts";
import { everyStore } from "./stores.ts";

const FAILED = { succeeded: false, reason: "No funds" } as const;

describe.each(everyStore())("the gate on the %s store", (_name, openStore) => {
  const open = (options?) => openGate(openStore(), options);

  describe("submitting", () => {
    it("sends once, replays for ever, and reports each step", async () => {
      const { prepare, submit, sent, events, advance } = open();
      const key = await prepare();
      expect(await submit(key)).toMatchObject({ outcome: "submitted", reference: "R1", receipt: "ok" });
      await advance(1000 * DAY);
      expect(await submit(key)).toMatchObject({ outcome: "replayed", draft: { submission: { reference: "R1" } } });
      expect(await submit(key, { match: 2 })).toMatchObject({ outcome: "mismatch", used: { key } });
      expect(sent).toEqual([key]);
      expect(events.map((event) => event.draft?.state ?? event.outcome)).toEqual([
        "pending",
        "claimed",
        "sending",
        "submitted",
        "mismatch",
      ]);
    });

    it("knows no key of another owner or kind, or after a day", async () => {
      const { gate, prepare, submit, sent, advance } = open();
      const key = await prepare();
      expect(await submit(key, { match: 2 })).toEqual({ outcome: "mismatch" });
      for (const changes of [{ owner: "bob" }, { kind: "refund" }, { key: "made-up" }]) {
        expect(await submit(key, changes)).toEqual({ outcome: "unknown_key" });
      }
      expect(await gate.cancel("bob", key)).toEqual({ outcome: "unknown_key" });
      expect(await gate.find("bob", key)).toBeUndefined();
      await advance(DAY);
      expect(await submit(key)).toEqual({ outcome: "unknown_key" });
      expect(sent).toEqual([]);
    });

    it("lets one of 50 racing submits through, over two keys and two owners", async () => {
      const { prepare, submit, sent } = open();
      const keys = { ann: await prepare(), bob: await prepare({ owner: "bob" }) };
      const owners = Array.from({ length: 50 }, (_, at) => (at % 2 ? "ann" : "bob"));
      await Promise.all(owners.map((owner) => submit(keys[owner], { owner })));
      expect(sent).toHaveLength(1);
    });

    it("keeps a refused or rejected draft, and closes a stale one", async () => {
      const { prepare, submit, sent, stateOf } = open();
      const key = await prepare();
      const precheck = (verdict) => ({ precheck: async () => ({ verdict, reason: "why" }) });
      expect(await submit(key, precheck("refused"))).toEqual({ outcome: "refused", reason: "why", draftClosed: false });
      await expect(submit(key, { precheck: () => Promise.reject(new Error("broke")) })).rejects.toThrow("broke");
      expect(await submit(key, { send: rejected })).toEqual({ outcome: "rejected", failure: 429 });
      expect(await stateOf(key)).toBe("pending");
      expect(await submit(key, precheck("stale"))).toMatchObject({ outcome: "refused", draftClosed: true });
      expect(await submit(key)).toEqual({ outcome: "closed", reason: "stale" });
      expect(sent).toHaveLength(1);
    });

    it("cancels only while nothing is outstanding", async () => {
      const { gate, prepare, submit } = open();
      const [first, second] = [await prepare(), await prepare()];
      expect((await gate.cancel("ann", first)).outcome).toBe("cancelled");
      expect(await submit(first)).toEqual({ outcome: "closed", reason: "cancelled" });
      await submit(second, { send: ambiguous });
      expect((await gate.cancel("ann", second)).outcome).toBe("too_late");
    });

    it("never sends a draft that was cancelled during its last checks, and frees its action", async () => {
      const { gate, prepare, stall, submit, sent } = open();
      const [first, second] = [await prepare(), await prepare()];
      const finish = await stall(first, "precheck");
      expect((await gate.cancel("ann", first)).outcome).toBe("cancelled");
      expect(await finish({ verdict: "ok" })).toEqual({ outcome: "closed", reason: "cancelled" });
      expect((await submit(second)).outcome).toBe("submitted");
      expect(sent).toEqual([second]);
    });

    it("closes a draft that was cancelled on the wire, once the provider has refused it", async () => {
      const { gate, prepare, stall, submit, sent } = open();
      const key = await prepare();
      const finish = await stall(key, "send");
      expect((await gate.cancel("ann", key)).outcome).toBe("too_late");
      expect(await finish(await rejected())).toMatchObject({ outcome: "rejected", draftClosed: true });
      expect(await submit(key)).toEqual({ outcome: "closed", reason: "cancelled" });
      expect(sent).toEqual([key]);
    });

    it("stops a worker whose claim lapsed, and leaves its successor's alone", async () => {
      const { prepare, stall, sent, advance, stateOf } = open();
      const [first, second] = [await prepare(), await prepare()];
      const finishFirst = await stall(first, "precheck");
      await advance(MINUTE);
      await stall(second, "send");
      expect(await finishFirst({ verdict: "ok" })).toMatchObject({ outcome: "in_flight", underThisKey: false });
      expect([sent, await stateOf(second)]).toEqual([[second], "sending"]);
    });
  });

  describe("an unknown outcome", () => {
    it("blocks every other key for ever, and allows its own again after ten minutes", async () => {
      const { prepare, propose, submit, sent, advance } = open();
      const key = await prepare();
      expect((await submit(key, { send: () => Promise.reject(new Error("lost")) })).outcome).toBe("unknown");
      expect(await submit(key)).toMatchObject({ outcome: "in_flight", underThisKey: true });
      await advance(1000 * DAY);
      const again = await propose();
      expect(again.outstanding.key).toBe(key);
      expect(await submit(again.draft.key)).toMatchObject({ outcome: "in_flight", underThisKey: false });
      expect((await submit(key)).outcome).toBe("submitted");
      expect(sent).toEqual([key, key]);
    });

    it("outlasts a rejected retry", async () => {
      const { prepare, submit, advance, stateOf } = open();
      const key = await prepare();
      await submit(key, { send: ambiguous });
      await advance(10 * MINUTE);
      expect(await submit(key, { send: rejected })).toMatchObject({ outcome: "unknown", failure: 429 });
      expect(await stateOf(key)).toBe("unknown");
    });

    it("takes a late success from a lapsed attempt, but not a late rejection", async () => {
      for (const [answer, state] of [
        [await accepted("R1")(), "submitted"],
        [await rejected(), "unknown"],
      ]) {
        const { prepare, stall, advance, stateOf } = open();
        const key = await prepare();
        const finish = await stall(key, "send");
        await advance(10 * MINUTE);
        expect([(await finish(answer)).outcome, await stateOf(key)]).toEqual([state, state]);
      }
    });

    it("is not resent without a dedupe, a complete look-back and a passed check", async () => {
      const cases = [
        [{ providerDedupes: false }, {}],
        [{}, { lookBack: async () => ({ sightings: [], complete: false }) }],
        [{}, { lookBack: () => Promise.reject(new Error("down")) }],
        [{}, { precheck: async () => ({ verdict: "stale", reason: "payee" }) }],
      ];
      for (const [options, request] of cases) {
        const { prepare, submit, sent, advance, stateOf } = open(options);
        const key = await prepare();
        await submit(key, { send: ambiguous });
        await advance(10 * MINUTE);
        expect([(await submit(key, request)).outcome, await stateOf(key), sent.length]).toEqual([
          "unknown",
          "unknown",
          1,
        ]);
      }
    });

    it("is explained by one new sighting, and by neither two nor an older one", async () => {
      const { gate, prepare, submit, sent, sighting, advance } = open();
      const key = await prepare();
      await submit(key, { send: ambiguous });
      await advance(10 * MINUTE);
      for (const sightings of [[await sighting("A"), await sighting("B")], [await sighting("A", DAY)]]) {
        expect((await submit(key, { lookBack: seeing(...sightings) })).outcome).toBe("unknown");
      }
      expect((await gate.history(RENT, [await sighting("A")])).latest).toMatchObject({
        key,
        submission: { reference: "A" },
      });
      expect(sent).toHaveLength(1);
    });

    it("can still be settled after a later prepare saw its payment as a twin", async () => {
      const { gate, prepare, submit, sighting } = open();
      const key = await prepare();
      await submit(key, { send: ambiguous });
      const twin = await sighting("A");
      await gate.prepare({ ...RENT, owner: "colleague", match: RENT, details: RENT, screen: () => ({ twin }) });
      expect(await gate.resolve(key, { landedAs: "A" })).toMatchObject({ outcome: "resolved", draft: { key } });
    });

    it("is listed for an operator, who can end it either way", async () => {
      const { gate, prepare, submit } = open();
      const [landed, lost, early] = [await prepare({ identity: "a" }), await prepare(), await prepare()];
      expect((await gate.resolve(lost, { neverArrived: true })).outcome).toBe("not_unknown");
      for (const key of [landed, lost]) await submit(key, { send: ambiguous });
      expect((await gate.listUnknown(10)).total).toBe(2);
      expect((await gate.resolve(landed, { landedAs: "R9" })).outcome).toBe("resolved");
      expect((await gate.resolve(lost, { landedAs: "R9" })).outcome).toBe("reference_taken");
      await gate.resolve(lost, { neverArrived: true });
      expect(await gate.listUnknown(10)).toEqual({ drafts: [], total: 0 });
      expect(await submit(early)).toEqual({ outcome: "closed", reason: "stale" });
      expect((await submit(await prepare())).outcome).toBe("submitted");
    });
  });

  describe("an identical action", () => {
    it("is free again after a proven failure, for new drafts only", async () => {
      const { gate, prepare, propose, submit } = open();
      const [key, before] = [await prepare(), await prepare()];
      await submit(key);
      expect(await submit(before)).toMatchObject({ outcome: "duplicate", earlier: { key } });
      const during = await propose();
      expect(during.outcome).toBe("duplicate");
      await gate.recordOutcome("R1", FAILED);
      for (const old of [before, during.draft.key]) expect((await submit(old)).outcome).toBe("closed");
      const after = await propose();
      expect(after).toMatchObject({ outcome: "prepared", lastFailed: { outcome: FAILED } });
      expect((await submit(after.draft.key, { send: accepted("R2") })).reference).toBe("R2");
      expect(await submit(key)).toMatchObject({ outcome: "replayed", draft: { state: "failed" } });
    });

    it("can be repeated once, and once more if the repeat fails", async () => {
      const { gate, prepare, propose, submit } = open();
      await submit(await prepare());
      await submit(await prepare({ repeatOf: "R1" }), { send: accepted("R2") });
      expect((await propose({ repeatOf: "R1" })).outcome).toBe("duplicate");
      await gate.recordOutcome("R2", FAILED);
      expect([(await propose()).outcome, (await propose({ repeatOf: "R1" })).outcome]).toEqual([
        "duplicate",
        "prepared",
      ]);
    });

    it("does not make a lapsed repeat look done", async () => {
      const { gate, prepare, submit, advance } = open();
      await submit(await prepare());
      const key = await prepare({ repeatOf: "R1" });
      await advance(30 * DAY);
      expect((await gate.find("ann", key)).standing).toEqual({ state: "expired" });
    });

    it("that was made elsewhere blocks a submit, even one whose check failed", async () => {
      const { prepare, submit, sent, sighting } = open();
      const lookBack = seeing(await sighting("OLD", 60 * DAY), await sighting("NEW", 30 * DAY));
      const precheck = async () => ({ verdict: "refused", reason: "No funds" });
      const earlier = { owner: null, submission: { reference: "NEW" } };
      expect(await submit(await prepare(), { lookBack, precheck })).toMatchObject({ outcome: "duplicate", earlier });
      expect((await submit(await prepare({ repeatOf: "NEW" }), { lookBack })).outcome).toBe("submitted");
      expect(sent).toHaveLength(1);
    });
  });

  describe("a slot", () => {
    const address = { owner: "ann", id: "card", request: "GBP/USD" };
    async function offer({ gate, prepare }, identity) {
      const reservation = await gate.reserveSlot(address);
      return prepare({ identity, slot: { reservation, offerEndsAt: (await gate.now()) + 5 * MINUTE } });
    }

    it("holds one offer at a time, for one owner and request", async () => {
      const fixture = open();
      const { gate, submit, advance } = fixture;
      const first = await offer(fixture, "q1");
      expect(await gate.reserveSlot(address)).toBeUndefined();
      const asked = [address, { ...address, owner: "bob" }, { ...address, request: "GBP/EUR" }];
      expect((await Promise.all(asked.map(gate.slotStatus))).map(({ state }) => state)).toEqual([
        "offered",
        "empty",
        "other_request",
      ]);
      await advance(5 * MINUTE);
      const second = await offer(fixture, "q2");
      expect(await submit(first)).toEqual({ outcome: "closed", reason: "superseded" });
      await submit(second);
      await advance(1000 * DAY);
      expect([(await gate.slotStatus(address)).state, await gate.reserveSlot(address)]).toEqual([
        "submitted",
        undefined,
      ]);
    });

    it("refuses the old offer while a new one is on its way, and a reservation that was overtaken", async () => {
      const fixture = open();
      const { gate, submit, propose, advance } = fixture;
      const key = await offer(fixture, "q1");
      await advance(5 * MINUTE);
      const reservation = await gate.reserveSlot(address);
      expect([await gate.reserveSlot(address), (await submit(key)).outcome]).toEqual([undefined, "closed"]);
      await advance(MINUTE);
      await submit(key, { send: ambiguous });
      expect(await propose({ identity: "q2", slot: { reservation, offerEndsAt: 0 } })).toEqual({
        outcome: "slot_lost",
      });
      await advance(1000 * DAY);
      expect((await gate.slotStatus(address)).state).toBe("in_flight");
    });
  });

  it("caps an owner's open drafts, lists them, and finds them by tag", async () => {
    const { gate, prepare, propose, submit, advance } = open({ maxOpenDrafts: 2 });
    const unresolved = await prepare({ identity: "a", tags: ["t"] });
    await submit(unresolved, { send: ambiguous });
    const pending = await prepare({ tags: ["t", "u"] });
    expect(await propose()).toEqual({ outcome: "too_many_drafts", which: "open", limit: 2 });
    expect((await gate.listOpen("ann", 5)).drafts.map(({ draft }) => draft.key)).toEqual([unresolved, pending]);
    await advance(DAY);
    expect((await gate.tagged(["t", "u"])).map(({ key }) => key)).toEqual([unresolved]);
    expect((await propose()).outcome).toBe("prepared");
  });

  it("caps an owner's closed drafts until they lapse", async () => {
    const { gate, prepare, propose, advance } = open({ maxOpenDrafts: 1 });
    for (let count = 0; count < 10; count++) await gate.cancel("ann", await prepare());
    expect(await propose()).toEqual({ outcome: "too_many_drafts", which: "closed", limit: 10 });
    expect((await propose({ owner: "bob" })).outcome).toBe("prepared");
    await advance(DAY);
    expect((await propose()).outcome).toBe("prepared");
  });

  describe("when the store fails", () => {
    function openFlaky(failsOn: (write) => boolean) {
      const { store, advance } = openStore();
      const write = (partition, change) =>
        failsOn(change) ? Promise.reject(new StoreError("unavailable", "down")) : store.write(partition, change);
      return openGate({ store: { ...store, write }, advance }, { recordRetryDelaysMs: [1, 1] });
    }

    it("sends nothing without a record, and frees the key", async () => {
      const { prepare, submit, sent, stateOf } = openFlaky(({ replicated }) => replicated);
      const key = await prepare();
      await expect(submit(key)).rejects.toBeInstanceOf(StoreError);
      await expect.poll(() => stateOf(key), { timeout: 30_000 }).toBe("pending");
      expect(sent).toEqual([]);
    });

    it("returns the reference all the same, and stores it later", async () => {
      let failures = 2;
      const { prepare, submit, events, stateOf } = openFlaky(
        (write) => JSON.stringify(write).includes("R1") && failures-- > 0,
      );
      const key = await prepare();
      expect((await submit(key)).reference).toBe("R1");
      expect(events.at(-1)).toMatchObject({ type: "unrecorded", reference: "R1" });
      await expect.poll(() => stateOf(key), { timeout: 30_000 }).toBe("submitted");
    });
  });

  it("reads and writes the same few records however many are stored, and ignores a broken listener", async () => {
    const { store, advance } = openStore();
    let touched = 0;
    const read = (partition, keys) => {
      touched += keys.length;
      return store.read(partition, keys);
    };
    const onEvent = () => expect.fail("The listener broke");
    const { prepare, submit } = openGate({ store: { ...store, read }, advance }, { onEvent });
    const costs = new Set();
    for (let identity = 0; identity < 20; identity++) {
      touched = 0;
      expect((await submit(await prepare({ identity, tags: ["t"] }), { send: accepted(`R${identity}`) })).outcome).toBe(
        "submitted",
      );
      costs.add(touched);
    }
    expect(costs.size).toBe(1);
  });
});
