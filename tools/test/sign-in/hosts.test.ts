import { once } from "node:events";
import { createServer } from "node:http";
import {
  post,
  rpc,
  signIn,
  simulatorControls,
  startProcess,
  startServer,
  startSimulator,
} from "@fintech-mcp/mcp-core/testing";
import { startBalancer } from "@fintech-mcp/test-support/balancer";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import * as stateless from "@modelcontextprotocol/client";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import axe from "axe-core";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { startIdentityProvider } from "./identity-provider.ts";

const SDKS = [
  { Client, StreamableHTTPClientTransport, UnauthorizedError, method: "client_secret_post" },
  { ...stateless, method: "none", options: { versionNegotiation: { mode: { pin: "2026-07-28" } } } },
];

const PAYMENT = { corporate_currency_account: "CCA-1001", beneficiary_reference: "BEN-3302", amount: "12.50" };

const cliOf = (name) => `${import.meta.dirname}/../../../apps/${name}-mcp/dist/cli.js`;
const press = (page, name) => page.getByRole("button", { name }).click();

async function closedLater(starting) {
  const started = await starting;
  onTestFinished(() => started.close());
  return started;
}

let browser;
let redis;
// Where a desktop host waits for the browser to come back.
const hostListener = createServer((_request, response) => response.end("Back at the host"));
beforeAll(async () => {
  [browser, redis] = await Promise.all([
    launchBrowser(),
    startRedis(DURABLE),
    once(hostListener.listen(0, "127.0.0.1"), "listening"),
  ]);
});
afterAll(() => Promise.all([browser.close(), redis.stop(), hostListener.close()]));

/** Two replicas that take requests in turn. */
async function deploy(name, flags, settingsFor = () => ({})) {
  const simulator = await closedLater(startSimulator(cliOf(name)));
  const balancer = await closedLater(startBalancer());
  const environment = {
    PUBLIC_URL: balancer.url,
    PROVIDER_URL: simulator.url,
    REDIS_URL: redis.url,
    MCP_SECRET: "s".repeat(32),
    SHUTDOWN_DELAY_MS: "0",
    ...(await settingsFor(balancer.url, simulator.url)),
  };
  const replicas = await Promise.all(
    [1, 2].map(() => closedLater(startProcess([cliOf(name), "serve", ...flags], environment))),
  );
  balancer.targets.push(...replicas.map(({ url }) => url));
  return { url: balancer.url, replicas };
}

/** Goes from a 401 to a connected official client, with `act` as the person at the browser. */
async function connectThroughBrowser(sdk, url, act) {
  const redirectUrl = `http://127.0.0.1:${hostListener.address().port}/done`;
  const page = await closedLater(browser.newPage());
  const kept = {};
  const authProvider = {
    redirectUrl,
    clientMetadata: { client_name: "Test host", redirect_uris: [redirectUrl], token_endpoint_auth_method: sdk.method },
    redirectToAuthorization: (address) => page.goto(address.href),
  };
  for (const name of ["ClientInformation", "Tokens", "CodeVerifier", "DiscoveryState"]) {
    authProvider[name[0].toLowerCase() + name.slice(1)] = () => kept[name];
    authProvider[`save${name}`] = (value) => Object.assign(kept, { [name]: value });
  }
  const transport = () => new sdk.StreamableHTTPClientTransport(new URL("/mcp", url), { authProvider });
  const newClient = () => new sdk.Client({ name: "test-host", version: "1.0.0" }, sdk.options);

  const first = transport();
  await expect(newClient().connect(first)).rejects.toThrow(sdk.UnauthorizedError);
  await act(page);
  await page.waitForURL(`${redirectUrl}?*`);
  const { searchParams } = new URL(page.url());
  await first.finishAuth(searchParams.get("code"), searchParams.get("iss"));
  const client = newClient();
  await client.connect(transport());
  onTestFinished(() => client.close());
  return { client, kept };
}

/** Signs in with each client, calls `tool`, and calls it again after the client has had to refresh. */
async function expectBothClients(url, tool, act) {
  const results = [];
  for (const sdk of SDKS) {
    const { client, kept } = await connectThroughBrowser(sdk, url, act);
    const result = await client.callTool({ name: tool, arguments: {} });
    expect(result.isError, result.content[0].text).toBe(false);
    const { refresh_token } = kept.Tokens;
    kept.Tokens.access_token = "fmcp_stale";
    expect((await client.callTool({ name: tool, arguments: {} })).isError).toBe(false);
    expect(kept.Tokens.refresh_token).not.toBe(refresh_token);
    results.push({ ...result, tools: (await client.listTools()).tools });
  }
  return results;
}

async function logsOf(replicas) {
  await Promise.all(replicas.map((replica) => replica.close()));
  return replicas.map((replica) => replica.logs()).join("");
}

