import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { expect, it } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

const UNTIDY = "Überweisung <b>№ 7f3a9c</b> 追加ライセンス `x` [a](b)\n\u202e\u{e0041}🧾 مكتبة ";
const untidy = (length) => UNTIDY.repeat(Math.ceil(length / UNTIDY.length));
const createdAt = "2026-03-15T12:00:00Z";
const ids = (rows) => rows.map(({ id }) => id);

async function callWithinBudget(call, tool, args) {
  const result = await call(tool, args);
  const parts = [...result.content.map(({ text }) => text), JSON.stringify(result.data)];
  expect(result.isError, result.text).toBe(false);
  expect(countTokens(parts.join("\n"))).toBeLessThanOrEqual(20_000);
  return result;
}

async function readPages(call, tool, args) {
  const pages = [];
  do {
    const cursor = pages.at(-1)?.paging.nextCursor;
    pages.push((await callWithinBudget(call, tool, { ...args, cursor })).data);
  } while (pages.at(-1).paging.nextCursor);
  return { pages, rows: pages.flatMap(({ data }) => data) };
}

it.each([undefined, "completed"])("cuts 200 sessions of status %s, and the cursor gives each once", async (status) => {
  const { call, raw, simulator } = await startSandbox();
  const { pages, rows } = await readPages(call, "list_checkout_sessions", { limit: 200, status });
  // The provider has two pages, and cutting a result reads neither again.
  expect((await simulator.requests()).length).toBeLessThanOrEqual(2 * pages.length);
  const first = await raw("/api/v1/checkout/sessions?limit=200");
  const all = [...first.sessions, ...(await raw(`/api/v1/checkout/sessions?cursor=${first.nextCursor}`)).sessions];
  expect(ids(rows)).toEqual(ids(all.filter((session) => !status || session.status === status)));
  expect([pages[0].paging.complete, pages.at(-1).paging.complete]).toEqual([false, true]);
  expect(pages[0].notes[0]).toContain(pages[0].paging.nextCursor);
});

it.each([
  [
    "list_checkout_sessions",
    "/api/v1/checkout/sessions",
    "sessions",
    "description",
    { status: "pending", amountUsdCents: 1 },
  ],
  [
    "get_recent_activity",
    "/api/treasury",
    "ledger",
    "reference",
    { source: "column_fiat", direction: "debit", amountCents: 1 },
  ],
  ["list_cards", "/api/cards", "cards", "holderLabel", { state: "active" }],
  ["list_agents", "/api/agents", "agents", "agentName", { status: "active", protocols: [] }],
])(
  "%s pages a fixed list of untidy text, and shortens only a row too large alone",
  async (tool, path, key, field, rest) => {
    const { call, simulator } = await startSandbox();
    const sent = Array.from({ length: 20 }, (_, index) => ({
      ...rest,
      id: `row_${index}`,
      createdAt,
      [field]: untidy(index === 7 ? 60_000 : 1200),
    }));
    await simulator.fault({ path, status: 200, body: { [key]: sent }, times: null });
    const { pages, rows } = await readPages(call, tool, {});
    expect([ids(rows), pages.at(-1).paging.complete]).toEqual([ids(sent), true]);
    expect(ids(rows.filter((row, index) => row[field] !== sent[index][field]))).toEqual(["row_7"]);
    expect(rows[7][field]).toMatch(/…\(cut\)$/);
    expect(pages.filter(({ notes }) => notes.join().includes("was shortened"))).toHaveLength(1);
  },
);

it("marks an allow-list that is too long to give whole", async () => {
  const { call, replyOnce } = await startSandbox();
  const allowedMerchants = Array.from({ length: 9000 }, (_, index) => `Shop ${index}`);
  await replyOnce("/api/cards", { cards: [{ id: "a", state: "active", allowedMerchants }] });
  const { data } = await callWithinBudget(call, "list_cards", {});
  expect(data.data[0].allowedMerchants.at(-1)).toBe("…(cut)");
});

it("shortens long counterparties and keeps their totals", async () => {
  const { call, loadLedger } = await startSandbox();
  const entries = Array.from({ length: 40 }, (_, index) => ({
    amountCents: 100,
    source: index % 2 ? "column_fiat" : "reap_stablecoin",
    reference: untidy(3000) + index,
    createdAt,
  }));
  await loadLedger(0, entries);
  const period = { from: "2026-03-01", to: "2026-03-31", group_by: "counterparty" };
  const { groups, complete } = (await callWithinBudget(call, "summarize_activity", period)).data.data;
  expect([complete, groups.map(({ out }) => Number(out))]).toEqual([true, Array(40).fill(1)]);
});

it("shortens long text in the treasury", async () => {
  const { call, replyOnce } = await startSandbox();
  await replyOnce("/api/treasury", { workspaceId: untidy(60_000), snapshot: { fiatUsdCents: 100 } });
  expect((await callWithinBudget(call, "get_treasury", {})).text).toContain("(spendable): $1.00");
});
