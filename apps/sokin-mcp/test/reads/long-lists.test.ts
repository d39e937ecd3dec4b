import { startUntidyProvider, tokensOf } from "@fintech-mcp/mcp-core/testing/contract";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const CORPORATE = { corporate_reference: "CORP-8842" };
const LONG = "Przedsiębiorstwo 請求書 0x9f3ac47be1d05c28 ".repeat(3);

/** Follows the tokens, and checks each result on the way. */
async function walk(call, name, args, meta, before = async () => {}) {
  const pages = [];
  let next_token: string | undefined;
  do {
    await before();
    const result = await call(name, { ...args, next_token }, { meta });
    expect(result.isError, result.text).toBe(false);
    expect(tokensOf(result)).toBeLessThan(20_000);
    next_token = result.data.pagination?.nextToken;
    if (next_token) expect(result.text).toContain(`next_token=${next_token}`);
    pages.push(result.data.data.items ?? result.data.data);
  } while (next_token);
  return pages;
}

describe.each([
  ["compact", undefined],
  ["full", { "sokin.com/full-response": true }],
])("a %s response that would be too long", (_mode, meta) => {
  it.each([
    ["get_account_ledger", { account_reference: "CCA-1003" }, "transactionReference"],
    ["list_beneficiaries", CORPORATE, "externalReference"],
    ["list_financial_institution_branches", { financial_institution_id: "1" }, "id"],
  ])("is cut by %s, and no row is lost or repeated", async (name, args, key) => {
    const plain = await startSandbox();
    const untidy = await startSandbox({ PROVIDER_URL: (await forTest(startUntidyProvider(plain.providerUrl))).url });
    const expected = (await walk(plain.call, name, { ...args, limit: 25 }, meta)).flat();
    const pages = await walk(untidy.call, name, { ...args, limit: 100 }, meta);
    expect(pages[0].length).toBeLessThan(Math.min(100, expected.length));
    expect(pages.flat().map((row) => row[key])).toEqual(expected.map((row) => row[key]));
  });

  it.each([
    ["list_financial_institutions", {}, "/financial-institutions", (n) => ({ id: n, name: LONG, bankNumber: `${n}` })],
    [
      "list_corporates",
      {},
      "/corporates",
      (n) => ({ corporateReference: `C-${n}`, corporateName: LONG, assignmentType: "direct" }),
    ],
    [
      "list_accounts",
      CORPORATE,
      "/corporate-currency-accounts",
      (n) => ({
        corporateReference: "CORP-8842",
        corporateCurrencyAccountReference: `CCA-${n}`,
        currencyCode: "GBP",
        balance: "1.00",
      }),
    ],
  ])("comes from %s in parts, though Sokin changes the order between calls", async (name, args, path, rowOf) => {
    const { call, sim } = await startSandbox();
    const rows = Array.from({ length: 600 }, (_, n) => rowOf(n));
    const sent = [...rows];
    const reply = () => {
      sent.reverse();
      return sim.fault({ path, status: 200, body: { data: name === "list_corporates" ? { items: sent } : sent } });
    };
    const pages = await walk(call, name, args, meta, reply);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flat()).toEqual(rows);
  });
});

it("gives no token that would skip rows, when Sokin ignores the limit", async () => {
  const { call, sim } = await startSandbox();
  const data = Array.from({ length: 300 }, (_, id) => ({ id, routingNumber: "1", description: LONG }));
  const body = { data, pagination: { nextToken: "after-300", hasMore: true } };
  await sim.fault({ path: "/financial-institutions/1/branches", status: 200, body, times: null });
  const result = await call("list_financial_institution_branches", { financial_institution_id: "1" });
  expect(tokensOf(result)).toBeLessThan(20_000);
  expect(result.data.pagination).toEqual({ nextToken: null, hasMore: true });
  expect(result.text).toContain("more exist");
});

it("refuses a token that the list did not give", async () => {
  const { call } = await startSandbox();
  expect((await call("list_corporates", { next_token: "MjU6" })).text).toContain("not one that this tool gave");
});

it("filters instructions by a boolean or its name, and not at all when that is unset", async () => {
  const { call } = await startSandbox();
  const total = async (completed) =>
    (await call("list_instructions", { ...CORPORATE, completed })).data.pagination.totalItems;
  expect([await total("true"), await total("false")]).toEqual([await total(true), await total(false)]);
  expect(await total("unset")).toBe((await total(true)) + (await total(false)));
});

it("cuts a long search for payments, and its continuation loses and repeats none", async () => {
  async function search({ call }) {
    const parts = [];
    let continuation: string | undefined;
    while (parts.flat().length < 100) {
      const result = await call("search_payments", { ...CORPORATE, limit: 50, continuation });
      expect(tokensOf(result)).toBeLessThan(20_000);
      parts.push(result.data.payments.map(({ instructionReference }) => instructionReference));
      continuation = result.data.incomplete.continuation;
    }
    return parts;
  }
  const plain = await startSandbox();
  const untidy = await startSandbox({ PROVIDER_URL: (await forTest(startUntidyProvider(plain.providerUrl))).url });
  const parts = await search(untidy);
  expect(parts[0].length).toBeLessThan(50);
  expect(parts.flat().slice(0, 100)).toEqual((await search(plain)).flat());
});
