import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { classifyInboundRequest } from "@modelcontextprotocol/server";
import { request } from "undici";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { claimsStatelessEra } from "../src/protocol/era.ts";
import { post, rpc, serveSandbox, simulatorControls } from "../src/testing/index.ts";
import { app } from "./fixture-app.ts";

const INITIALIZE = rpc("initialize", {
  protocolVersion: "2025-03-26",
  capabilities: {},
  clientInfo: { name: "t", version: "1" },
});
const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};
const WHOAMI = rpc("tools/call", { name: "whoami" });

let server;
let url;
beforeAll(async () => {
  server = await serveSandbox(app, { ALLOWED_ORIGINS: "https://host.example" });
  url = `${server.url}/mcp`;
});
afterAll(() => server.close());

describe("beside the SDK's own transport", () => {
  async function stock(body, headers) {
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await new Server({ name: "stock", version: "1" }).connect(transport);
    const response = await transport.handleRequest(
      new Request(url, {
        method: "POST",
        body: typeof body === "string" ? body : JSON.stringify(body),
        headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      }),
    );
    return { status: response.status, text: await response.text() };
  }
  const gist = ({ status, text }) => ({
    status,
    messages: [JSON.parse(text || "[]")]
      .flat()
      .map(({ id, result, error }) => ({ id, code: error?.code, version: result?.protocolVersion })),
  });

  it.each([
    ["a ping", rpc("ping")],
    ["a string id", rpc("ping", undefined, 'a"b')],
    ["an initialize", INITIALIZE],
    ["an initialize with no params", rpc("initialize")],
    ["a batch", [rpc("ping", {}, 1), { jsonrpc: "2.0", method: "notifications/initialized" }, rpc("ping", {}, 2)]],
    ["an empty batch", []],
    ["a notification", { jsonrpc: "2.0", method: "notifications/initialized" }],
    ["a response", { jsonrpc: "2.0", id: 1, result: {} }],
    ["an unknown method", rpc("prompts/list")],
    ["broken JSON", "{"],
    ["an empty body", ""],
    ["null", "null"],
    ["no version", { id: 1, method: "ping" }],
    ["a null id", { jsonrpc: "2.0", id: null, method: "ping" }],
    ["a batch with a bad member", [rpc("ping"), 7]],
    ["initialize in a batch", [INITIALIZE, rpc("ping", {}, 2)]],
    ["an unknown revision", rpc("ping"), { "mcp-protocol-version": "2020-01-01" }],
    ["a form", rpc("ping"), { "content-type": "text/plain" }],
    ["a charset", rpc("ping"), { "content-type": "application/json; charset=utf-8" }],
  ])("answers %s alike", async (_name, body, headers = {}) => {
    expect(gist(await post(url, body, headers))).toEqual(gist(await stock(body, headers)));
  });

  it.each([
    [WHOAMI, undefined],
    [WHOAMI, "2025-11-25"],
    [INITIALIZE, undefined],
    [INITIALIZE, "2026-07-28"],
    [WHOAMI, "2026-07-28"],
    [rpc("tools/list", { _meta: ENVELOPE }), undefined],
    [rpc("tools/list", { _meta: ENVELOPE }), "2025-11-25"],
    [[rpc("tools/list", { _meta: ENVELOPE })], undefined],
  ])("puts %j with the header %s in the era that the SDK does", (body, version) => {
    const { kind } = classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader: version, body });
    expect(claimsStatelessEra({ body, header: () => version })).toBe(kind !== "legacy");
  });
});

