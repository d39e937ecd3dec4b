import { describe, expect, it } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const ids = (rows) => rows.map((row) => row.id);

async function followCursors(call, tool, args, between = async () => {}) {
  const rows = [];
  let paging = {};
  let lastText;
  do {
    const { data, text } = await call(tool, { ...args, cursor: paging.nextCursor });
    ({ paging } = data);
    lastText = text;
    if (paging.nextCursor) expect(text).toContain(paging.nextCursor);
    rows.push(...data.data);
    await between();
  } while (paging.nextCursor);
  return { rows, complete: paging.complete, text: lastText };
}

describe("filters apply before the limit", () => {
  it("finds the frozen card although it is the oldest", async () => {
    const { call, raw } = await startSandbox();
    const { text, data } = await call("list_cards", { state: "frozen", limit: 1 });
    expect(text).toMatch(/^Found 1 cards\./);
    expect([ids(data.data), data.paging]).toEqual([ids((await raw("/api/cards")).cards.slice(-1)), { complete: true }]);
  });

  it("finds an open checkout on the second page, and flags those past their expiry", async () => {
    const { call } = await startSandbox();
    const { text, data } = await call("list_checkout_sessions", { status: "awaiting_payment", limit: 10 });
    expect(data.data.map((session) => [session.merchantReference, session.pastExpiry])).toEqual([
      ["ORDER-7230", false],
      ["ORDER-7226", true],
      ["ORDER-7001", true],
    ]);
    expect(text).toMatch(/^Found 3 checkout sessions\.\n.*says open: 2/);
  });

  it("says when more match, and gives them through the cursor", async () => {
    const { call, raw } = await startSandbox();
    expect((await call("list_cards", { state: "active", limit: 7 })).text).toContain("older rows match too");
    const { rows, complete } = await followCursors(call, "list_cards", { state: "active", limit: 7 });
    expect([ids(rows), complete]).toEqual([
      ids((await raw("/api/cards")).cards.filter((card) => card.state === "active")),
      true,
    ]);
  });

  it("says when a search was capped before it found anything", async () => {
    const { call, loadLedger, ledger } = await startSandbox();
    await loadLedger(4500);
    const oldest = (await ledger()).at(-1);
    const to = oldest.createdAt.slice(0, 10);
    const { text, data } = await call("get_recent_activity", { to });
    expect([data.data, data.paging.complete]).toEqual([[], false]);
    expect(text).toContain("stopped after 4000 rows");
    expect(ids((await call("get_recent_activity", { to, cursor: data.paging.nextCursor })).data.data)).toContain(
      oldest.id,
    );
  });
});

describe("get_recent_activity", () => {
  it("gives the newest 25 in one request, and the days that they cover", async () => {
    const { call, ledger, simulator } = await startSandbox();
    const newest = (await ledger()).slice(0, 25);
    const { text, data } = await call("get_recent_activity");
    expect(data.data).toEqual(newest);
    expect(text).toMatch(/^Last 25 ledger entries\.\nThis is not all/);
    expect(text).toContain(`from ${newest[24].createdAt.slice(0, 10)} to ${newest[0].createdAt.slice(0, 10)}`);
    expect(await simulator.requests()).toHaveLength(1);
  });

  it("pages through a period exactly once while entries arrive", async () => {
    const { call, ledger, simulator } = await startSandbox();
    const all = await ledger();
    const [from, to] = [all[500], all[100]].map((row) => row.createdAt.slice(0, 10));
    const arrive = () => simulator.send("POST", "ledger", { amountCents: 1 });
    const { rows, complete } = await followCursors(call, "get_recent_activity", { from, to, limit: 70 }, arrive);
    const expected = all.filter(({ createdAt }) => createdAt >= from && createdAt.slice(0, 10) <= to);
    expect([ids(rows), complete]).toEqual([ids(expected), true]);
  });

  it("refuses a cursor from another query", async () => {
    const { call } = await startSandbox();
    const { nextCursor } = (await call("list_cards", { limit: 1 })).data.paging;
    await expect(call("get_recent_activity", { cursor: nextCursor })).rejects.toMatchObject({
      data: { issues: [{ path: ["cursor"], message: expect.stringContaining("another tool") }] },
    });
  });
});

describe("a provider that ignores limit and cursor", () => {
  it.each([
    ["get_recent_activity", 25],
    ["list_checkout_sessions", 50],
  ])("makes %s say that older rows could not be read", async (tool, count) => {
    const { call, configure } = await startSandbox();
    await configure({ paging: false });
    const { rows, complete, text } = await followCursors(call, tool, { limit: 200 });
    expect([rows.length, complete]).toEqual([count, false]);
    expect(text).toContain("older ones could not be read");
    const paged = await followCursors(call, tool, { limit: 10 });
    expect(paged).toMatchObject({ rows, complete: false });
  });

  it("is believed when its one page is not full", async () => {
    const { call, configure, loadLedger } = await startSandbox();
    await configure({ paging: false });
    await loadLedger(24);
    expect((await call("get_recent_activity")).data.paging.complete).toBe(true);
    expect((await call("list_cards", { state: "frozen" })).data.paging.complete).toBe(true);
  });
});

describe("what is shown", () => {
  it("counts agents by status", async () => {
    const { call } = await startSandbox();
    expect((await call("list_agents")).text).toMatch(
      /^5 registered agents\.\nBy status: 3 active, 1 frozen, 1 terminated\./,
    );
  });

  it("says what an empty allow-list means", async () => {
    const { call } = await startSandbox();
    expect((await call("list_cards")).text).toContain("any, not none");
  });

  it("lets no card number, processor token or secret through", async () => {
    const { call, raw, replyOnce } = await startSandbox();
    const [card] = (await raw("/api/cards")).cards;
    await replyOnce("/api/cards", {
      cards: [{ ...card, pan: "4242424242421234", last4: "4242424242421234", state: "new" }],
    });
    const results = [await call("list_cards"), await call("list_checkout_sessions")];
    expect(results[0].data.data).toMatchObject([{ last4: "1234", state: "new" }]);
    expect(JSON.stringify(results)).not.toMatch(/42424242|reap|whsec/i);
  });

  it("is an error, not an empty list, when the rows are missing", async () => {
    const { call, replyOnce } = await startSandbox();
    await replyOnce("/api/cards", { items: [] });
    expect(await call("list_cards")).toMatchObject({
      isError: true,
      text: expect.stringMatching(/an answer that could not be read/),
    });
  });

  it("keeps workspaces apart, even with the other's cursor", async () => {
    const { call, connectWith } = await startSandbox();
    const stranger = await connectWith({ token: "sandbox-stranger" });
    const own = (await call("get_recent_activity", { limit: 3 })).data;
    const theirs = (await stranger.call("get_recent_activity")).data.data;
    expect([theirs.length, ids(theirs).filter((id) => ids(own.data).includes(id))]).toEqual([12, []]);
    expect(await stranger.call("get_recent_activity", { cursor: own.paging.nextCursor })).toMatchObject({
      isError: true,
      text: expect.stringMatching(/answered with status 400/),
    });
  });
});
