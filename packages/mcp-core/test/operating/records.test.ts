import { randomUUID } from "node:crypto";
import { everyRedis } from "@fintech-mcp/test-support/every-redis";
import { expect, it } from "vitest";
import { memoryRecords, redisRecords } from "../../src/store/records.ts";

const stores = everyRedis().map(([name, client]) => [name, () => redisRecords(client(), randomUUID())]);

it.each([["memory", memoryRecords], ...stores])(
  "caps an owner's records when they race, on %s",
  async (_name, open) => {
    const records = open()("note", 1);
    const ids = Array.from({ length: 30 }, (_, index) => `ann-${index}`);
    await records.set("bob", true, 60_000, { owner: "bob", max: 3 });
    await Promise.all(ids.map((id) => records.set(id, true, 60_000, { owner: "ann", max: 3 })));
    await records.set("newest", true, 60_000, { owner: "ann", max: 3 });
    expect((await Promise.all(ids.map(records.get))).filter(Boolean)).toHaveLength(2);
    expect([await records.get("newest"), await records.get("bob")]).toEqual([true, true]);
  },
);