it.each([
  ["sorenpay", "get_treasury", "apk_sandbox_owner"],
  ["satchel", "satchel_list_transactions", "satchel-demo-owner"],
])("signs both clients in to live %s with an API key", async (name, tool, key) => {
  const { url, replicas } = await deploy(name, []);
  const results = await expectBothClients(url, tool, async (page) => {
    await page.getByLabel("API key").fill(key);
    await page.keyboard.press("Enter");
  });
  // The clients ask for every scope, and the person left the narratives unticked.
  for (const { content } of results) expect(content[0].text.includes("[withheld]")).toBe(name === "satchel");
  expect(await logsOf(replicas)).not.toMatch(new RegExp(`${key}|fmcp_`));
});

it("signs both clients in to live Sokin through an OpenID provider, as one user", async () => {
  let upstream;
  const { url, replicas } = await deploy("sokin", [], async (publicUrl, simulatorUrl) => {
    upstream = await startIdentityProvider(publicUrl, simulatorUrl);
    return upstream.settings;
  });
  await expectBothClients(url, "list_corporates", async (page) => {
    await press(page, "Continue to Sokin");
    await press(page, "Sign in");
  });
  expect(upstream.grantTypes).toContain("refresh_token");
  const logs = await logsOf(replicas);
  expect(new Set(logs.match(/oidc-[\da-f]{32}/g)).size).toBe(1);
  expect(logs).not.toMatch(/fmcp_|eyJ/);
});

it("signs both clients in to sandbox Sokin as a demo user, who can choose to only read", async () => {
  const { url } = await deploy("sokin", ["--sandbox"]);
  const results = await expectBothClients(url, "list_corporates", async (page) => {
    await page.getByLabel("Read only").check();
    await press(page, "Continue to Sokin");
    await page.getByLabel("Stranger").check();
    await press(page, "Sign in");
  });
  for (const { content, tools } of results) {
    expect(content[0].text).toContain("CORP-7000");
    expect(tools.map(({ name }) => name)).not.toContain("submit_payment_instruction");
  }
});

it("signs in a client that was given localhost, and keeps a draft for the user's next sign-in", async () => {
  const { url } = await closedLater(startServer(cliOf("sokin")));
  const asOwner = async (page) => {
    await press(page, "Continue to Sokin");
    await press(page, "Sign in");
  };
  const first = await connectThroughBrowser(SDKS[0], url.replace("127.0.0.1", "localhost"), asOwner);
  const draft = await first.client.callTool({ name: "create_payment_instruction", arguments: PAYMENT });
  const second = await connectThroughBrowser(SDKS[1], url.replace("127.0.0.1", "localhost"), asOwner);
  const drafts = await second.client.callTool({ name: "list_payment_drafts", arguments: {} });
  expect(drafts.content[0].text).toContain(draft.structuredContent.idempotencyKey);
});

it("refuses each server's token at the other two, and passes it to no provider", async () => {
  const shared = { REDIS_URL: redis.url, PUBLIC_URL: "http://127.0.0.1:8400" };
  const servers = await Promise.all(
    ["sorenpay", "sokin", "satchel"].map((name) => closedLater(startServer(cliOf(name), shared))),
  );
  const tokens = await Promise.all(servers.map(async ({ url }) => (await signIn(url)).accessToken));
  for (const [index, { url, providerUrl }] of servers.entries()) {
    await simulatorControls(providerUrl).clearRequests();
    const replies = await Promise.all(
      tokens.map((token) => post(`${url}/mcp`, rpc("ping"), { authorization: `Bearer ${token}` })),
    );
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 401].with(index, 200));
    expect(await simulatorControls(providerUrl).requests()).toEqual([]);
  }
});

it.each(["satchel", "sokin"])("has %s pages that are accessible and fit a phone, in light and dark", async (name) => {
  const { url } = await closedLater(startServer(cliOf(name)));
  const metadata = { client_name: "W".repeat(200), redirect_uris: [`https://host.example/${"x".repeat(200)}`] };
  const { client_id } = await (
    await fetch(`${url}/register`, { method: "POST", body: JSON.stringify(metadata) })
  ).json();
  const query = new URLSearchParams({ client_id, response_type: "code", code_challenge: "c".repeat(43) });
  const page = await closedLater(browser.newPage({ viewport: { width: 320, height: 640 } }));
  async function expectUsable(text) {
    await page.getByText(text).first().waitFor();
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await page.evaluate("axe.run().then((report) => report.violations.map(({ id }) => id))")).toEqual([]);
    }
    // The margin shows that the page's own policy let its styles in.
    const layout = "[document.documentElement.scrollWidth, getComputedStyle(document.body).margin]";
    expect(await page.evaluate(layout)).toEqual([320, "0px"]);
  }
  await page.goto(`${url}/authorize?${query}`);
  await expectUsable("PKCE is required");
  await page.goto(`${url}/authorize?${query}&code_challenge_method=S256`);
  await expectUsable("Access goes to");
  if (name === "satchel") await page.getByLabel("API key").fill("wrong");
  await page.locator(".primary").click();
  await expectUsable(name === "satchel" ? "does not accept that key" : "Sign in to Sokin");
});
