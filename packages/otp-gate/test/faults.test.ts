import fc from "fast-check";
import { expect, it } from "vitest";
import { createMemoryStore, createOtpGate, StoreError } from "../src/index.ts";
import { MINUTE, redis, SECRET, setUp, word } from "./bank.ts";

const DRAFT = { name: "Alder", securityAnswer: "kingfisher" };
const down = () => Promise.reject(new StoreError("unavailable", "down"));

it("sends nothing when the store fails", async () => {
  const { gateWith, store, change, bank } = setUp("memory");
  for (const broken of [{ read: down }, { write: down }]) {
    await expect(gateWith({ store: { ...store, ...broken } }).trigger(change(DRAFT))).rejects.toThrow(StoreError);
  }
  expect(bank.calls).toBe(0);
});

it("returns a success that it cannot record, and blocks a repeat", async () => {
  const { gate, gateWith, store, change, bank } = setUp("memory");
  await gate.trigger(change(DRAFT));
  const failing = { ...store, write: (...args) => (bank.applied.length > 0 ? down() : store.write(...args)) };
  const outcome = await gateWith({ store: failing }).redeem(change(DRAFT), bank.code());
  expect(outcome).toMatchObject({ reply: { reference: "REF-1" }, recorded: false });
  expect(word(await gate.trigger(change(DRAFT)))).toBe("in_flight");
});

it("sends nothing when the sink refuses a claim, and hides no outcome when it fails later", async () => {
  const { gateWith, change, bank } = setUp("memory");
  const failingOn = (event) =>
    gateWith({ onTransition: async (t) => (t.event === event ? Promise.reject(new Error("sink")) : undefined) });
  await expect(failingOn("claimed").trigger(change(DRAFT))).rejects.toThrow("sink");
  expect(bank.calls).toBe(0);
  expect(word(await failingOn("code_sent").trigger(change(DRAFT)))).toBe("code_sent");
});

it("refuses a short secret or a bad limit by name", () => {
  const store = createMemoryStore();
  expect(() => createOtpGate({ store, secret: "short" })).toThrow("32 characters");
  expect(() => createOtpGate({ store, secret: SECRET, limits: { maxWrongCodes: 0 } })).toThrow("maxWrongCodes");
});

it("puts no code, draft or user in Redis, and gives each record a version and an expiry", async () => {
  const { gate, change, bank, prefix, transitions } = setUp("redis");
  const edit = change(DRAFT, { user: "ann@example.com", baseline: async () => "old-account" });
  await gate.trigger(edit);
  await gate.redeem(edit, "WRONG1");
  await gate.redeem(edit, bank.code());
  await gate.noteWarning(edit.user, DRAFT);
  const keys = (await redis.keys(`${prefix}*`)).filter((key) => !key.includes("#receipt"));
  const values = await redis.mget(keys);
  expect(values.map((value) => JSON.parse(value).version)).toEqual([1, 1, 1]);
  for (const key of keys) expect(await redis.pttl(key)).toBeGreaterThan(0);
  expect(JSON.stringify([keys, values])).not.toContain("ann@");
  expect(JSON.stringify([keys, values, transitions])).not.toMatch(/Alder|kingfisher|WRONG1|C00000|old-account/);
});

const step = fc.record({
  draft: fc.constantFrom("a", "b", "c", "internal"),
  action: fc.constantFrom("trigger", "trigger", "newest code", "newest code", "older code", "guess"),
  fault: fc.constantFrom("none", "none", "none", "request lost", "reply lost"),
  waitMs: fc.constantFrom(0, 0, 0, MINUTE, 6 * MINUTE, 16 * MINUTE),
});

it("keeps its guarantees through any order of calls and lost messages", async () => {
  let changesMade = 0;
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 40 }),
    fc.scheduler(),
    async (steps, s) => {
      const { gate, change, bank, advance } = setUp("memory", { limits: { replayMs: 24 * 60 * MINUTE } });
      let mostWrong = 0;
      async function act({ draft, action, fault }, index) {
        const scope = draft === "internal" ? draft : "external";
        const call = change(draft, {
          scope,
          async send(code) {
            await s.schedule(Promise.resolve());
            const reply = fault === "request lost" ? undefined : await bank.send(scope, draft, code);
            mostWrong = Math.max(mostWrong, bank.wrong);
            await s.schedule(Promise.resolve());
            return fault === "none" ? reply : { kind: "unknown" };
          },
          reconcile: async () =>
            bank.applied.some((made) => made.draft === draft)
              ? { kind: "found", reference: draft }
              : { kind: "absent" },
        });
        const mail = { "newest code": bank.mail.at(-1), "older code": bank.mail.at(-2) }[action];
        await (action === "trigger" ? gate.trigger(call, scope) : gate.redeem(call, mail?.code ?? `G${10000 + index}`));
      }
      for (let index = 0; index < steps.length; index += 2) {
        await s.waitFor(Promise.all(steps.slice(index, index + 2).map((each, offset) => act(each, index + offset))));
        await advance(steps[index].waitMs);
      }

      expect(mostWrong).toBeLessThanOrEqual(4);
      for (const { draft, code } of bank.applied) expect(bank.mail).toContainEqual({ draft, code });
      expect(new Set(bank.applied.map(({ draft }) => draft)).size).toBe(bank.applied.length);
      changesMade += bank.applied.length;
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 200 });
  expect(changesMade).toBeGreaterThan(20);
});
