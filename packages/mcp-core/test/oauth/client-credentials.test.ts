import { randomUUID } from "node:crypto";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { Redis } from "ioredis";
import { describe, expect, inject, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { openRuntime } from "../../src/app/runtime.ts";
import { serveSimulator } from "../../src/app/sandbox-provider.ts";
import { readSettings } from "../../src/app/settings.ts";
import { FAILED_CHECKS_A_MINUTE } from "../../src/auth/check-limit.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { serve } from "../../src/http/serve.ts";
import { callerOfGrant } from "../../src/index.ts";
import { localCaller } from "../../src/oauth/local-caller.ts";
import { parseToken } from "../../src/oauth/tokens.ts";
import { signIn, simulatorControls } from "../../src/testing/index.ts";
import { routes } from "../fixture-app.ts";
import { advance, host, oidcApp, PUBLIC_URL } from "./host.ts";
import { CLIENT, machineApp } from "./machine-app.ts";

const DAY_MS = 24 * 3_600_000;
const anything = { schema: z.unknown() };

async function provider() {
  const { url } = await forTest(serveSimulator(machineApp));
  const simulator = simulatorControls(url);
  const environment = { PROVIDER_URL: url, PROVIDER_TOKEN_URL: `${url}/oauth/token`, LOG_LEVEL: "silent" };
  const count = async (path) => (await simulator.requests()).filter((request) => request.path === path).length;
  const changeClient = (changes) => simulator.send("POST", `clients/${CLIENT.id}`, changes);
  return { simulator, environment, count, changeClient };
}

describe("over HTTP", () => {
  async function replicas(own = {}) {
    const { environment: base, ...rest } = await provider();
    const app = { ...machineApp, name: `machine-${randomUUID()}`, ...own };
    const environment = { ...base, PORT: "0", PUBLIC_URL, REDIS_URL: inject("redisUrl"), MCP_SECRET: "s".repeat(32) };
    const start = async () => host((await forTest(serve(app, { mode: "live", environment }))).url);
    const command = await forTest(openRuntime(app, { mode: "live", environment }, "command"));
    const callerOf = ({ accessToken }) => callerOfGrant(app, command, parseToken(accessToken).grantId);
    return { a: await start(), b: await start(), app, callerOf, ...rest };
  }
  const textOf = async (server, { accessToken }, tool) =>
    (await server.call(accessToken, tool)).message.result.content[0].text;

  it("stops asking the provider about secrets from an address whose guesses keep failing", async () => {
    const { a, count } = await replicas();
    const guess = () => signIn(a.url, { client: { ...CLIENT, secret: "wrong" } }).catch(({ message }) => message);
    await Promise.all(Array.from({ length: FAILED_CHECKS_A_MINUTE }, guess));
    expect(await guess()).toMatch(/429.*Too many wrong keys or secrets/);
    expect(await count("/oauth/token")).toBe(FAILED_CHECKS_A_MINUTE);
  });

  it.each(["client-credentials", "oidc"])("signs in to a %s app with no identity provider", async (kind) => {
    const { a, b, app, callerOf } = await replicas({ signIn: { ...machineApp.signIn, kind } });
    expect((await a.open((await a.register()).client_id)).text).toContain("It cannot sing.");
    const held = await signIn(a.url, { client: { id: ` ${CLIENT.id} `, secret: `${CLIENT.secret}\n` } });
    expect(await textOf(b, held)).toContain(CLIENT.id);

    const caller = await callerOf(held);
    expect(caller.isMachine).toBe(true);
    const redis = new Redis(inject("redisUrl"));
    onTestFinished(() => redis.disconnect());
    const stored = (await redis.mget(await redis.keys(`${app.name}:*`))).join();
    expect(stored).toContain("sealedCredential");
    for (const secret of [CLIENT.secret, await caller.credential()]) expect(stored).not.toContain(secret);
  });

  it("tells a wrong secret from a token URL that is down", async () => {
    const { a, simulator } = await replicas();
    await expect(signIn(a.url, { client: { ...CLIENT, secret: "wrong" } })).rejects.toThrow(/400.*id and secret/);
    await expect(signIn(a.url, { client: { ...CLIENT, secret: "" } })).rejects.toThrow(/400.*Enter your/);
    await simulator.fault({ path: "/oauth/token", status: 500 });
    await expect(signIn(a.url, { client: CLIENT })).rejects.toThrow(/503.*Try again/);
  });

  it("renews once for all replicas, after a 401 on a read and before expiry", async () => {
    const { a, b, simulator, count } = await replicas();
    let held = await signIn(a.url, { client: CLIENT });
    const burst = async () => {
      await simulator.fault({ path: "/oauth/token", delayMs: 150 });
      for (const text of await Promise.all([a, b, a, b, a, b].map((server) => textOf(server, held)))) {
        expect(text).toContain(CLIENT.id);
      }
    };
    await simulator.advanceClock(DAY_MS + 1);
    await burst();
    expect(await count("/oauth/token")).toBe(2);

    advance(DAY_MS - 600_000);
    held = { ...held, accessToken: (await a.refresh(held)).access_token };
    advance(570_000);
    await simulator.clearRequests();
    await burst();
    expect([await count("/oauth/token"), await count("/me")]).toEqual([1, 6]);
  });

  it("never sends a write twice, and sends the next one with the token that a read renewed", async () => {
    const { a, simulator, count, changeClient } = await replicas();
    const held = await signIn(a.url, { client: CLIENT });
    await changeClient({ revokeTokens: true });
    expect(await textOf(a, held, "pay")).toContain("then refused it");
    expect([await count("/payments"), await count("/oauth/token")]).toEqual([1, 1]);
    await textOf(a, held);
    expect(await textOf(a, held, "pay")).toBe("Paid.");
    expect(await simulator.send("GET", "payments")).toEqual([CLIENT.id]);
  });

  it("keeps the grant through an outage, ends it with its secret, and keeps the user under a new one", async () => {
    const { a, simulator, changeClient, callerOf } = await replicas();
    const held = await signIn(a.url, { client: CLIENT });
    const { userId } = await callerOf(held);
    await changeClient({ secret: "a new secret", revokeTokens: true });
    await simulator.fault({ path: "/oauth/token", status: 503 });
    expect(await textOf(a, held)).toContain("could not be reached");
    expect(await textOf(a, held)).toContain("secret was changed or withdrawn");
    expect(await a.status(held.accessToken)).toBe(401);
    const again = await signIn(a.url, { client: { ...CLIENT, secret: "a new secret" } });
    expect((await callerOf(again)).userId).toBe(userId);
  });
});

describe("on stdio", () => {
  async function local(own = {}) {
    const { environment: base, ...rest } = await provider();
    const client = { PROVIDER_CLIENT_ID: CLIENT.id, PROVIDER_CLIENT_SECRET: CLIENT.secret };
    const options = { mode: "live", environment: { ...base, ...client, READ_ONLY: "true", ...own } };
    const runtime = await forTest(openRuntime(machineApp, options, "stdio"));
    const caller = localCaller(machineApp, runtime);
    const read = () => runtime.upstream.as(caller.credential)(routes.me, anything);
    return { options, runtime, caller, read, ...rest };
  }

  it.each(["client_secret_post", "client_secret_basic"])("lasts past a day with no Redis, by %s", async (method) => {
    const { read, simulator, count } = await local({ PROVIDER_TOKEN_AUTH: method });
    const reads = () => Promise.all([read(), read(), read()]);
    await reads();
    await simulator.advanceClock(DAY_MS + 1);
    expect(await reads()).toEqual(Array(3).fill({ name: CLIENT.id }));
    advance(DAY_MS - 30_000);
    await reads();
    expect(await count("/oauth/token")).toBe(3);
  });

  it("does not use up a token on each call to a route that always answers 401", async () => {
    const { read, simulator, count } = await local();
    await simulator.fault({ path: "/me", status: 401, times: null });
    for (let call = 0; call < 4; call++) await expect(read()).rejects.toMatchObject({ status: 401 });
    expect(await count("/oauth/token")).toBe(2);
  });

  it.each([
    [401, { error: "access_denied" }],
    [401, "Unauthorized"],
    [400, { error: "invalid_client" }],
  ])("names a secret that is refused with %i %j", async (status, body) => {
    const { read, simulator } = await local();
    await simulator.fault({ path: "/oauth/token", status, body });
    const remedy = expect.stringMatching(/PROVIDER_CLIENT_SECRET: the secret is wrong or was withdrawn/);
    await expect(read()).rejects.toMatchObject({ remedy, mayHaveLanded: false });
  });

  it("repeats no secret that the token URL or the provider echoes", async () => {
    const { read, simulator, runtime, caller } = await local();
    const warn = vi.spyOn(runtime.log, "warn");
    const body = { error: CLIENT.secret, error_description: CLIENT.secret };
    await simulator.fault({ path: "/oauth/token", status: 400, body });
    const { message } = await read().catch((error) => error);
    expect(warn).toHaveBeenCalledOnce();
    expect(message + JSON.stringify(warn.mock.calls)).toMatch(/answered 400/);
    expect(message + JSON.stringify(warn.mock.calls)).not.toContain(CLIENT.secret);
    await simulator.fault({ path: "/me", status: 400, body: { error: `Bad ${await caller.credential()}` } });
    expect((await read().catch((error) => error)).body).toEqual({ error: "Bad [withheld]" });
  });

  it("is the same user under another secret, and blames PROVIDER_TOKEN where that is the credential", async () => {
    const [first, second] = [await local(), await local({ PROVIDER_CLIENT_SECRET: "rotated" })];
    expect(second.caller).toMatchObject({ userId: first.caller.userId, isMachine: true });
    const { read } = await local({ PROVIDER_CLIENT_ID: "", PROVIDER_CLIENT_SECRET: "", PROVIDER_TOKEN: "expired" });
    await expect(read()).rejects.toMatchObject({ remedy: expect.stringMatching(/^PROVIDER_TOKEN is wrong/) });
  });

  it("has a doctor that states the token's limits, each route's state, and a withdrawn secret", async () => {
    const { options, simulator, changeClient } = await local();
    async function report() {
      const lines = [];
      return [await doctor(machineApp, options, (line) => lines.push(line)), lines.join("\n")];
    }
    expect(await report()).toEqual([
      true,
      expect.stringMatching(/note +It cannot sing.*\nok +route me .*\nskip +route pay .*POST.*tools fail: pay/s),
    ]);
    await simulator.fault({ path: "/me", status: 403 });
    expect(await report()).toEqual([false, expect.stringMatching(/no +route me .*403.*tools fail: whoami/)]);
    await changeClient({ secret: null });
    expect(await report()).toEqual([false, expect.stringMatching(/FAIL.*wrong or was withdrawn[^\n]*$/)]);
    expect((await simulator.requests()).filter(({ path }) => path === "/payments")).toEqual([]);
  });
});

it("names each setting that client credentials lack", () => {
  const base = { PROVIDER_URL: "https://bank.example", READ_ONLY: "true" };
  const read = (given, purpose) => () => readSettings(oidcApp, { ...base, ...given }, "live", purpose);
  expect(read({ PROVIDER_CLIENT_ID: "id" }, "stdio")).toThrow(/PROVIDER_TOKEN_URL: is.*PROVIDER_CLIENT_SECRET: is/s);
  expect(read({ PROVIDER_CLIENT_ID: "id", PROVIDER_TOKEN: "t" }, "stdio")).toThrow("PROVIDER_TOKEN: cannot be used");
  expect(read({ PROVIDER_TOKEN_URL: "http://bank.example/token" }, "http")).toThrow("TOKEN_URL: must use https");
  expect(read({}, "http")).toThrow(/PROVIDER_TOKEN_URL: is required.*OIDC_ISSUER/);
});