describe("what hosts send", () => {
  it.each([
    [undefined, "application/json"],
    ["*/*", "application/json"],
    ["application/json", "application/json"],
    ["text/event-stream", "text/event-stream"],
  ])("answers Accept: %s in both eras", async (accept, type) => {
    const stateless = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/list" };
    for (const reply of [
      await post(url, rpc("tools/list"), { accept }),
      await post(url, rpc("tools/list", { _meta: ENVELOPE }), { accept, ...stateless }),
    ]) {
      expect(reply.headers["content-type"]).toContain(type);
      expect(reply.message.result.tools[0].name).toBe("whoami");
    }
    const called = await post(url, rpc("tools/call", { name: "whoami", _meta: ENVELOPE }), {
      accept,
      ...stateless,
      "mcp-method": "tools/call",
      "mcp-name": "whoami",
    });
    expect(called.headers).toMatchObject({ "content-type": type, "cache-control": "no-store" });
    expect(called.message.result.structuredContent.name).toBe("owner");
  });

  it("serves a trailing slash, and refuses GET at once", async () => {
    expect((await post(`${url}/`, WHOAMI)).message.result.isError).toBe(false);
    const response = await fetch(url);
    expect([response.status, response.headers.get("allow")]).toEqual([405, expect.stringContaining("POST")]);
  });

  it("keeps apart callers who use the same id at once", async () => {
    const roles = Array.from({ length: 40 }, (_, index) => (index % 2 ? "owner" : "stranger"));
    const replies = await Promise.all(
      roles.map((role) => post(url, WHOAMI, { authorization: `Bearer sandbox-${role}` })),
    );
    expect(replies.map(({ message }) => message.result.structuredContent.name)).toEqual(roles);
  });

  it("finishes a write whose client has gone", async () => {
    const simulator = simulatorControls(server.providerUrl);
    await simulator.fault({ path: "/payments", delayMs: 300 });
    const controller = new AbortController();
    const headers = { authorization: "Bearer sandbox-owner", "content-type": "application/json" };
    const body = JSON.stringify(rpc("tools/call", { name: "pay" }));
    fetch(url, { method: "POST", headers, body, signal: controller.signal }).catch(() => {});
    await expect.poll(async () => (await simulator.requests()).at(-1)?.path, { timeout: 20_000 }).toBe("/payments");
    controller.abort();
    await expect.poll(() => simulator.send("GET", "payments"), { timeout: 20_000 }).toHaveLength(1);
  });
});

describe("Host and Origin", () => {
  it("refuses a wrong Host before it looks at the token", async () => {
    expect((await post(url, WHOAMI, { host: "evil.example", authorization: undefined })).status).toBe(421);
    expect((await post(url, WHOAMI, { host: "localhost.evil.example" })).status).toBe(421);
    expect((await post(url, WHOAMI, { host: "localhost:1234" })).status).toBe(200);
  });

  it("answers CORS for allowed origins only", async () => {
    for (const origin of ["https://evil.example", "null"])
      expect((await post(url, WHOAMI, { origin })).status).toBe(403);
    const headers = { origin: "https://host.example", "access-control-request-headers": "authorization" };
    const preflight = await request(url, { method: "OPTIONS", headers });
    expect(preflight.headers).toMatchObject({
      "access-control-allow-origin": headers.origin,
      "access-control-allow-headers": "authorization",
    });
    expect((await post(url, INITIALIZE, headers)).headers["access-control-expose-headers"]).toContain("mcp-session-id");
  });

  it("trusts only the public name behind a load balancer, except for health checks", async () => {
    const deployed = await serveSandbox(app, { PUBLIC_URL: "https://mcp.example" });
    onTestFinished(deployed.close);
    const endpoint = `${deployed.url}/mcp`;
    expect((await post(endpoint, WHOAMI)).status).toBe(421);
    expect((await post(endpoint, WHOAMI, { host: "mcp.example" })).status).toBe(200);
    expect((await post(endpoint, WHOAMI, { host: "mcp.example", origin: "http://localhost:3000" })).status).toBe(403);
    for (const path of ["healthz", "readyz"]) expect((await fetch(`${deployed.url}/${path}`)).status).toBe(200);
  });
});

describe("an API key", () => {
  it("is checked with the provider once", async () => {
    const simulator = simulatorControls(server.providerUrl);
    await simulator.clearRequests();
    await Promise.all([1, 2, 3].map(() => post(url, rpc("ping"), { authorization: "Bearer key-stranger" })));
    expect((await post(url, rpc("ping"), { authorization: "Bearer key-stranger" })).status).toBe(200);
    expect(await simulator.requests()).toHaveLength(1);
  });

  it("is not called bad when the provider is down", async () => {
    await simulatorControls(server.providerUrl).fault({ status: 500 });
    const ping = () => post(url, rpc("ping"), { authorization: "Bearer key-limited" });
    expect([(await ping()).status, (await ping()).status]).toEqual([503, 200]);
  });
});
