import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { startCluster } from "@fintech-mcp/test-support/redis-sets";
import { beforeAll, describe, expect, inject, it, onTestFinished, vi } from "vitest";
import { ACCESS_LIFE_MS, CODE_LIFE_MS, IDLE_LIFE_MS, REFRESH_GRACE_MS } from "../../src/oauth/grants/grant.ts";
import { MAX_GRANTS_PER_USER } from "../../src/oauth/grants/grant-store.ts";
import { signIn } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { advance, bareAccess, deployment, oidcApp } from "./host.ts";

const next = (held, reply) => ({ ...held, accessToken: reply.access_token, refreshToken: reply.refresh_token });
const altered = (token) => token.slice(0, -1) + (token.endsWith("A") ? "B" : "A");

async function pair(base, shared) {
  const { replica, ...rest } = await deployment(base, shared);
  return { a: await replica(), b: await replica(), replica, ...rest };
}

let cluster;
beforeAll(async () => {
  cluster = await startCluster();
  return cluster.stop;
});

const grantEvents = ({ events }) => events.filter(({ action }) => action !== "sign_in.fail");

describe.each([
  ["memory", () => ({})],
  ["Redis", () => ({ REDIS_URL: inject("redisUrl") })],
  ["Redis Cluster", () => cluster.environment],
])("on %s", (_name, environment) => {
  async function start() {
    const server = await bareAccess(app, { environment: environment() });
    return { ...server, id: (await server.register()).client_id };
  }

  it("redeems a code only for its client, verifier and redirect URI", async () => {
    const server = await start();
    const code = await server.code(server.id);
    for (const fields of [
      { client_id: (await server.register()).client_id },
      { code: altered(code) },
      { code_verifier: "w".repeat(43) },
      { redirect_uri: "http://127.0.0.1:5001/callback" },
      { redirect_uri: undefined },
    ]) {
      expect(await server.redeem(server.id, code, fields)).toMatchObject({ status: 400, error: "invalid_grant" });
    }
    expect((await server.redeem(server.id, code, { code_verifier: undefined })).error).toBe("invalid_request");
    const issued = await server.redeem(server.id, code);
    expect(issued).toMatchObject({ status: 200, token_type: "Bearer", scope: "notes secrets" });
    expect(issued.headers.get("cache-control")).toBe("no-store");
  });

  it("lets a code work once, even at the same moment, and revokes its tokens when it comes again", async () => {
    const server = await start();
    const code = await server.code(server.id);
    const replies = await Promise.all([1, 2, 3, 4].map(() => server.redeem(server.id, code)));
    const issued = replies.filter(({ status }) => status === 200);
    expect(issued).toHaveLength(1);
    expect(await server.authenticate(issued[0].access_token)).toBeUndefined();
    expect(grantEvents(server).map(({ outcome }) => outcome)).toEqual(["granted", "code_reused"]);
  });

  it("lets codes, access tokens and unused grants expire", async () => {
    const server = await start();
    const code = await server.code(server.id);
    let held = await signIn(server.url);
    advance(CODE_LIFE_MS + 1);
    expect((await server.redeem(server.id, code)).error).toBe("invalid_grant");
    expect(await server.authenticate(held.accessToken)).toBeDefined();
    advance(ACCESS_LIFE_MS);
    expect(await server.authenticate(held.accessToken)).toBeUndefined();
    for (const _month of [1, 2]) {
      held = next(held, await server.refresh(held));
      expect(await server.authenticate(held.accessToken)).toBeDefined();
      advance(IDLE_LIFE_MS - 1);
    }
    advance(2);
    expect((await server.refresh(held)).error).toBe("invalid_grant");
  });

  it("grants nothing, and revokes nothing, for a grant's id or the wrong kind of token", async () => {
    const server = await start();
    const held = await signIn(server.url);
    const [{ subject }] = server.events;
    const guess = (kind, length) => `fmcp_${kind}_${subject}${"A".repeat(length)}`;
    for (const token of [guess("access", 43), held.refreshToken, held.refreshToken.replace("refresh", "access")]) {
      expect(await server.authenticate(token)).toBeUndefined();
    }
    for (const token of [guess("refresh", 65), guess("access", 43)]) {
      expect((await server.refresh({ ...held, refreshToken: token })).error).toBe("invalid_grant");
      await server.form("/revoke", { client_id: held.clientId, token });
    }
    expect((await server.refresh({ ...held, refreshToken: held.accessToken })).error).toBe("invalid_grant");
    expect((await server.refresh(held)).status).toBe(200);
  });

  it.each(["accessToken", "refreshToken"])("lets a client revoke only its own %s", async (kind) => {
    const server = await start();
    const held = await signIn(server.url);
    expect((await server.form("/revoke", { client_id: server.id, token: held[kind] })).status).toBe(200);
    expect((await server.refresh({ ...held, clientId: server.id })).error).toBe("invalid_grant");
    const { userId, clientId } = await server.authenticate(held.accessToken);
    await server.form("/revoke", { client_id: held.clientId, token: held[kind] });
    expect(await server.authenticate(held.accessToken)).toBeUndefined();
    expect((await server.refresh(held)).error).toBe("invalid_grant");
    expect(grantEvents(server)).toMatchObject([
      { action: "sign_in", outcome: "granted", userId, clientId, details: { clientName: "Test host" } },
      { action: "sign_in.revoke", outcome: "client_request", userId, clientId },
    ]);
  });

  it("caps a user's grants, dropping unredeemed codes before any that is in use", async () => {
    const server = await start();
    const held = await signIn(server.url);
    const first = await server.code(server.id);
    for (let made = 0; made < MAX_GRANTS_PER_USER; made += 10) {
      await Promise.all(Array.from({ length: 10 }, () => server.code(server.id)));
    }
    expect(server.events.filter(({ outcome }) => outcome === "too_many_grants")).toHaveLength(2);
    expect((await server.redeem(server.id, first)).error).toBe("invalid_grant");
    expect((await server.refresh(held)).status).toBe(200);
  });
});

