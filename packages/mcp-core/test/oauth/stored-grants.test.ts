import { expect, inject, it, onTestFinished, vi } from "vitest";
import { openRuntime } from "../../src/app/runtime.ts";
import { callerOfGrant } from "../../src/index.ts";
import { IDLE_LIFE_MS } from "../../src/oauth/grants/grant.ts";
import { parseToken } from "../../src/oauth/tokens.ts";
import { signIn } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { advance, bareAccess, deployment, oidcApp, PUBLIC_URL } from "./host.ts";

async function signedInElsewhere(own = {}) {
  const { replica, simulator } = await deployment(oidcApp);
  const server = await replica();
  const held = await signIn(server.url);
  const environment = { PROVIDER_URL: server.providerUrl, REDIS_URL: inject("redisUrl"), LOG_LEVEL: "silent", ...own };
  const runtime = await openRuntime(oidcApp, { mode: "sandbox", environment }, "command");
  onTestFinished(runtime.close);
  const find = () => callerOfGrant(oidcApp, runtime, parseToken(held.accessToken).grantId);
  return { server, simulator, held, runtime, find };
}

it("finds a grant's caller in a command, renews their token, and sees another process's revocation at once", async () => {
  const { server, simulator, held, find } = await signedInElsewhere({ PUBLIC_URL });
  const caller = await find();
  expect(caller).toMatchObject({ userId: "sandbox-owner", readOnly: false });
  await simulator.clearRequests();
  advance(2 * 3_600_000);
  expect(await caller.credential()).toBe("key-owner");
  expect((await simulator.requests()).filter(({ path }) => path === "/identity/token")).toHaveLength(1);

  expect((await caller.afresh()).grantId).toBe(caller.grantId);
  await server.form("/revoke", { client_id: held.clientId, token: held.refreshToken });
  expect([await caller.afresh(), await find()]).toEqual([undefined, undefined]);
});

it("gives nobody for an expired grant or another deployment's, and throws when the store fails", async () => {
  expect(await (await signedInElsewhere({ PUBLIC_URL: "https://other.example" })).find()).toBeUndefined();
  const { find, runtime } = await signedInElsewhere();
  const caller = await find();
  advance(IDLE_LIFE_MS + 1);
  expect(await caller.afresh()).toBeUndefined();
  vi.useRealTimers();
  runtime.redis.disconnect();
  await expect(caller.afresh()).rejects.toThrow();
});

it("finds a grant that is held in memory, and gives no grant to a caller with a bare key", async () => {
  const server = await bareAccess(app);
  const { grantId } = await server.authenticate((await signIn(server.url)).accessToken);
  expect((await callerOfGrant(app, server.runtime, grantId)).userId).toBe("sandbox-owner");
  expect(await server.authenticate("key-owner")).not.toHaveProperty("afresh");
});
