import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { createMemoryStore, createRedisStore, openRecords } from "../src/store/index.ts";
import { everyStore } from "./stores.ts";

const NOTE = { name: "note", version: 1 };
const MINUTE = 60_000;
const aMinute = () => MINUTE;
const add = (count = 0) => ({ result: count + 1, write: count + 1 });
const take = (result) => ({ result, write: null });

describe.each(everyStore())("records in the %s store", (_name, open) => {
  it("give each racing update its own turn, whatever the id holds", async () => {
    const notes = openRecords(open().store, NOTE);
    const turns = await Promise.all(Array.from({ length: 9 }, () => notes.update("}{a", add, aMinute)));
    expect(turns.sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    expect([await notes.update("}{a", take, aMinute), await notes.get("}{a")]).toEqual([9, undefined]);
  });

  it("are capped for each owner, even when they race", async () => {
    const notes = openRecords(open().store, NOTE);
    const ids = Array.from({ length: 30 }, (_, index) => `ann-${index}`);
    await notes.set("bob", true, MINUTE, { owner: "bob", max: 3 });
    await Promise.all(ids.map((id) => notes.set(id, true, MINUTE, { owner: "ann", max: 3 })));
    await notes.set("newest", true, MINUTE, { owner: "ann", max: 3 });
    expect((await Promise.all(ids.map(notes.get))).filter(Boolean)).toHaveLength(2);
    expect([await notes.get("newest"), await notes.get("bob")]).toEqual([true, true]);
  });

  it("are upgraded by a newer replica, and then refused and left alone by an older one", async () => {
    const { store } = open();
    const older = openRecords(store, NOTE);
    const newer = openRecords(store, { ...NOTE, version: 2, upgrades: { 1: (count) => ({ count }) } });
    await older.set("a", 7, MINUTE);
    expect([await newer.get("a"), await older.get("a")]).toEqual([{ count: 7 }, 7]);
    await newer.update("a", ({ count }) => ({ result: 0, write: { count: count + 1 } }), aMinute);
    await expect(older.get("a")).rejects.toMatchObject({ code: "unknown_version" });
    await expect(older.update("a", add, aMinute)).rejects.toMatchObject({ code: "unknown_version" });
    expect(await newer.get("a")).toEqual({ count: 8 });
  });

  it("expire", async () => {
    const { store, advance } = open();
    const notes = openRecords(store, NOTE);
    await notes.set("set", 1, 19.5);
    await notes.update("updated", add, () => -5);
    await advance(20);
    await expect.poll(() => Promise.all(["set", "updated"].map(notes.get))).toEqual([undefined, undefined]);
  });
});

it("forgets the least recently used records past a memory store's size", async () => {
  const notes = openRecords(createMemoryStore({ maxSize: 10_000 }), NOTE);
  for (const id of ["a", "b", "c"]) await notes.set(id, id.repeat(4000), MINUTE);
  expect((await Promise.all(["a", "b", "c"].map(notes.get))).map(Boolean)).toEqual([false, true, true]);
});

it("reads with one GET, and still deletes when Redis is full", async () => {
  const redis = new Redis((await forTest(startRedis())).url);
  onTestFinished(() => redis.disconnect());
  const notes = openRecords(createRedisStore({ redis, prefix: "" }), NOTE);
  await notes.set("a", 1, MINUTE);
  await redis.config("RESETSTAT");
  await notes.get("a");
  expect((await redis.info("commandstats")).match(/cmdstat_(?!config).*?,/g)).toEqual(["cmdstat_get:calls=1,"]);

  await redis.config("SET", "maxmemory", "1");
  await expect(notes.update("a", add, aMinute)).rejects.toMatchObject({ code: "full" });
  expect([await notes.update("a", take, aMinute), await notes.get("a")]).toEqual([1, undefined]);
});
