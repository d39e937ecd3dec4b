import { post, rpc } from "@fintech-mcp/mcp-core/testing";
import { expect, inject, it, vi } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const EVER = { from: "2000-01-01", to: "2999-12-31" };

/** Sums by `treatment currency` in cents, sharing no code with the server. */
function sumRows(rows, { from, to }) {
  const sums = {};
  for (const { createdAt, state, kind, source, direction, amountCents } of rows) {
    if (createdAt < from || createdAt.slice(0, 10) > to) continue;
    const settled = kind === "conversion" ? kind : "counted";
    const key = `${{ posted: settled, pending: "pending", failed: "rejected" }[state]} ${source === "reap_stablecoin" ? "USDC" : "USD"}`;
    sums[key] ??= { credit: 0, debit: 0, count: 0 };
    if (kind === "reversal") sums[key].debit -= amountCents;
    else sums[key][direction] += amountCents;
    sums[key].count++;
  }
  return sums;
}

const cents = (decimal) => Number(decimal.replace(/\.(\d\d)0*$/, "$1"));

function reported({ totals, apart }) {
  return Object.fromEntries(
    [...totals, ...apart].map(({ treatment = "counted", currency, count, ...flow }) => {
      expect(cents(flow.net)).toBe(cents(flow.in) - cents(flow.out));
      return [`${treatment} ${currency}`, { credit: cents(flow.in), debit: cents(flow.out), count }];
    }),
  );
}

it.each([100, 2000])("equals an independent sum of %i rows", async (count) => {
  const { call, configure, loadLedger, ledger, simulator } = await startSandbox();
  await configure({ rateLimitPerMinute: null });
  await loadLedger(count);
  let report = {};
  // A slow machine may need more than one call, which must not change the result.
  do {
    report = (await call("summarize_activity", { ...EVER, continuation: report.incomplete?.continuation })).data.data;
  } while (report.incomplete?.continuation);
  expect(report).toMatchObject({ complete: true, rowsInPeriod: count });
  expect(reported(report)).toEqual(sumRows(await ledger(), EVER));
  expect((await simulator.requests()).length).toBeLessThanOrEqual(count / 200 + 5);
});

it.each(["month", "counterparty", "type"])(
  "totals part of the ledger by %s, and reads no further back",
  async (group_by) => {
    const { call, ledger, simulator } = await startSandbox();
    const rows = await ledger();
    const period = { from: rows[350].createdAt.slice(0, 10), to: rows[60].createdAt.slice(0, 10) };
    const report = (await call("summarize_activity", { ...period, group_by })).data.data;
    const expected = sumRows(rows, period);
    expect([report.complete, reported(report)]).toEqual([true, expected]);
    const parts = [...report.groups, ...report.others].filter(({ currency }) => currency === "USD");
    expect(parts.reduce((total, part) => total + cents(part.out), 0)).toBe(expected["counted USD"].debit);
    // Two pages, with the balance before and after them.
    expect(await simulator.requests()).toHaveLength(4);
  },
);

it("dates entries by their UTC day of creation, and keeps apart what it does not know", async () => {
  const { call, loadLedger } = await startSandbox();
  const at = "2026-03-15T12:00:00.000Z";
  await loadLedger(0, [
    { amountCents: 1, createdAt: "2026-02-28T23:59:59.999Z", postedAt: at },
    { amountCents: 20, createdAt: "2026-03-01T00:00:00.000Z" },
    { amountCents: 300, createdAt: "2026-03-31T23:59:59.999Z" },
    { amountCents: 4000, createdAt: "2026-04-01T00:00:00.000Z" },
    { amountCents: 5, createdAt: at, state: "reversed" },
    ...[{ state: "odd" }, { kind: "odd" }, { source: "odd" }, { direction: "odd" }].map((odd) => ({
      amountCents: 7,
      createdAt: at,
      ...odd,
    })),
  ]);
  expect((await call("summarize_activity", { from: "2026-03-01", to: "2026-03-31" })).data.data).toMatchObject({
    totals: [{ currency: "USD", out: "3.20", count: 2 }],
    apart: [
      { treatment: "reversal", out: "0.05" },
      { treatment: "unknown", out: "0.21", undirected: "0.07", count: 4 },
    ],
  });
});

it("stops at the rate limit, and another replica finishes the same total", async () => {
  const shared = { REDIS_URL: inject("redisUrl") };
  const first = await startSandbox(shared);
  const second = await startSandbox({ ...shared, PROVIDER_URL: first.providerUrl });
  const expected = sumRows(await first.ledger(), EVER);
  await first.simulator.fault({ skip: 4, status: 429, headers: { "x-ratelimit-reset-ms": "55000" } });

  const { text, data } = await first.call("summarize_activity", EVER);
  expect(data.data).toMatchObject({
    complete: false,
    incomplete: { reason: "rate_limit", retryAfterSeconds: 55 },
  });
  // Of the 600 entries read, those of the last three days wait for their other legs.
  expect(data.data.rowsInPeriod).toBeGreaterThan(580);
  expect(data.data.rowsInPeriod).toBeLessThan(600);
  expect(text).toMatch(/^INCOMPLETE/);
  const next = { ...EVER, continuation: data.data.incomplete.continuation };
  await first.simulator.send("POST", "ledger", { amountCents: 999 });

  const stranger = await second.connectWith({ token: "sandbox-stranger" });
  expect(await stranger.call("summarize_activity", next)).toMatchObject({
    isError: true,
    text: expect.stringMatching(/that continuation is unknown/),
  });
  const report = (await second.call("summarize_activity", next)).data.data;
  expect([report.complete, reported(report)]).toEqual([true, expected]);
});

it("is incomplete when the provider will not page back far enough, and complete when it need not", async () => {
  const { call, configure, ledger } = await startSandbox();
  await configure({ paging: false });
  const { text, data } = await call("summarize_activity", EVER);
  expect(data.data).toMatchObject({ complete: false, rowsInPeriod: 25, incomplete: { reason: "truncated" } });
  expect(text).toMatch(/^INCOMPLETE/);
  const from = (await ledger())[5].createdAt.slice(0, 10);
  expect((await call("summarize_activity", { ...EVER, from })).data.data.complete).toBe(true);
});

it.each(["handshake", "stateless"])("sends progress to a %s client", async (era) => {
  const { connectWith } = await startSandbox();
  const onprogress = vi.fn();
  await (await connectWith({ era })).call("summarize_activity", EVER, { onprogress });
  expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ progress: 1, message: "Read 200 rows" }));
});

it("stops reading when the client cancels", async () => {
  const { url, simulator, connectWith } = await startSandbox();
  const session = { "mcp-session-id": (await connectWith()).sdk.transport.sessionId };
  await simulator.fault({ skip: 1, delayMs: 8000 });
  const reply = post(`${url}/mcp`, rpc("tools/call", { name: "summarize_activity", arguments: EVER }, 7), session);
  await expect.poll(simulator.requests, { timeout: 30_000 }).toHaveLength(2);
  await post(`${url}/mcp`, { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 7 } }, session);
  expect((await reply).text).toContain("cancelled");
  expect(await simulator.requests()).toHaveLength(2);
});
