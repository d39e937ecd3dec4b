import { forTest } from "@fintech-mcp/test-support/for-test";
import { startProxy } from "@fintech-mcp/test-support/proxy";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { openRuntime } from "../src/app/runtime.ts";
import { serveSimulator } from "../src/app/sandbox-provider.ts";
import { readSettings } from "../src/app/settings.ts";
import { createAccess } from "../src/oauth/access.ts";
import { createIdentityProvider } from "../src/oauth/identity-provider.ts";
import { localCaller } from "../src/oauth/local-caller.ts";
import { simulatorControls } from "../src/testing/index.ts";
import { routes } from "./fixture-app.ts";
import { CLIENT, machineApp } from "./oauth/machine-app.ts";

const anything = { schema: z.unknown() };

async function behindProxy(settingsFor = (url) => ({ HTTP_PROXY: url }), mode = "live") {
  const provider = await forTest(serveSimulator(machineApp));
  const proxy = await forTest(startProxy(provider.url));
  const environment = {
    PROVIDER_URL: provider.url,
    PROVIDER_TOKEN_URL: `${provider.url}/oauth/token`,
    PROVIDER_CLIENT_ID: CLIENT.id,
    PROVIDER_CLIENT_SECRET: CLIENT.secret,
    OIDC_ISSUER: `${provider.url}/identity`,
    OIDC_CLIENT_ID: "id",
    READ_ONLY: "true",
    LOG_LEVEL: "silent",
    ...settingsFor(proxy.url.replace("//", "//user:p%40ss@")),
  };
  const runtime = await forTest(openRuntime(machineApp, { mode, environment }, "stdio"));
  const request = runtime.upstream.as(localCaller(machineApp, runtime).credential);
  const payAs = (token) => runtime.upstream.as(async () => token)(routes.pay, { body: {}, ...anything });
  return { proxy, runtime, request, payAs, simulator: simulatorControls(provider.url) };
}

it.each(["HTTP_PROXY", "http_proxy"])("reaches the provider, token URL and identity provider by %s", async (name) => {
  const { proxy, runtime, request } = await behindProxy((url) => ({ [name]: url }));
  expect(await request(routes.me, anything)).toEqual({ name: CLIENT.id });
  await createIdentityProvider(machineApp, runtime).signInUrl({ state: "s", verifier: "v" });
  expect(proxy.sent).toMatch(/POST \/oauth\/token.*GET \/me.*GET \/identity\/\.well-known/s);
  expect(proxy.logins[0]).toBe(`Basic ${btoa("user:p@ss")}`);
  expect(proxy.sent).not.toMatch(/proxy-authorization/i);
});

it("asks HTTPS_PROXY for a tunnel to an https provider", async () => {
  const { proxy, payAs } = await behindProxy((url) => ({ HTTPS_PROXY: url, PROVIDER_URL: "https://127.0.0.1:1" }));
  await expect(payAs("token")).rejects.toMatchObject({ failure: "not-sent" });
  expect(proxy.targets).toEqual(["127.0.0.1:1"]);
});

it.each([
  ["NO_PROXY names the host", (url) => ({ HTTP_PROXY: url, NO_PROXY: "example.com, 127.0.0.1" }), "live"],
  ["only HTTPS_PROXY is set", (url) => ({ HTTPS_PROXY: url }), "live"],
  ["in the sandbox", (url) => ({ HTTP_PROXY: url }), "sandbox"],
])("goes direct when %s", async (_when, settingsFor, mode) => {
  const { proxy, payAs } = await behindProxy(settingsFor, mode);
  await expect(payAs("token")).rejects.toMatchObject({ status: 401 });
  expect(proxy.targets).toEqual([]);
});

it("knows that a write was not sent when the proxy refuses it or is down", async () => {
  const { proxy, payAs, simulator } = await behindProxy();
  for (proxy.answer of [403, 407, 502]) {
    await expect(payAs("token")).rejects.toMatchObject({ failure: "not-sent", mayHaveLanded: false });
  }
  proxy.close();
  await expect(payAs("token")).rejects.toMatchObject({ failure: "not-sent" });
  expect(await simulator.requests()).toEqual([]);
});

it("does not send a write whose tunnel opens after it was reported as not sent", async () => {
  const { proxy, request, payAs, simulator } = await behindProxy((url) => ({
    HTTP_PROXY: url,
    PROVIDER_TIMEOUT_MS: "1000",
  }));
  let open;
  proxy.gate = new Promise((resolve) => {
    open = resolve;
  });
  await expect(payAs("token")).rejects.toMatchObject({ failure: "not-sent" });
  open();
  await request(routes.me, anything);
  expect((await simulator.requests()).map(({ path }) => path)).toEqual(["/oauth/token", "/me"]);
});

it("does not know the outcome of a write whose tunnel breaks, and sends it once", async () => {
  const { proxy, request, simulator } = await behindProxy();
  await simulator.fault({ path: "/payments", when: "after", delayMs: 5000 });
  const outcome = request(routes.pay, { body: {}, ...anything }).catch((error) => error);
  await vi.waitFor(async () => expect(await simulator.send("GET", "payments")).toHaveLength(1), 4000);
  proxy.close();
  expect(await outcome).toMatchObject({ failure: "broken", mayHaveLanded: true });
  expect(await simulator.send("GET", "payments")).toHaveLength(1);
});

it("keeps the address guard on client documents, which never take the proxy", async () => {
  const { proxy, runtime } = await behindProxy((url) => ({ HTTP_PROXY: url, HTTPS_PROXY: url }));
  const network = { resolve: async () => ["127.0.0.1"], connect: vi.fn(), timeoutMs: 1000 };
  const { routes } = createAccess(machineApp, { ...runtime, publicUrl: "http://127.0.0.1" }, network);
  const page = await routes.request("/authorize?client_id=https://host.example/client.json");
  expect(await page.text()).toContain("has no public address");
  expect([proxy.targets, network.connect.mock.calls]).toEqual([[], []]);
});

it("names a proxy setting that is no URL, without its password", () => {
  const read = () => readSettings(machineApp, { https_proxy: "me:hunter2@proxy:3128" }, "live", "command");
  expect(read).toThrow("HTTPS_PROXY: must be an http or https URL");
  expect(read).not.toThrow("hunter2");
});
