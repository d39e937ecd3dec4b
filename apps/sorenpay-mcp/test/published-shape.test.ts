import { startSimulator } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, it } from "vitest";
import { CLI, PUBLISHED_CLI, startSandbox } from "./support/sandbox.ts";

const snapshot = {
  fiatUsdCents: 50_000,
  stablecoinUsdCents: 100_000,
  totalUsdCents: 150_000,
  monthSpendUsdCents: 1500,
};

async function treasuryFrom(reply) {
  const { call, replyOnce } = await startSandbox();
  await replyOnce("/api/treasury", { ledger: [], ...reply });
  return call("get_treasury");
}

describe("get_treasury", () => {
  it("reads the published reply, and says what it does not give", async () => {
    const { text, data } = await treasuryFrom({ snapshot });
    expect(data.data).toEqual({ snapshot: { ...snapshot, totalUsdCents: 50_000 }, balances: null });
    expect(text).toMatch(/\(spendable\): \$500\.00\n {2}USD incoming: not given\n {2}USD held: not given\n/);
    expect(text).not.toMatch(/\$0\.00|1,500/);
  });

  it("gives no zero for a figure that the snapshot lacks", async () => {
    const { text, data } = await treasuryFrom({ snapshot: { fiatUsdCents: 1 } });
    expect(data.data.snapshot).toMatchObject({ stablecoinUsdCents: null, monthSpendUsdCents: null });
    expect(text.match(/: not given/g)).toHaveLength(4);
  });

  it("does not guess which unnamed balance is the USD account", async () => {
    const balances = [{ available: { cents: 7, clamped: true }, held: 3 }, { available: { cents: 9 } }];
    const { text } = await treasuryFrom({ snapshot, balances });
    expect(text).toMatch(/\$500\.00[\s\S]*held: not given[\s\S]*limiting one of the balances/);
  });

  it("fails when there is no USD figure", async () => {
    expect(await treasuryFrom({ snapshot: { totalUsdCents: 5 } })).toMatchObject({
      isError: true,
      text: expect.stringContaining("could not be read"),
    });
  });
});

it("tells a card that allows every category from one whose categories are not given", async () => {
  const { call, replyOnce } = await startSandbox();
  const cards = [
    { id: "a", state: "frozen", allowedMccs: null, monthlyLimitUsdCents: 500 },
    { id: "b", state: "frozen" },
  ];
  await replyOnce("/api/cards", { cards });
  const { text, data } = await call("list_cards", { state: "frozen" });
  expect(data.data.map((card) => [card.allowedMccs, card.monthlyLimitCents])).toEqual([
    [null, 500],
    [undefined, null],
  ]);
  expect(text).toMatch(/null means that every merchant category is allowed[\s\S]*absent, SorenPay did not say/);
});

it("counts an underpaid checkout as open, even past its expiry", async () => {
  const { call, replyOnce } = await startSandbox();
  const statuses = ["underpaid", "completed", "confirming", "expired", "awaiting_payment", "failed"];
  const expiresAt = "2020-01-01T00:00:00Z";
  const sessions = statuses.map((status) => ({ id: status, status, amountUsdCents: 1, expiresAt }));
  await replyOnce("/api/v1/checkout/sessions", { sessions });
  const { text, data } = await call("list_checkout_sessions", { status: "open" });
  expect(data.data.map(({ id, pastExpiry }) => [id, pastExpiry])).toEqual([
    ["underpaid", false],
    ["confirming", false],
    ["awaiting_payment", true],
  ]);
  expect(text).toContain("Still open among those shown: 2.\nThat includes 1 underpaid");
});

it("answers the main questions in live mode, from fixed lists in the published shape", async () => {
  const { url } = await forTest(startSimulator(PUBLISHED_CLI));
  const headers = { authorization: "Bearer apk_sandbox_owner" };
  const raw = async (path) => (await fetch(`${url}${path}?limit=200`, { headers })).json();
  const client = await forTest(Promise.resolve(new Client({ name: "test", version: "1" })));
  const env = { PROVIDER_URL: url, PROVIDER_TOKEN: "apk_sandbox_owner", LOG_LEVEL: "silent" };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "stdio"], env }));
  const ask = async (name, args = {}) => (await client.callTool({ name, arguments: args })).structuredContent;

  const treasury = await raw("/api/treasury");
  expect([Object.keys(treasury), treasury.ledger.length]).toEqual([["snapshot", "ledger"], 25]);
  expect(Object.keys(treasury.ledger[0]).sort().join()).toBe(
    "amountCents,cardId,createdAt,direction,id,reference,source,transferGroup",
  );
  expect((await ask("get_treasury")).data.snapshot.totalUsdCents).toBe(treasury.snapshot.fiatUsdCents);

  const from = treasury.ledger[6].createdAt.slice(0, 10);
  const spent = treasury.ledger
    .filter((row) => row.createdAt >= from && row.source === "card_settlement" && row.direction === "debit")
    .reduce((total, row) => total + row.amountCents, 0);
  const recent = (await ask("summarize_activity", { from, to: "2999-01-01", group_by: "type" })).data;
  const cardSpend = recent.groups.find(({ name }) => name === "card_settlement").out;
  expect([recent.complete, Number(cardSpend.replace(".", ""))]).toEqual([true, spent]);
  expect((await ask("summarize_activity", { from: "2000-01-01", to: "2999-01-01" })).data).toMatchObject({
    complete: false,
    incomplete: { reason: "truncated" },
    notes: expect.arrayContaining([expect.stringContaining("get_treasury")]),
  });

  expect(await ask("list_cards", { state: "frozen" })).toMatchObject({
    data: [{ state: "frozen" }],
    paging: { complete: true },
  });

  const { sessions } = await raw("/api/v1/checkout/sessions");
  const open = await ask("list_checkout_sessions", { status: "open", limit: 50 });
  const expected = sessions.filter(({ status }) => !["completed", "expired", "failed"].includes(status));
  expect([sessions.length, open.data.map(({ id }) => id)]).toEqual([50, expected.map(({ id }) => id)]);
  expect([open.paging, open.notes[0]]).toEqual([{ complete: false }, expect.stringContaining("could not be read")]);
});
