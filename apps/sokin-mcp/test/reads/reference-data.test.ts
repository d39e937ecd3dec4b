import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

it("lists financial institutions", async () => {
  const { call } = await startSandbox();
  const { text, data } = await call("list_financial_institutions");
  expect(text).toMatch(
    /^4 financial institutions:\n\n\| Id \| Name \| Bank Number \|\n.*\n\| 1 \| “Royal Bank of Canada” \| 003 \|/,
  );
  expect(data.data[1]).toEqual({ id: 2, name: "Toronto-Dominion Bank", bankNumber: "004" });
});

describe("list_financial_institution_branches", () => {
  async function start() {
    const { call, sim } = await startSandbox();
    return {
      sim,
      branches: (id, rest = {}) =>
        call("list_financial_institution_branches", { financial_institution_id: id, ...rest }),
    };
  }

  it.each([3, "3", " 3 "])("takes the id as %j", async (id) => {
    const { text } = await (await start()).branches(id);
    expect(text).toMatch(/^1 branch:/);
    expect(text).toContain(
      "| 3000 | “Main Branch” | 000610002 | “200 Sample Street, Suite 400” | “Toronto” | ON | M5J2J2 |",
    );
  });

  it("pages", async () => {
    const { branches } = await start();
    const first = await branches(1, { limit: 100 });
    expect(first.text).toContain("Showing 100 of 130; more available");
    expect((await branches(1, { limit: 100, next_token: first.data.pagination.nextToken })).data.data).toHaveLength(30);
  });

  it.each([
    ["abc", /^Error: financial_institution_id must be a numeric id .*9223372036854775807\), got 'abc'/],
    ["٣", /must be a numeric id/],
    ["-1", /must be a numeric id/],
    ["9223372036854775808", /must be a numeric id/],
    [2 ** 60, /in quotes/],
    ["003", /looks like a Bank Number/],
  ])("refuses %j without asking Sokin", async (id, expected) => {
    const { branches, sim } = await start();
    expect(await branches(id)).toMatchObject({ isError: true, text: expect.stringMatching(expected) });
    expect(await sim.requests()).toEqual([]);
  });

  it("tells an unknown institution from one with no branches, and from one missing from the list", async () => {
    const { branches } = await start();
    const text =
      "Unknown financial institution id: '9223372036854775807'. Call list_financial_institutions to see valid ids.";
    expect(await branches("9223372036854775807")).toMatchObject({ isError: true, text });
    expect((await branches(4)).text).toMatch(/^0 branches\./);
    expect((await branches(5)).text).toMatch(/^2 branches:/);
  });
});

describe("get_documentation_links", () => {
  it("gives every topic a row, without asking Sokin", async () => {
    const { call, url, sim } = await startSandbox();
    const { text, data } = await call("get_documentation_links");
    expect(data).toMatchObject({
      mcpServerUrl: url,
      documentation: [
        { topic: "b2b_api", url: "https://docs.sokin.com/llms.txt", alternateUrl: "https://docs.sokin.com" },
        { topic: "mcp_server", url: null, alternateUrl: null },
      ],
    });
    expect(text).toContain("| Sokin MCP server reference | (none available) | Not published");
    expect(await sim.requests()).toEqual([]);
  });

  it("follows the settings and the topic", async () => {
    const { call } = await startSandbox({
      MCP_DOCS_URL: "https://docs.example/mcp",
      API_DOCS_INDEX_URL: "https://docs.sokin.com",
    });
    const links = async (topic) => (await call("get_documentation_links", { topic })).data?.documentation;
    expect(await links("mcp_server")).toMatchObject([{ url: "https://docs.example/mcp" }]);
    expect(await links("b2b_api")).toMatchObject([{ url: "https://docs.sokin.com", alternateUrl: null }]);
    expect(await links("other")).toBeUndefined();
  });
});
