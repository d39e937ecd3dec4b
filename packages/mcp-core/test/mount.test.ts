import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { serveSimulator } from "../src/app/sandbox-provider.ts";
import { grantSubmitter } from "../src/attempts/index.ts";
import { mount } from "../src/http/mount.ts";
import { MAX_MESSAGE_BYTES } from "../src/limits/message-limits.ts";
import { listen } from "../src/process/listen.ts";
import { connect, rpc, signIn } from "../src/testing/index.ts";
import { app, waits } from "./fixture-app.ts";

const PUBLIC_URL = "https://mcp.example";
const liveOnly = { ...app, sandbox: undefined, defaultPort: undefined };

const open = (settings = {}, mounted = app) =>
  forTest(mount(mounted, { mode: "sandbox", environment: { PUBLIC_URL, LOG_LEVEL: "silent", ...settings } }));

function post(server, { url = PUBLIC_URL, headers = {}, body = JSON.stringify(rpc("tools/list")), signal } = {}) {
  const usual = { authorization: "Bearer sandbox-owner", "content-type": "application/json" };
  return server.fetch(new Request(`${url}/mcp`, { method: "POST", headers: { ...usual, ...headers }, body, signal }));
}

const waitForever = (name) => JSON.stringify(rpc("tools/call", { name: "wait", arguments: { name, forever: true } }));

async function liveSettings(url) {
  const [provider, redis] = await Promise.all([forTest(serveSimulator(app)), forTest(startRedis())]);
  const settings = { PROVIDER_URL: provider.url, REDIS_URL: redis.url, MCP_SECRET: "s".repeat(32) };
  return { ...settings, PUBLIC_URL: url, READ_ONLY: "true", LOG_LEVEL: "silent" };
}

describe.each(["handshake", "stateless"])("the %s client, through fetch alone", (era) => {
  it("lists tools, calls them and gets progress", async () => {
    const client = await forTest(connect(PUBLIC_URL, { era, fetch: (await open()).fetch }));
    expect(client.tools.map(({ name }) => name)).toContain("whoami");
    expect((await client.call("whoami")).data.name).toBe("owner");
    const onprogress = vi.fn();
    expect((await client.call("wait", { name: era }, { onprogress })).text).toBe("Waited.");
    expect(onprogress).toHaveBeenCalledOnce();
  });

  it("cancels a call in mid-stream", async () => {
    const client = await forTest(connect(PUBLIC_URL, { era, fetch: (await open()).fetch }));
    const stop = new AbortController();
    const options = { signal: stop.signal, onprogress: () => stop.abort() };
    await expect(client.call("wait", { name: `stop ${era}`, forever: true }, options)).rejects.toThrow(/abort/i);
    await expect.poll(() => waits.cancelled).toContain(`stop ${era}`);
  });
});

it.each([
  ["another host", { url: "https://other.example" }, 421, "ALLOWED_HOSTS"],
  ["another origin", { headers: { origin: "https://other.example" } }, 403, "ALLOWED_ORIGINS"],
  ["a bad token", { headers: { authorization: "Bearer sandbox-nobody" } }, 401, "not valid"],
  ["no body", { body: null }, 400, "not valid JSON"],
  ["a large body", { body: " ".repeat(MAX_MESSAGE_BYTES + 1) }, 413, "-32000"],
  ["a false length", { body: " ".repeat(MAX_MESSAGE_BYTES + 1), headers: { "content-length": "2" } }, 413, "-32000"],
])("refuses %s", async (_what, request, status, cause) => {
  const response = await post(await open(), request);
  expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(cause)]);
});

it("limits a user's rate, and answers an allowed origin with its headers", async () => {
  const server = await open({ RATE_LIMIT_PER_MINUTE: "1" });
  const { headers } = await post(server, { headers: { origin: PUBLIC_URL, "x-request-id": "request-1" } });
  expect([headers.get("access-control-allow-origin"), headers.get("x-request-id")]).toEqual([PUBLIC_URL, "request-1"]);
  expect((await post(server)).status).toBe(429);
});