it("limits how often a user signs in and refreshes, and no other user", async () => {
  const server = await bareAccess(app, { environment: { RATE_LIMIT_PER_MINUTE: "2" } });
  const held = await signIn(server.url);
  const later = next(held, await server.refresh(held));
  const { status, headers } = await server.refresh(later);
  expect([status, Number(headers.get("retry-after")) > 0]).toEqual([429, true]);
  await expect(signIn(server.url)).rejects.toThrow("too often");
  expect(await server.authenticate(later.accessToken)).toBeDefined();
  await signIn(server.url, { user: "colleague" });
});

describe("across replicas", () => {
  it("gives processes that refresh at once the same tokens, then revokes on reuse", async () => {
    const { a, b } = await pair();
    const held = await signIn(a.url);
    advance(0);
    const replies = await Promise.all([a, b, a, b, a, b].map((replica) => replica.refresh(held)));
    expect(new Set(replies.map((reply) => `${reply.status} ${reply.access_token} ${reply.refresh_token}`)).size).toBe(
      1,
    );
    const second = next(held, replies[0]);
    expect(second.refreshToken).not.toBe(held.refreshToken);
    const third = next(held, await b.refresh(second));
    expect(next(held, await a.refresh(held))).toEqual(third);
    expect([await b.status(held.accessToken), await a.status(third.accessToken)]).toEqual([200, 200]);

    advance(REFRESH_GRACE_MS + 1);
    expect((await b.refresh(held)).error).toBe("invalid_grant");
    expect([await a.status(third.accessToken), (await a.refresh(third)).status]).toEqual([401, 400]);
  });

  it("revokes on the reuse of a refresh token from long ago", async () => {
    const { a } = await pair();
    const first = await signIn(a.url);
    let held = first;
    for (let turn = 0; turn < 12; turn++) held = next(held, await a.refresh(held));
    expect((await a.refresh(first)).error).toBe("invalid_grant");
    expect(await a.status(held.accessToken)).toBe(401);
  });

  it("stops a revoked token at once where it was revoked, and everywhere within 5 seconds", async () => {
    const { a, b } = await pair();
    const { accessToken: token, clientId } = await signIn(a.url);
    expect([await a.status(token), await b.status(token)]).toEqual([200, 200]);
    await a.form("/revoke", { client_id: clientId, token });
    expect(await a.status(token)).toBe(401);
    advance(5000);
    expect(await b.status(token)).toBe(401);
  });

  it("keeps grants through a change of secret", async () => {
    const [old, current] = ["o".repeat(32), "c".repeat(32)];
    const { a, replica } = await pair(app, { MCP_SECRET: old });
    const [active, idle] = [await signIn(a.url), await signIn(a.url)];
    const during = await replica({ MCP_SECRET: current, MCP_SECRET_PREVIOUS: old });
    expect((await during.call(active.accessToken)).message.result.structuredContent.name).toBe("owner");
    const moved = next(active, await during.refresh(active));
    const after = await replica({ MCP_SECRET: current });
    expect((await after.call(moved.accessToken)).message.result.structuredContent.name).toBe("owner");
    expect([await after.status(idle.accessToken), (await after.refresh(idle)).error]).toEqual([401, "invalid_grant"]);
    expect((await during.refresh(idle)).status).toBe(200);
  });

  it("refuses a token of another deployment on the same Redis, and never sends it on as a key", async () => {
    const { a, replica, simulator } = await pair();
    const held = await signIn(a.url);
    const other = await replica({ PUBLIC_URL: "http://127.0.0.1:8399" });
    await simulator.clearRequests();
    expect([await other.status(held.accessToken), (await other.refresh(held)).error]).toEqual([401, "invalid_grant"]);
    expect(await simulator.requests()).toEqual([]);
  });

  it("ends a grant at its next refresh when the provider refuses the key, but not when the provider is down", async () => {
    const { a, b, simulator } = await pair();
    let held = await signIn(a.url, { key: "key-owner" });
    await simulator.fault({ status: 500 });
    held = next(held, await b.refresh(held));
    expect(await a.status(held.accessToken)).toBe(200);
    await simulator.fault({ status: 401 });
    expect((await a.refresh(held)).error).toBe("invalid_grant");
    expect(await a.status(held.accessToken)).toBe(401);
  });
});

