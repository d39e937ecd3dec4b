import { tokensOf } from "@fintech-mcp/mcp-core/testing/contract";
import { expect, it } from "vitest";
import { routes } from "../src/provider/routes.ts";
import { spend, startSandbox } from "./support/sandbox.ts";

const LONG = "請求書 Żółć 0x9f3ac47be1d05c28 ".repeat(8);

it.each([
  [1, 200],
  [2, 97],
])("cuts long transactions from page %i of %i, with advice that loses and repeats nothing", async (first, asked) => {
  const { call, sim } = await startSandbox();
  const ids = await sim.only(Array.from({ length: 330 }, (_, n) => spend("2024-05-01", 100, LONG.slice(n % 50))));
  const seen = [];
  for (let args = { page: first, limit: asked }, hasMore = true; hasMore; ) {
    const result = await call("satchel_list_transactions", args);
    const { page, transactions } = result.data;
    expect(tokensOf(result)).toBeLessThan(20_000);
    seen.push(...transactions.map(({ id }) => id));
    args = { page: page.page + 1, limit: page.limit };
    hasMore = page.page !== page.totalPages;
    expect(result.text).toContain(hasMore ? `page=${args.page} and limit=${args.limit}` : "last page");
  }
  expect(seen).toEqual(ids.toReversed().slice((first - 1) * asked));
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
