import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "@fintech-mcp/test-support/ports";
import { afterEach, beforeEach, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { serveSimulator } from "../src/app/sandbox-provider.ts";
import { simulatorControls } from "../src/testing/index.ts";
import { createUpstream } from "../src/upstream/upstream.ts";
import { app, routes } from "./fixture-app.ts";

const schema = z.object({ name: z.string() });
let provider;
let simulator;
beforeEach(async () => {
  provider = await serveSimulator(app);
  simulator = simulatorControls(provider.url);
});
afterEach(() => provider.close());

function client(settings = {}, url = provider.url) {
  const upstream = createUpstream(app.provider, url, settings);
  onTestFinished(upstream.close);
  return upstream.as(async () => "key-owner");
}

function routesFile(text) {
  const file = join(mkdtempSync(join(tmpdir(), "routes-")), "routes.json");
  writeFileSync(file, text);
  return { ROUTES_FILE: file };
}

it.each([
  [{ status: 503, times: 2 }, 3],
  [{ drop: true }, 2],
  [{ status: 429, headers: { "retry-after": "1" } }, 2],
])("retries a read after %j", async (fault, attempts) => {
  await simulator.fault(fault);
  expect(await client()(routes.me, { schema })).toEqual({ name: "owner" });
  expect(await simulator.requests()).toHaveLength(attempts);
});

it.each([
  [{ status: 503, times: null }, { status: 503 }, 3],
  [{ status: 429, headers: { "retry-after": "30" } }, { retryAfterMs: 30_000 }, 1],
  [{ status: 400 }, { status: 400 }, 1],
  [{ status: 200, body: { name: 5 } }, { failure: "malformed", message: expect.stringContaining("field name") }, 1],
])("gives up on a read after %j", async (fault, error, attempts) => {
  await simulator.fault(fault);
  await expect(client()(routes.me, { schema })).rejects.toMatchObject(error);
  expect(await simulator.requests()).toHaveLength(attempts);
});

it.each([
  [{ drop: true }, true],
  [{ delayMs: 20_000 }, true],
  [{ status: 503 }, true],
  [{ status: 307, headers: { location: "/payments" } }, true],
  [{ status: 408 }, true],
  [{ status: 409 }, true],
  [{ status: 202, body: {} }, true],
  [{ status: 422 }, false],
  [{ status: 429 }, false],
])("sends a write once after %j, and says whether it may have landed", async (fault, mayHaveLanded) => {
  await simulator.fault({ ...fault, when: "after" });
  const error = await client({ PROVIDER_TIMEOUT_MS: 2000 })(routes.pay, { body: {}, schema }).catch((thrown) => thrown);
  expect(error.mayHaveLanded).toBe(mayHaveLanded);
  expect(await simulator.send("GET", "payments")).toHaveLength(1);
});

it("knows that a refused connection sent nothing", async () => {
  const request = client({}, `http://127.0.0.1:${await freePort()}`);
  const error = await request(routes.pay, { body: {}, schema }).catch((thrown) => thrown);
  expect([error.failure, error.mayHaveLanded]).toEqual(["not-sent", false]);
});

it("abandons a cancelled read, and never a write", async () => {
  const [request, signal] = [client(), AbortSignal.abort()];
  await expect(request(routes.me, { schema, signal })).rejects.toThrow("aborted");
  expect(await request(routes.pay, { body: {}, schema, signal })).toEqual({ name: "payment 1" });
});

it("keeps every reference inside its own path segment", async () => {
  const request = client();
  for (const id of ["../me", "a?b=c#d", "%2e%2e", "a b/ü"]) {
    expect(await request(routes.item, { params: { id }, schema })).toEqual({ name: id });
  }
  for (const id of ["", " ", ".", ".."]) {
    await expect(request(routes.item, { params: { id }, schema })).rejects.toThrow("must not be blank");
  }
});

it("takes paths from ROUTES_FILE, as Windows saves it too", async () => {
  const request = client(routesFile('\uFEFF{\r\n"me": "/items/moved"\r\n}'));
  expect(await request(routes.me, { schema })).toEqual({ name: "moved" });
  expect(() => client(routesFile('{"mee": "/x"}'))).toThrow("mee is not a route");
  expect(() => client(routesFile('{"item": "/x"}'))).toThrow("must keep its parameters ({id})");
  expect(() => client(routesFile("{"))).toThrow("ROUTES_FILE");
});