it("closes only when its last call has ended, and refuses new ones meanwhile", async () => {
  const server = await open();
  const status = async (path) => (await server.fetch(new Request(`http://pod${path}`))).status;
  expect([await status("/healthz"), await status("/readyz")]).toEqual([200, 200]);
  const leave = new AbortController();
  const running = post(server, { body: waitForever("last"), signal: leave.signal });
  await expect.poll(() => waits.begun).toContain("last");

  const onClosed = vi.fn();
  const closing = server.close().then(onClosed);
  await expect.poll(async () => (await post(server)).status).toBe(503);
  expect([await status("/readyz"), onClosed.mock.calls.length]).toEqual([503, 0]);
  // Nothing outside holds the request, and its client's leaving must still be noticed.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  leave.abort();
  await Promise.all([running, closing]);
  expect(waits.cancelled).toContain("last");
});

it("signs in and serves in live mode, with no sandbox, beside another app's routes", async () => {
  const { url, server: port } = await forTest(listen("127.0.0.1", 0));
  const routes = () => new Hono().use((_c, next) => next()).get("/files/:id", (c) => c.text(c.req.param("id")));
  const server = await forTest(mount({ ...liveOnly, routes }, { environment: await liveSettings(url) }));
  const site = new Hono().route("/", server.hono).get("/ours", (c) => c.text("ours"));
  port.on("request", getRequestListener(site.fetch));

  const { call } = await forTest(connect(url, { token: (await signIn(url, { key: "key-owner" })).accessToken }));
  expect((await call("whoami")).data).toEqual({ name: "owner" });
  expect(await (await fetch(`${url}/files/7`)).text()).toBe("7");
  expect(await (await fetch(`${url}/readyz`)).text()).toBe("ready");
  expect(await (await site.request("https://other.example/ours")).text()).toBe("ours");
  expect((await site.request("https://other.example/files/7")).status).toBe(421);
});

it("says what it lacks", async () => {
  await expect(open({ PUBLIC_URL: undefined })).rejects.toThrow("PUBLIC_URL: is required");
  await expect(open({}, liveOnly)).rejects.toThrow("has no sandbox");
  await expect(open({ PROVIDER_URL: (await forTest(serveSimulator(app))).url }, liveOnly)).rejects.toThrow(
    "has no sandbox",
  );
});

it("starts the app once, although its routes submit for grants", async () => {
  const start = vi.fn(app.start);
  const routes = (runtime) => {
    const submit = grantSubmitter(mounted, runtime, []);
    return new Hono().get("/approve", async (c) => c.json(await submit("gone", "key")));
  };
  const mounted = { ...app, start, routes };
  const response = await (await open({}, mounted)).fetch(new Request(`${PUBLIC_URL}/approve`));
  expect((await response.json()).reason.code).toBe("access_ended");
  expect(start).toHaveBeenCalledOnce();
});

it("runs the README's example", async () => {
  const readme = await readFile(new URL("../README.md", import.meta.url), "utf8");
  const folder = await mkdtemp(join(import.meta.dirname, ".readme-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [, name, code] of readme.matchAll(/^```ts\n\/\/ (\S+)\n(.*?)^```$/gms))
    await writeFile(join(folder, name), code);
  const bank = await forTest(serveSimulator((await import(join(folder, "app.ts"))).app));
  onTestFinished(() => void vi.unstubAllEnvs());
  const settings = { ...(await liveSettings(PUBLIC_URL)), PROVIDER_URL: bank.url, NO_PROXY: "*", no_proxy: "*" };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);

  const { site, server } = await import(join(folder, "site.ts"));
  onTestFinished(server.close);
  const { call } = await forTest(connect(PUBLIC_URL, { token: "demo-key", fetch: site.fetch }));
  expect((await call("get_account")).data).toEqual({ name: "Main", balance: "12.50" });
  expect(await (await site.request("/")).text()).toBe("Our own page");
});