describe("in Redis", () => {
  async function alone(base) {
    const store = await startRedis();
    onTestFinished(store.stop);
    return { store, ...(await pair(base, { REDIS_URL: store.url })) };
  }

  it.each([app, oidcApp])("holds nothing for an anonymous caller, and no secret in the clear", async (base) => {
    const { a, redis } = await alone(base);
    const signInKeys = () => redis.keys("*:grant*");
    const before = await redis.dbsize();
    for (let count = 0; count < 20; count++) await a.open((await a.register()).client_id);
    expect(await redis.dbsize()).toBe(before);

    const held = await signIn(a.url);
    const keys = await signInKeys();
    expect(keys).toHaveLength(2);
    for (const key of keys) {
      const text = await redis.get(key);
      expect([JSON.parse(text).v, (await redis.pttl(key)) > 0]).toEqual([1, true]);
      for (const secret of ["key-owner", held.accessToken.slice(-43), held.refreshToken.slice(-65, -43)]) {
        expect(text).not.toContain(secret);
      }
    }
  });

  it("checks a token with one read and no provider call, however many requests bring it", async () => {
    const server = await bareAccess(oidcApp, { environment: { REDIS_URL: inject("redisUrl") } });
    const { accessToken } = await signIn(server.url);
    const commands = vi.spyOn(server.runtime.redis, "sendCommand");
    const fetches = vi.spyOn(globalThis, "fetch");
    onTestFinished(() => fetches.mockRestore());
    const callers = await Promise.all([1, 2, 3].map(() => server.authenticate(accessToken)));
    expect(callers.map(({ userId }) => userId)).toEqual(Array(3).fill("sandbox-owner"));
    const own = commands.mock.calls.filter(([{ args }]) => args.join().includes(server.runtime.keyPrefix));
    expect(own.map(([{ name }]) => name)).toEqual(["get"]);
    expect(fetches).not.toHaveBeenCalled();
  });

  it("says that it is unavailable, never that a token is bad, while Redis is away or holds a newer format", async () => {
    const { a, b, store, redis } = await alone();
    const held = await signIn(a.url);
    const [key] = await redis.keys("*:grant:*");
    await redis.set(key, '{"v":2}');
    expect([await b.status(held.accessToken), (await b.refresh(held)).status]).toEqual([503, 503]);
    redis.disconnect();
    await store.kill();
    expect([await a.status(held.accessToken), (await a.refresh(held)).error]).toEqual([503, "temporarily_unavailable"]);
  });
});

