import { post, rpc } from "@fintech-mcp/mcp-core/testing";
import { describe, expect, it } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

async function send(url, name, args, token = "sandbox-owner") {
  return post(url, rpc("tools/call", { name, arguments: args }), { authorization: `Bearer ${token}` });
}

describe("results", () => {
  it("are a summary, the JSON as text and structuredContent at /mcp", async () => {
    const { call } = await startSandbox();
    const { content, data } = await call("list_agents");
    expect(content.map((block) => block.type)).toEqual(["text", "text"]);
    expect(JSON.parse(content[1].text)).toEqual(data.data);
  });

  it("are plain JSON with the documented json block at /api/mcp", async () => {
    const { url, call } = await startSandbox();
    const { headers, message } = await send(`${url}/api/mcp`, "list_agents", {});
    expect(headers["content-type"]).toMatch(/^application\/json/);
    expect(message.result.structuredContent).toBeUndefined();
    expect(message.result.content).toEqual([
      { type: "text", text: expect.stringMatching(/^5 registered agents\./) },
      { type: "json", data: (await call("list_agents")).data.data },
    ]);
  });

  it("keep a hostile reference whole, but unable to hide or render", async () => {
    const { call, loadLedger } = await startSandbox();
    const reference = "a\n![x](https://example.com) <img> `b` \u202e\u2028\u{e0041} \\](";
    await loadLedger(0, [{ amountCents: 2, reference }]);
    const { content, data, text } = await call("get_recent_activity");
    expect([data.data[0].reference, JSON.parse(content[1].text)[0].reference]).toEqual([reference, reference]);
    expect(content[1].text).not.toMatch(/\]\(|[\n<`\u202e\u2028\u{e0041}]/u);
    expect(text).toContain("third-party data");
    expect(text).not.toContain("example.com");
  });
});

describe.each(["/mcp", "/api/mcp"])("errors at %s", (path) => {
  it("list the problems with bad arguments, and ask the provider nothing", async () => {
    const { url, simulator } = await startSandbox();
    for (const args of [
      { limit: 0 },
      { limit: 201 },
      { limit: 1.5 },
      { limit: "5" },
      { from: "2026-02-30" },
      { page: 2 },
      { cursor: "nonsense" },
      { from: "2026-02-01", to: "2026-01-01" },
    ]) {
      const { error } = (await send(url + path, "get_recent_activity", args)).message;
      expect(error).toMatchObject({ code: -32602, message: "invalid_arguments" });
      expect(JSON.stringify(error.data.issues)).toContain(Object.keys(args)[0]);
    }
    expect(await simulator.requests()).toEqual([]);
  });

  it.each(["sandbox-limited", "apk_sandbox_limited"])("name the scope that %s lacks", async (token) => {
    const { url } = await startSandbox();
    const scopes = { list_cards: "read:cards", list_agents: "read:agents", list_checkout_sessions: "read:checkout" };
    for (const [tool, scope] of Object.entries(scopes)) {
      const { error } = (await send(url + path, tool, {}, token)).message;
      expect(error).toEqual({ code: -32001, message: `missing_scope:${scope}`, data: { scope } });
    }
    expect((await send(url + path, "get_treasury", undefined, token)).message.result.isError).toBe(false);
  });

  it("refuse an unknown key", async () => {
    const { url } = await startSandbox();
    const { status, message } = await send(url + path, "get_treasury", {}, "apk_unknown");
    expect([status, message.error.code]).toEqual([401, -32001]);
  });
});

it("uses SorenPay's codes for an unknown tool, a failed tool and a revoked key at /api/mcp", async () => {
  const { url, simulator } = await startSandbox();
  const codeOf = async (name) => (await send(`${url}/api/mcp`, name, {})).message.error.code;
  expect(await codeOf("pay")).toBe(-32601);
  await simulator.fault({ status: 500 });
  expect(await codeOf("get_treasury")).toBe(-32010);
  await simulator.fault({ status: 401 });
  expect(await codeOf("get_treasury")).toBe(-32001);
});

it("accepts a key that may not read the treasury", async () => {
  const { url, simulator } = await startSandbox();
  await simulator.fault({ path: "/api/treasury", status: 403, times: null });
  expect((await send(`${url}/mcp`, "list_agents", {}, "apk_sandbox_owner")).message.result.isError).toBe(false);
});

it("has exactly the five documented tools in the core toolset, and points at no other", async () => {
  const { tools, call } = await startSandbox({ TOOLSETS: "core" });
  expect(tools.map(({ name }) => name)).toEqual([
    "get_treasury",
    "get_recent_activity",
    "list_cards",
    "list_agents",
    "list_checkout_sessions",
  ]);
  expect(JSON.stringify(await call("get_recent_activity"))).not.toContain("summarize_activity");
});
