import { tokensOf } from "@fintech-mcp/mcp-core/testing/contract";
import { expect, it } from "vitest";
import { routes } from "../src/provider/routes.ts";
import { spend, startSandbox } from "./support/sandbox.ts";

const LONG = "請求書 Żółć 0x9f3ac47be1d05c28 ".repeat(8);

it.each([200, 97])("keeps %i rows on a page however long they are, for a caller who counts pages", async (limit) => {
  const { call, sim } = await startSandbox();
  const ids = await sim.only(Array.from({ length: 330 }, (_, n) => spend("2024-05-01", 100, LONG.slice(n % 50))));
  const seen = [];
  for (let page = 1, totalPages = 1; page <= totalPages; page++) {
    const result = await call("satchel_list_transactions", { page, limit });
    expect(tokensOf(result)).toBeLessThan(20_000);
    expect(result.data.page).toMatchObject({ page, records: Math.min(limit, 330 - seen.length) });
    seen.push(...result.data.transactions.map(({ id }) => id));
    totalPages = result.data.page.totalPages;
  }
  expect(seen).toEqual(ids.toReversed());
});

it("says when it cuts a narrative, and where the whole one is", async () => {
  const { call, sim } = await startSandbox();
  await sim.only(Array.from({ length: 200 }, () => spend("2024-05-01", 100, LONG)));
  const { data, text } = await call("satchel_list_transactions", { limit: 200 });
  const [{ id, narrative }] = data.transactions;
  expect(narrative).toMatch(/…\(cut\)$/);
  expect(text).toContain("satchel_get_transaction has all of it");
  expect((await call("satchel_get_transaction", { id })).data.narrative).toBe(LONG);
});

it("gives 200 ordinary rows whole in the data, and 100 in the table too", async () => {
  const { call, sim } = await startSandbox();
  const narratives = (await sim.ledger()).rows.map(({ narrative }) => narrative ?? "").reverse();
  const { data, text } = await call("satchel_list_transactions", { limit: 200 });
  expect(data.transactions.map(({ narrative }) => narrative)).toEqual(narratives.slice(0, 200));
  expect(text).toContain("counterparties are left out");
  expect(text).toContain(`the table has room for only ${text.match(/^\| \d/gm).length}.`);
  expect((await call("satchel_list_transactions", { limit: 100 })).text.match(/^\| \d/gm)).toHaveLength(100);
});

it.each([
  ["accounts", { master: false, balance: { amount: 1, currency: "EUR" } }],
  ["cards", { number: "4111111111111111", provider: "VISA", currency: "EUR", status: "active" }],
])("gives a long list of %s in parts, whatever order Satchel sends it in", async (noun, fields) => {
  const { call, sim } = await startSandbox();
  const ids = Array.from({ length: 300 }, (_, n) => n + 1);
  const rows = ids.map((id) => ({ id, name: LONG, ...fields }));
  const seen = [];
  let cursor: string | undefined;
  do {
    await sim.reply(routes[noun].path, { [noun]: rows.reverse() });
    const result = await call(`satchel_list_${noun}`, { cursor });
    expect(tokensOf(result)).toBeLessThan(20_000);
    expect(result.data.count).toBe(300);
    seen.push(...result.data[noun].map(({ id }) => id));
    cursor = result.data.nextCursor;
    expect(result.text).toContain(cursor ? `cursor=${cursor}` : "These are the last.");
  } while (cursor);
  expect(seen).toEqual(ids);
});