describe("with an identity provider", () => {
  const renewals = async (simulator) => (await simulator.requests()).filter(({ path }) => path === "/identity/token");

  /** Signs in, and leaves a current access token over a provider token that has run out. */
  async function lapsed() {
    const started = await pair(oidcApp);
    const first = await signIn(started.a.url);
    advance(30 * 60_000);
    const held = next(first, await started.a.refresh(first));
    advance(31 * 60_000);
    await started.simulator.clearRequests();
    return { ...started, held };
  }

  it("renews the provider's token once for all replicas, and only when a tool needs it", async () => {
    const { a, b, held, simulator } = await lapsed();
    expect(await b.status(held.accessToken)).toBe(200);
    expect(await simulator.requests()).toEqual([]);
    await simulator.fault({ path: "/identity/token", delayMs: 200 });
    const replies = await Promise.all([a, b, a, b].map((replica) => replica.call(held.accessToken)));
    expect(replies.map(({ message }) => message.result.structuredContent.name)).toEqual(Array(4).fill("owner"));
    expect(await renewals(simulator)).toHaveLength(1);
  });

  it("keeps the grant through the provider's 5xx, and reports that nothing was sent", async () => {
    const { a, b, held, simulator } = await lapsed();
    await simulator.fault({ path: "/identity", status: 503, times: null });
    const { text } = (await a.call(held.accessToken, "pay")).message.result.content[0];
    expect(text).toBe("Error: Bank could not be reached. Try again shortly.");
    const later = next(held, await b.refresh(held));
    expect(await simulator.send("GET", "payments")).toEqual([]);
    await simulator.clearFaults();
    expect((await a.call(later.accessToken)).message.result.isError).toBe(false);
  });

  it.each([
    [401, "invalid_client"],
    [401, "access_denied"],
    [400, "unauthorized_client"],
    [429, "too_many_requests"],
  ])("keeps the grant through a %i %s, which signing in again would not cure", async (status, error) => {
    const { a, held, simulator } = await lapsed();
    await simulator.fault({ path: "/identity/token", status, body: { error } });
    const later = next(held, await a.refresh(held));
    expect((await a.call(later.accessToken)).message.result.isError).toBe(false);
  });

  it.each([
    [400, "invalid_grant"],
    [403, "access_denied"],
    [403, "mfa_required"],
    [400, "login_required"],
  ])("ends the grant when the provider answers %i %s", async (status, error) => {
    const { a, b, held, simulator } = await lapsed();
    await simulator.fault({ path: "/identity/token", status, body: { error } });
    expect((await a.call(held.accessToken)).message.result.content[0].text).toContain("sign in again");
    expect([await a.status(held.accessToken), (await b.refresh(held)).error]).toEqual([401, "invalid_grant"]);
  });

  it("lasts as long as the provider's token where that cannot be renewed", async () => {
    const { a } = await pair(oidcApp, { OIDC_SCOPES: "openid" });
    advance(0);
    const held = await signIn(a.url);
    advance(50 * 60_000);
    const reply = await a.refresh(held);
    expect([reply.expires_in, reply.scope]).toEqual([600, "openid profile email notes secrets"]);
    advance(10 * 60_000);
    expect([await a.status(reply.access_token), (await a.refresh(next(held, reply))).status]).toEqual([401, 400]);
  });
});
