import { connect, signIn, simulatorControls, startProcess, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { startProxy } from "@fintech-mcp/test-support/proxy";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { expect, it } from "vitest";
import { examples } from "./examples.ts";
import { approvalOf, PAYMENT } from "./payments/orders.ts";
import { CLI } from "./support/deployment.ts";
import { NO_DELAYS } from "./support/simulator-client.ts";

const client = { id: "sim-client", secret: "sim-client-secret" };

async function serveLive(more = () => ({})) {
  const [provider, redis] = await Promise.all([forTest(startSimulator(CLI)), forTest(startRedis(DURABLE))]);
  const sim = simulatorControls(provider.url);
  await sim.send("POST", "settings", NO_DELAYS);
  const settings = {
    PROVIDER_URL: provider.url,
    PROVIDER_TOKEN_URL: `${provider.url}/oauth/token`,
    REDIS_URL: redis.url,
    MCP_SECRET: "s".repeat(32),
    LOG_LEVEL: "trace",
    ...(await more(provider.url)),
  };
  return { sim, server: await forTest(startProcess([CLI, "serve"], settings)) };
}

it("pays with no portal approval, gets no code, outlasts its token, and logs no secret", async () => {
  const { sim, server } = await serveLive();
  const { call } = await forTest(connect(server.url, { token: (await signIn(server.url, { client })).accessToken }));
  await sim.advanceClock(25 * 3_600_000);
  await call("submit_payment_instruction", approvalOf(await call("create_payment_instruction", PAYMENT)));
  expect((await sim.send("GET", "ledger")).payments).toMatchObject([{ status: "Processed" }]);

  expect((await call("create_beneficiary", examples.create_beneficiary)).text).toContain("no Sokin user");
  expect(await sim.send("GET", "mail")).toEqual([]);

  await sim.send("POST", `clients/${client.id}`, { secret: null, revokeTokens: true });
  expect((await call("list_corporates")).text).toContain("secret was changed or withdrawn");
  expect(server.logs()).toContain("provider call failed");
  expect(server.logs()).not.toContain(client.secret);
});

it("goes through a proxy in the built program, whose undici is bundled", async () => {
  let proxy;
  const { server } = await serveLive(async (url) => {
    proxy = await forTest(startProxy(url));
    return { HTTP_PROXY: proxy.url };
  });
  const { call } = await forTest(connect(server.url, { token: (await signIn(server.url, { client })).accessToken }));
  expect((await call("list_corporates")).text).toContain("CORP-8842");
  expect(proxy.sent).toMatch(/POST \/oauth\/token.*GET \/corporates/s);
});

it.each([
  ["alone", () => ({})],
  [
    "beside an identity provider",
    (url) => ({ OIDC_ISSUER: `${url}/identity`, OIDC_CLIENT_ID: "id", OIDC_AUDIENCE: "api" }),
  ],
])("asks for client credentials %s, and says what they cannot do", async (how, more) => {
  const { server, sim } = await serveLive(more);
  const redirect = `${server.url}/healthz`;
  const metadata = { client_name: "Test host", redirect_uris: [redirect], token_endpoint_auth_method: "none" };
  const registered = await fetch(`${server.url}/register`, { method: "POST", body: JSON.stringify(metadata) });
  const { client_id } = await registered.json();
  const query = { client_id, response_type: "code", code_challenge: "c".repeat(43), code_challenge_method: "S256" };
  const page = await (await forTest(launchBrowser())).newPage();
  await page.goto(`${server.url}/authorize?${new URLSearchParams(query)}`);

  async function connectWith(secret) {
    if (how !== "alone") await page.getByText("Use API client credentials").click();
    expect(await page.getByText(/one-time code.*portal approval may not apply/).isVisible()).toBe(true);
    await page.getByLabel("client id").fill(client.id);
    await page.getByLabel("client secret").fill(secret);
    await page.getByRole("button", { name: /^Connect/ }).click();
  }
  await connectWith("a-wrong-secret");
  expect(await page.getByRole("alert").textContent()).toContain("does not accept that client id and secret");
  expect(await page.content()).not.toContain("a-wrong-secret");
  await connectWith(client.secret);
  await page.waitForURL(/healthz\?.*code=/);
  expect((await sim.requests()).map(({ path }) => path)).toEqual(["/oauth/token", "/oauth/token"]);
});
