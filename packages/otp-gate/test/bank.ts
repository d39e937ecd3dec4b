import { randomUUID } from "node:crypto";
import { Redis } from "ioredis";
import { afterAll, inject } from "vitest";
import { createMemoryStore, createOtpGate, createRedisStore } from "../src/index.ts";

export const SECRET = "a-secret-of-at-least-32-characters";
export const MINUTE = 60_000;

export const redis = new Redis(inject("redisUrl"));
afterAll(() => redis.quit());

const STORES = {
  memory() {
    let now = 1_800_000_000_000;
    return { store: createMemoryStore({ now: () => now }), advance: async (ms) => (now += ms) };
  },
  redis(client = redis) {
    const prefix = `otp-test:${randomUUID()}:`;
    const clockOffsetKey = `${prefix}clock`;
    const store = createRedisStore({ redis: client, prefix, clockOffsetKey });
    return { store, prefix, advance: (ms) => client.incrby(clockOffsetKey, ms) };
  },
};

/** A provider that keeps one code for each scope and does not tie it to a draft. */
function createBank() {
  const live = new Map();
  const bank = {
    calls: 0,
    wrong: 0,
    mail: [],
    applied: [],
    async send(scope, draft, code) {
      bank.calls++;
      if (code === undefined) {
        live.set(scope, `C${String(bank.mail.length).padStart(5, "0")}`);
        bank.mail.push({ code: live.get(scope), draft });
        return { kind: "code_sent" };
      }
      if (code !== live.get(scope)) {
        bank.wrong++;
        return { kind: live.has(scope) ? "wrong_code" : "no_live_code" };
      }
      live.delete(scope);
      bank.wrong = 0;
      return { kind: "done", reference: `REF-${bank.applied.push({ draft, code })}` };
    },
    code: () => bank.mail.at(-1).code,
  };
  return bank;
}

/** `kind` names one of `STORES`, or is a function that gives a Redis client. */
export function setUp(kind, options = {}) {
  const backing = STORES[kind]?.() ?? STORES.redis(kind());
  const bank = createBank();
  const transitions = [];
  const gateWith = (more) =>
    createOtpGate({ store: backing.store, secret: SECRET, onTransition: (t) => void transitions.push(t), ...more });
  const change = (draft, { scope = "external", ...more } = {}) => ({
    user: "ann",
    draft,
    send: (code) => bank.send(scope, draft, code),
    ...more,
  });
  return { ...backing, bank, transitions, gate: gateWith(options), gateWith, change };
}

/** A `send` that stays out until it is told how to answer. */
export function stall() {
  const stalled = {};
  stalled.arrived = new Promise((resolve) => (stalled.arrive = resolve));
  stalled.send = () =>
    new Promise((resolve) => {
      stalled.answer = resolve;
      stalled.arrive();
    });
  return stalled;
}

export const answers = (kind) => ({ send: async () => ({ kind }) });

/** An outcome in one word. */
export const word = (outcome) => outcome.reason ?? outcome.reply?.kind ?? outcome.kind;
