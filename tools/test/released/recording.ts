// A recording is what a release left in Redis, and the requests that brought its simulator to the matching state.
// It is made and used on one fixed day, so it never goes stale, and no stored byte needs rewriting.
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { simulatorControls, startProcess } from "@fintech-mcp/mcp-core/testing";
import { ask } from "@fintech-mcp/test-support/redis-sets";

export const RECORDED_AT = Date.parse("2025-06-10T09:00:00Z");

/** The settings that a deployment keeps when it upgrades. Nothing is sent to this `PUBLIC_URL`. */
export const KEPT_SETTINGS = {
  MCP_SECRET: "a-secret-for-recorded-test-data-only",
  PUBLIC_URL: "http://127.0.0.1:8400",
};

export const shiftedBy = (shiftMs) => ({
  NODE_OPTIONS: `--import=${new URL("shifted-clock.mjs", import.meta.url)}`,
  CLOCK_SHIFT_MS: String(shiftMs),
});

export const startShiftedSimulator = (cli, shiftMs) =>
  startProcess([cli, "simulator"], { ...shiftedBy(shiftMs), CLOCK_START_MS: String(RECORDED_AT) });

/** The gates take their time from Redis. */
export const shiftGates = (redis, app, shiftMs) => ask(redis, "SET", `${app}:sandbox:clock-offset`, shiftMs);

const fileOf = (app) => new URL(`${app}.jsonl`, import.meta.url);

/** One line says what the clients were told, and each other line is a provider request or a Redis key. */
export function writeRecording(app, { told, requests, keys }) {
  const lines = [{ told }, ...requests.map((request) => ({ request })), ...keys.map((key) => ({ key }))];
  writeFileSync(fileOf(app), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
}

export function readRecording(app) {
  const lines = readFileSync(fileOf(app), "utf8").trimEnd().split("\n");
  const all = (kind) => lines.flatMap((line) => JSON.parse(line)[kind] ?? []);
  return { told: all("told")[0], requests: all("request"), keys: all("key") };
}

const TYPES = {
  string: { read: ["GET"], write: (name, value) => [["SET", name, value]] },
  list: { read: ["LRANGE", 0, -1], write: (name, items) => [["RPUSH", name, ...items]] },
  zset: { read: ["ZRANGE", 0, -1, "WITHSCORES"], write: (name, pairs) => [["ZADD", name, ...pairs.toReversed()]] },
  // Redis's own clock, which cannot be shifted, ages a stream's entries by their ids. So they get new ones.
  stream: {
    read: ["XRANGE", "-", "+"],
    write: (name, entries) => entries.map(([, fields]) => ["XADD", name, "*", ...fields]),
  },
};

export async function dumpKeys(redis) {
  const keys = [];
  for (const name of (await ask(redis, "KEYS", "*")).sort()) {
    // A receipt only answers a write that the same process sends again.
    if (name.includes("#receipt:") || name.endsWith(":clock-offset")) continue;
    const type = await ask(redis, "TYPE", name);
    const [command, ...args] = TYPES[type].read;
    keys.push({ name, type, ttlMs: await ask(redis, "PTTL", name), value: await ask(redis, command, name, ...args) });
  }
  return keys;
}

export async function restoreKeys(redis, keys) {
  for (const { name, type, ttlMs, value } of keys) {
    for (const command of TYPES[type].write(name, value)) await ask(redis, ...command);
    if (ttlMs > 0) await ask(redis, "PEXPIRE", name, ttlMs);
  }
}

const CHANGES_NOTHING = /^GET |^POST \/(identity\/|instruction-requests\/validate)/;

/** A proxy to a simulator. It passes on one request at a time, so that a replay hands out the same references. */
export async function startRecorder(simulatorUrl, now) {
  const requests = [];
  let turn = Promise.resolve();
  async function forward(incoming, outgoing) {
    const { method, url: path, headers } = incoming;
    const body = await buffer(incoming);
    if (!CHANGES_NOTHING.test(`${method} ${path}`)) {
      const { connection, host, "content-length": length, "user-agent": agent, ...kept } = headers;
      requests.push({ at: now(), method, path, headers: kept, body: String(body) });
    }
    const [reply] = await once(request(simulatorUrl, { method, path, headers, agent: false }).end(body), "response");
    outgoing.writeHead(reply.statusCode, reply.headers).end(await buffer(reply));
  }
  const server = createServer((incoming, outgoing) => {
    turn = turn.then(() => forward(incoming, outgoing)).catch(() => outgoing.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close: () => server.close() };
}

/** Repeats each request at its time, scripted faults included. Returns by how much it moved the simulator's clock. */
export async function replay(simulatorUrl, requests, now) {
  let advancedMs = 0;
  for (const { at, method, path, headers, body } of requests) {
    const earlyMs = Math.max(0, at - now() - advancedMs);
    await simulatorControls(simulatorUrl).advanceClock(earlyMs);
    advancedMs += earlyMs;
    // A scripted fault drops some connections, as it did in the recording.
    await fetch(simulatorUrl + path, { method, headers, body: body || undefined }).catch(() => {});
  }
  return advancedMs;
}
