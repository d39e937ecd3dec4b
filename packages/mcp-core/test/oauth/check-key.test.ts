import { forTest } from "@fintech-mcp/test-support/for-test";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { serveSandbox, signIn, simulatorControls } from "../../src/testing/index.ts";
import { app, routes } from "../fixture-app.ts";
import { host } from "./host.ts";

const read = (request) => request(routes.me, { schema: z.object({ name: z.string() }) });

describe.each([
  ["is a bare read", read],
  ["makes a boolean of a read", async (request) => Boolean(await read(request))],
  ["catches the 401 itself", app.signIn.checkKey],
])("a checkKey that %s", (_how, checkKey) => {
  it("tells a wrong key from an outage, as a bearer token, on the consent page and at a refresh", async () => {
    const { url, providerUrl } = await forTest(serveSandbox({ ...app, signIn: { kind: "api-key", checkKey } }));
    const [server, simulator] = [host(url), simulatorControls(providerUrl)];
    expect([await server.status("key-owner"), await server.status("wrong")]).toEqual([200, 401]);
    await expect(signIn(url, { key: "also-wrong" })).rejects.toThrow(/400.*does not accept that key/);
    await simulator.fault({ status: 403 });
    expect(await server.status("forbidden")).toBe(503);
    await simulator.fault({ status: 500 });
    expect(await server.status("key-colleague")).toBe(503);

    const held = await signIn(url, { key: "key-owner" });
    await simulator.fault({ status: 403 });
    const { refresh_token: refreshToken } = await server.refresh(held);
    expect(refreshToken).toBeDefined();
    await simulator.fault({ status: 401 });
    expect((await server.refresh({ ...held, refreshToken })).error).toBe("invalid_grant");
  });
});
