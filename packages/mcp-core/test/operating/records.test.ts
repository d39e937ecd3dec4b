import { createRedisStore, transact } from "@fintech-mcp/draft-gate/store";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { createSessionStore } from "../../src/session/session-store.ts";
import { atomicRecords } from "../../src/store/atomic-records.ts";
import { createRecords, keyStore } from "../../src/store/records.ts";
import { ownRedis } from "./set-up.ts";

/** What the stores of version 0.1.0 left in Redis after the writes of the last test here. */
const RELEASED = {
  "app:live:gate:{p.ann}:draft:d1": '{"version":1,"value":{"state":"open"}}',
  "app:live:grant:g1": '{"v":1,"value":{"userId":"ann","expiresAt":9000000000000}}',
  "app:live:sessions:ann": [
    '{"v":1,"id":"d54c28ac-350a-48d5-846b-53af8b7fd0b6","clientId":"host","declaration":{"ui":true}}',
  ],
  "app:live:statement-of:v1:ann": ["s1"],
  "app:live:statement:s1": '{"v":2,"value":{"data":"é"}}',
};
const SESSIONS = "app:live:sessions:ann";
const SESSION_ID = JSON.parse(RELEASED[SESSIONS][0]).id;
const DRAFT = { name: "draft", version: 1 };
const GRANT = { userId: "ann", expiresAt: 9e12 };
const ann = { userId: "ann", clientId: "host" };
const cap = { owner: "ann", max: 2 };

async function open(data = {}) {
  const redis = new Redis((await ownRedis([])).url);
  onTestFinished(() => redis.disconnect());
  for (const [key, value] of Object.entries(data)) {
    await (Array.isArray(value) ? redis.rpush(key, ...value) : redis.set(key, value));
  }
  const storage = { redis, keyPrefix: "app:live:" };
  return {
    redis,
    storage,
    statements: createRecords(storage)("statement", 2),
    grants: atomicRecords(storage, "grant", 1),
    sessions: createSessionStore(keyStore(storage)),
    gate: createRedisStore({ redis, prefix: "app:live:gate:" }),
  };
}

it("reads, changes and caps what the first release stored", async () => {
  const { statements, grants, sessions, gate } = await open(RELEASED);
  expect(await transact(gate, "ann", (tx) => tx.get(DRAFT, "d1"))).toEqual({ state: "open" });

  expect(await statements.get("s1")).toEqual({ data: "é" });
  for (const id of ["s2", "s3"]) await statements.set(id, {}, 60_000, cap);
  expect(await statements.get("s1")).toBeUndefined();

  expect(await grants.update("g1", (result) => ({ result, write: null }))).toEqual(GRANT);
  expect(await grants.get("g1")).toBeUndefined();

  expect(await sessions.find(ann, SESSION_ID)).toEqual({ ui: true });
  await sessions.end(ann, SESSION_ID);
  expect(await sessions.find(ann, SESSION_ID)).toEqual({ ui: false });
});

it("upgrades what the first release stored, and passes over a session of a later one", async () => {
  const later = '{"v":2,"id":"later","clientId":"host","declaration":{"ui":"new"}}';
  const { storage, sessions } = await open({ ...RELEASED, [SESSIONS]: [later, ...RELEASED[SESSIONS]] });
  const upgrade = (old) => ({ ...old, added: true });
  expect(await createRecords(storage)("statement", 3, { 2: upgrade }).get("s1")).toEqual({ data: "é", added: true });
  expect(await atomicRecords(storage, "grant", 2, { 1: upgrade }).get("g1")).toEqual({ ...GRANT, added: true });
  expect(await sessions.find(ann, "later")).toEqual({ ui: true });
});

it("writes the same keys and bytes as the first release, so that both can run during an upgrade", async () => {
  const { redis, statements, grants, sessions, gate } = await open();
  await statements.set("s1", { data: "é" }, 60_000, cap);
  await grants.update("g1", () => ({ result: 0, write: GRANT }));
  const id = await sessions.open(ann, { ui: true });
  await transact(gate, "ann", (tx) => tx.put(DRAFT, "d1", { state: "open" }));
  const stored = {};
  for (const key of (await redis.keys("*")).filter((name) => !name.includes("#receipt"))) {
    stored[key] = (await redis.type(key)) === "list" ? await redis.lrange(key, 0, -1) : await redis.get(key);
  }
  expect(stored).toEqual({ ...RELEASED, [SESSIONS]: [RELEASED[SESSIONS][0].replace(SESSION_ID, id)] });
});
