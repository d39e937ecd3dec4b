import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { Redis } from "ioredis";
import { describe, expect, inject, it, onTestFinished, vi } from "vitest";
import { defineDownloads } from "../../src/downloads/index.ts";
import { AUDITED_DOWNLOADS } from "../../src/downloads/link-route.ts";
import { sealedFiles } from "../../src/downloads/sealed-files.ts";
import { MAX_TRANSFERS } from "../../src/downloads/transfers.ts";
import { STALL_MS } from "../../src/process/paced-stream.ts";
import { createRecords } from "../../src/store/records.ts";

/** A statement as version 0.1.0 stored it, with the id and the link's token that it gave out. */
const RELEASED = {
  kind: "statement",
  version: 2,
  key: "8e92197ddb017baa88effa5feaf0e988e413d3a2feb84f13f1a90f187e93115f",
  value: {
    iv: "oj9OeTaqge1Z2wU2",
    tag: "lN8KPGA6igi0YcvD1NNCTA==",
    data: "LsiQOxYSWycmirfz8RhKi6PfIs9xZxGRWOjX4q4HXP8NRVTSFQcwM9cNx4L+fFelSr/+ZdvU7m9IkadITooFj25KlQF0RLEv/Rqk2gXn",
  },
  id: "71d2fdb6a527aeabc85daa5bce33b655f44c23b1bfa0da93cc64132cb837f0b8",
  downloadToken: "240ef56695bdcaf176ce0981dcd1a0da1758947cea223775",
};

function start(name, mimeType) {
  const events = [];
  const runtime = {
    records: createRecords({ keyPrefix: "" }),
    publicUrl: "http://localhost",
    settings: { TRUSTED_PROXIES: [] },
    rateLimiter: { take() {} },
    audit: (event) => events.push(event),
  };
  const downloads = defineDownloads({
    name,
    mimeType,
    uri: "app://files/{id}",
    path: "/files",
    title: "",
    description: "",
  });
  const files = downloads.open(runtime);
  async function readAs(userId, id) {
    const text = await downloads.resource(() => files).read({ id }, { caller: { userId } });
    return text && String(await buffer(text));
  }
  return { ...runtime, events, files, readAs, routes: downloads.routes(runtime) };
}

it("opens a statement that the first release stored, by its link and for its owner", async () => {
  const { records, routes, readAs } = start("statement", "text/csv");
  await records(RELEASED.kind, RELEASED.version).set(RELEASED.key, RELEASED.value, 60_000);
  const response = await routes.request(`/files/${RELEASED.downloadToken}`);
  const csv = "Date\r\n2026-03-02\r\n";
  expect([response.headers.get("content-type"), await response.text()]).toEqual(["text/csv; charset=utf-8", csv]);
  expect([await readAs("ana", RELEASED.id), await readAs("ben", RELEASED.id)]).toEqual([csv, undefined]);
});

it("serves any bytes unchanged, under a name that cannot break its header", async () => {
  const { files, routes } = start("advice", "application/pdf");
  const bytes = Buffer.from([0, 10, 255, 254]);
  const { url } = await files.save({ userId: "ana", fileName: 'a/"b\r\né.pdf', bytes });
  const response = await routes.request(url);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/pdf",
    "content-disposition": 'attachment; filename="a--b---.pdf"',
  });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
  expect((await routes.request(`${url}0`)).status).toBe(404);
});

describe("a long file", () => {
  const bytes = Buffer.from(randomBytes(150_000).toString("hex"));
  const idOf = ({ link }) => link.uri.split("/").at(-1);

  it("is held to a few transfers for each link and user, and one that stalls is broken off", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const { files, routes, readAs } = start("statement", "text/csv");
    const saved = [];
    const stalled = [];
    while (stalled.length < MAX_TRANSFERS.user) {
      saved.push(await files.save({ userId: "ana", fileName: "a.csv", bytes }));
      const { url } = saved.at(-1);
      for (let count = 0; count < MAX_TRANSFERS.link; count++) {
        expect((await routes.request(url, { method: "HEAD" })).status).toBe(200);
        stalled.push((await routes.request(url)).body.getReader());
      }
      expect((await routes.request(url)).status).toBe(429);
    }
    await expect(readAs("ana", idOf(saved[0]))).rejects.toThrow(/Too many downloads/);
    const other = await files.save({ userId: "ben", fileName: "b.csv", bytes });
    expect(await readAs("ben", idOf(other))).toBe(String(bytes));

    await stalled.pop().cancel();
    expect(await readAs("ana", idOf(saved[0]))).toBe(String(bytes));
    const [slow, idle] = stalled;
    for (let count = 0; count < 3; count++) {
      vi.advanceTimersByTime(STALL_MS - 1);
      expect((await slow.read()).done).toBe(false);
    }
    await expect(idle.read()).rejects.toThrow(/stalled/);
    const again = await routes.request(saved[0].url);
    expect(again.headers.get("content-length")).toBe(String(bytes.length));
    expect(await again.text()).toBe(String(bytes));
  });

  it("never ends as if whole when it gives way to newer files in mid-download", async () => {
    const { files, routes } = start("statement", "text/csv");
    const { url } = await files.save({ userId: "ana", fileName: "a.csv", bytes });
    const response = await routes.request(url);
    for (let count = 0; count < 20; count++)
      await files.save({ userId: "ana", fileName: "b", bytes: Buffer.from("b") });
    await expect(response.text()).rejects.toThrow(/gave way/);
    expect((await routes.request(url)).status).toBe(404);
  });

  it("is audited without its link or id, and only so often", async () => {
    const { files, routes, readAs, events } = start("statement", "text/csv");
    const saved = await files.save({ userId: "ana", clientId: "a-host", fileName: "a.csv", bytes });
    expect(events).toMatchObject([{ action: "file.export", clientId: "a-host" }]);
    await readAs("ana", idOf(saved));
    for (let count = 0; count < 15; count++) await (await routes.request(saved.url)).text();
    expect(events.map(({ action }) => action)).toEqual(
      ["file.export", "file.read"].concat(Array(AUDITED_DOWNLOADS).fill("file.download")),
    );
    const details = { fileName: "a.csv", bytes: bytes.length, lastAudited: true };
    expect(events.at(-1)).toMatchObject({ userId: "ana", subject: events[0].subject, details });
    for (const secret of [idOf(saved), saved.url.split("/").at(-1)]) {
      expect(JSON.stringify(events)).not.toContain(secret.slice(0, 16));
    }
  });
});

it("leaves no more in Redis than a user's share, for files saved at once or about to expire", async () => {
  const redis = new Redis(inject("redisUrl"));
  onTestFinished(() => redis.disconnect());
  const keyPrefix = `${randomBytes(8).toString("hex")}:`;
  const kind = { name: "file", version: 2, maxFiles: 3, maxStoredBytes: 600_000 };
  const files = sealedFiles(createRecords({ redis, keyPrefix }), kind);
  const save = (id, size, ttlMs = 60_000) =>
    files.save(id, { userId: "ana", fileName: id, bytes: randomBytes(size) }, ttlMs);
  const stored = async (name) => (await redis.keys(`${keyPrefix}${name}:*`)).length;

  await Promise.all(Array.from({ length: 12 }, (_, index) => save(`at-once-${index}`, 100_000)));
  expect([await stored("file"), await stored("file-part")]).toEqual([3, 6]);
  await save("nearly-over", 1, 2000);
  expect(await redis.pttl(`${keyPrefix}file-list:ana`)).toBeGreaterThan(2000);
  await save("large", 400_000);
  expect([await stored("file"), await stored("file-part")]).toEqual([2, 8]);
});
