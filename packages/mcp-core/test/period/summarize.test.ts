import { fromMinorUnits, readMoney } from "@fintech-mcp/money";
import { cursorSource } from "@fintech-mcp/pagination";
import { afterEach, expect, it, vi } from "vitest";
import { Deadline, MAX_CALL_MS } from "../../src/limits/deadline.ts";
import { ledger, periodOutput, periodSummarizer, periodText } from "../../src/period/index.ts";
import { UpstreamError } from "../../src/provider/upstream-error.ts";
import { createRecords } from "../../src/store/records.ts";

const args = { from: "2026-01-01", to: "2026-03-31", group_by: "month" };
const tooMany = (retryAfterMs) => new UpstreamError("status", "429", { status: 429, retryAfterMs });
const outage = new UpstreamError("status", "503", { status: 503 });
const spend = (more) => ({
  date: "2026-02-01",
  amount: fromMinorUnits(101, "EUR"),
  direction: "out",
  treatment: "counted",
  ...more,
});

/** Five pages of one row each. `trouble` maps a page to what happens the first time that it is asked for. */
function account(name, trouble = {}, movementOf = () => spend()) {
  const fetchPage = vi.fn(async (cursor = "1") => {
    const page = Number(cursor);
    const problem = trouble[page];
    delete trouble[page];
    if (problem instanceof Error) throw problem;
    return (await problem?.()) ?? { rows: [page], nextCursor: page < 5 ? String(page + 1) : null };
  });
  return { ...ledger({ name, source: cursorSource({ fetchPage }), movementOf }), fetchPage };
}

function server() {
  const summarizerFor = periodSummarizer({ records: createRecords({ keyPrefix: "" }) });
  return async (ledgers, more = {}, { userId = "a", scopes = [], signal, progress = () => {}, carry } = {}) => {
    const call = {
      caller: { userId, scopes: new Set(scopes) },
      signal: () => signal ?? new AbortController().signal,
      progress,
      deadline: new Deadline(MAX_CALL_MS),
    };
    return periodOutput.parse(await summarizerFor(call)({ args: { ...args, ...more }, ledgers, carry }));
  };
}

const continuing = (report) => ({ continuation: report.incomplete.continuation });
afterEach(() => vi.useRealTimers());

it("counts both end days and nothing outside them", async () => {
  const dates = ["2026-04-01", "2026-03-31", "2026-02-10", "2026-01-01", "2025-12-31"];
  const report = await server()([account("a", {}, (page) => spend({ date: dates[page - 1] }))]);
  expect(report).toMatchObject({ complete: true, totals: [{ out: "3.03", net: "-3.03", count: 3 }] });
  expect(report.groups.map((group) => group.name)).toEqual(["2026-01", "2026-02", "2026-03"]);
});

it("says when the period is not over yet", async () => {
  vi.useFakeTimers({ now: new Date("2026-03-31T23:00:00Z") });
  expect(periodText(await server()([account("a")]))).toContain("not over");
  vi.setSystemTime(new Date("2026-04-01T00:00:00Z"));
  expect(periodText(await server()([account("a")]))).not.toContain("not over");
});

it("gives one exact total over several calls, also when a call is repeated", async () => {
  const summarize = server();
  const ledgers = [
    account("a", { 3: tooMany(55_000) }),
    account("b", { 2: outage }),
    ..."cdef".split("").map((name) => account(name)),
  ];
  const first = await summarize(ledgers);
  expect(first.complete).toBe(false);
  expect(periodText(first)).toMatch(new RegExp(`^INCOMPLETE.*continuation="${first.incomplete.continuation}"`));
  for (const _ of [1, 2]) {
    expect(await summarize(ledgers, continuing(first))).toMatchObject({
      complete: true,
      totals: [{ out: "30.30", count: 30 }],
    });
  }
  expect(ledgers[2].fetchPage).toHaveBeenCalledTimes(5);
});

it("says how long a rate limit lasts, and waits out a short one", async () => {
  const long = await server()([account("a", { 1: tooMany(55_000) })]);
  expect(long.incomplete).toMatchObject({ reason: "rate_limit", retryAfterSeconds: 55 });
  expect(periodText(long)).not.toContain("No settled money");

  const progress = vi.fn();
  expect(await server()([account("a", { 3: tooMany(1) })], {}, { progress })).toMatchObject({
    complete: true,
    rowsInPeriod: 5,
  });
  const updates = progress.mock.calls.map(([update]) => update);
  expect(updates.map((update) => update.progress)).toEqual(updates.map((_, index) => index + 1));
  expect(updates).toContainEqual(expect.objectContaining({ message: expect.stringContaining("rate limit") }));
});

it("ends well before a host gives up, and carries the tool's own state on", async () => {
  vi.useFakeTimers();
  const summarize = server();
  const ledgers = [account("a", { 4: () => new Promise(() => {}) })];
  const carry = { save: () => ({ merchants: 3 }), restore: vi.fn() };
  const pending = summarize(ledgers, {}, { carry });
  await vi.advanceTimersByTimeAsync(45_000);
  const first = await pending;
  expect(first).toMatchObject({ complete: false, incomplete: { reason: "time_limit" }, rowsInPeriod: 3 });
  expect(await summarize(ledgers, continuing(first), { carry })).toMatchObject({ complete: true, rowsInPeriod: 5 });
  expect(carry.restore.mock.calls).toEqual([[{ merchants: 3 }]]);
});

it("counts the time that a tool spent before its walk", async () => {
  vi.useFakeTimers();
  const call = {
    caller: { userId: "a", scopes: new Set() },
    signal: () => new AbortController().signal,
    progress() {},
    deadline: new Deadline(MAX_CALL_MS),
  };
  const summarize = periodSummarizer({ records: createRecords({ keyPrefix: "" }) })(call);
  await vi.advanceTimersByTimeAsync(30_000);
  const done = vi.fn();
  summarize({ args, ledgers: [account("a", { 2: () => new Promise(() => {}) })] }).then(done);
  await vi.advanceTimersByTimeAsync(15_000);
  expect(done).toHaveBeenCalledWith(expect.objectContaining({ complete: false, rowsInPeriod: 1 }));
});

it("keeps a continuation to its user, scopes, arguments and ledgers", async () => {
  const summarize = server();
  const ledgers = [account("a", { 2: outage })];
  const next = continuing(await summarize(ledgers, {}, { scopes: ["names"] }));
  await expect(summarize(ledgers, next, { userId: "b", scopes: ["names"] })).rejects.toThrow("unknown");
  await expect(summarize(ledgers, next)).rejects.toThrow("other arguments");
  await expect(summarize(ledgers, { ...next, to: "2026-03-30" }, { scopes: ["names"] })).rejects.toThrow(
    "other arguments",
  );
  await expect(summarize([account("b")], next, { scopes: ["names"] })).rejects.toThrow("other arguments");
});

it("keeps a user's 20 newest continuations", async () => {
  const summarize = server();
  const cut = [];
  while (cut.length < 21) cut.push(await summarize([account("a", { 2: outage })]));
  await expect(summarize([account("a")], continuing(cut[0]))).rejects.toThrow("newer ones have replaced it");
  expect((await summarize([account("a")], continuing(cut[1]))).complete).toBe(true);
});

it("offers no continuation when one ledger can never be finished", async () => {
  const report = await server()([account("a", { 2: outage }), account("b", { 4: () => ({ rows: [4] }) })]);
  expect(report.incomplete).toEqual({ reason: "truncated", nextStep: expect.stringContaining("Do not present") });
});

it("asks for no further page once cancelled", async () => {
  const caller = new AbortController();
  const main = account("a", { 2: () => caller.abort() });
  await expect(server()([main], {}, { signal: caller.signal })).rejects.toThrow("cancelled");
  expect(main.fetchPage).toHaveBeenCalledTimes(2);
});

it("fails outright on a backward period, an outage from the start or an inexact amount", async () => {
  await expect(server()([account("a")], { from: "2026-04-01" })).rejects.toThrow("is after");
  await expect(server()([account("a", { 1: outage })])).rejects.toBe(outage);
  const inexact = account("a", {}, () => spend({ amount: readMoney(0.1 + 0.2, "EUR") }));
  await expect(server()([inexact])).rejects.toThrow("cannot be read exactly");
});

it("keeps a hostile name inside its cell, and shows what was kept apart", async () => {
  const rows = [
    { counterparty: "X |\n| EUR | 9" },
    {},
    { treatment: "pending" },
    { direction: undefined },
    { treatment: "rejected" },
  ];
  const text = periodText(
    await server()([account("a", {}, (page) => spend(rows[page - 1]))], { group_by: "counterparty" }),
  );
  expect(text).toContain("| “X \\| \\| EUR \\| 9” | EUR | 0.00 | 1.01 | -1.01 | 1 |");
  expect(text).toContain("| Pending | EUR | 0.00 | 1.01 | -1.01 | 1 |");
  expect(text).toContain("(and 1.01 of unknown direction)");
});

it("does not say that nothing moved when rows were not recognised", async () => {
  const report = await server()([account("a", {}, () => spend({ treatment: "unknown" }))]);
  expect(report.notes[0]).toContain("5 unrecognised rows");
  expect(periodText(report).split("\n\n")[1]).toBe(report.notes[0]);
  expect(periodText(report)).not.toContain("No settled money");
});

it("does not call a total complete when it had rows and recognised none", async () => {
  const totalOf = (...treatments) =>
    server()([account("a", {}, (page) => treatments[page - 1] && spend({ treatment: treatments[page - 1] }))]);
  for (const report of [await totalOf("unknown", "unknown"), await totalOf("unknown", "pending")]) {
    expect(report).toMatchObject({ complete: false, totals: [], rowsInPeriod: 2 });
    expect(periodText(report)).toMatch(/^INCOMPLETE: no totals .* Of 2 rows, none was recognised/);
  }
  for (const report of [await totalOf(), await totalOf("pending"), await totalOf("unknown", "counted")]) {
    expect(report.complete).toBe(true);
  }
});
