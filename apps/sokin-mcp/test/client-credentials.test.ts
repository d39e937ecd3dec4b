import { connect, signIn, simulatorControls, startProcess, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { startProxy } from "@fintech-mcp/test-support/proxy";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { certificateFor, startTlsFront, trusting } from "@fintech-mcp/test-support/tls-front";
import { describe, expect, it } from "vitest";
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
    POLICY_FILE: await policyFile({ "*": {} }),
    ...(await more(provider.url)),
  };
  return { sim, server: await forTest(startProcess([CLI, "serve"], settings)) };
}

async function signedIn({ sim, server }) {
  const { accessToken } = await signIn(server.url, { client });
  const { call } = await forTest(connect(server.url, { token: accessToken, ui: true }));
  return { sim, call };
}

it("pays with no portal approval, gets no code, outlasts its token, and logs no secret", async () => {
  const { sim, server } = await serveLive();
  const { call } = await signedIn({ sim, server });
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

it("does not advise waiting when a submit finds the secret withdrawn", async () => {
  const { sim, server } = await serveLive();
  const { call } = await signedIn({ sim, server });
  const review = await call("create_payment_instruction", PAYMENT);
  await sim.send("POST", `clients/${client.id}`, { secret: null, revokeTokens: true });
  const refused = (await call("submit_payment_instruction", approvalOf(review))).text;
  expect(refused).toMatch(/secret was changed or withdrawn.*nothing was sent.*Once that is put right/);
  expect(refused).not.toContain("in a moment");
});

it("writes nothing without a policy file", async () => {
  const { sim, call } = await signedIn(await serveLive(() => ({ POLICY_FILE: "" })));
  expect((await call("create_payment_instruction", PAYMENT)).text).toContain("sets POLICY_FILE");
  expect((await call("create_beneficiary", examples.create_beneficiary)).text).toContain("sets POLICY_FILE");
  expect((await sim.send("GET", "ledger")).requests).toEqual([]);
});

it("says in each review and receipt that portal approval may not apply, and never promises it", async () => {
  const { call } = await signedIn(await serveLive());
  const review = await call("create_payment_instruction", PAYMENT);
  expect(JSON.stringify(review.data)).toContain('"code":"no_portal_approval"');
  const results = [review, await call("submit_payment_instruction", approvalOf(review))];
  for (const name of [
    "create_fx_quote",
    "settle_fx_quote",
    "create_fx_payment_instruction",
    "submit_fx_payment_instruction",
    "create_payment_batch",
    "submit_payment_batch",
  ]) {
    const example = examples[name];
    results.push(await call(name, typeof example === "function" ? await example({ call }) : example));
  }
  for (const { text } of results) {
    expect(text).toContain("client credentials, to which Sokin's portal approval may not apply");
    expect(text).not.toContain("It needs approval");
  }
});

it("gives the remedy for a 401 on a payment, does not send it again unasked, and pays once on a retry", async () => {
  const { sim, call } = await signedIn(await serveLive());
  const approval = approvalOf(await call("create_payment_instruction", PAYMENT));
  await sim.fault({ method: "POST", path: "/instruction-requests/payment", status: 401, when: "before" });
  const { isError, text } = await call("submit_payment_instruction", approval);
  expect([isError, text]).toEqual([true, expect.stringMatching(/401.*ask Sokin whether this client.*still pending/)]);
  expect(text).not.toContain("sign in");
  expect((await sim.send("GET", "ledger")).requests).toEqual([]);
  await call("submit_payment_instruction", approval);
  expect((await sim.send("GET", "ledger")).requests).toMatchObject([{ posts: 1 }]);
});

describe("behind HTTPS_PROXY, in the built program, whose undici is bundled", () => {
  async function throughTunnel(certifiedName) {
    const certificate = await certificateFor({ type: 2, value: certifiedName });
    let proxy;
    const live = await serveLive(async (plainUrl) => {
      const url = `https://localhost:${await startTlsFront({ port: Number(new URL(plainUrl).port) }, certificate)}`;
      proxy = await forTest(startProxy(url));
      const NODE_EXTRA_CA_CERTS = await trusting(certificate);
      return {
        PROVIDER_URL: url,
        PROVIDER_TOKEN_URL: `${url}/oauth/token`,
        HTTPS_PROXY: proxy.url,
        NODE_EXTRA_CA_CERTS,
      };
    });
    return { ...live, proxy };
  }

  it("gets a token and pays, and the proxy can read none of it", async () => {
    const { proxy, ...live } = await throughTunnel("localhost");
    const { sim, call } = await signedIn(live);
    await call("submit_payment_instruction", approvalOf(await call("create_payment_instruction", PAYMENT)));
    expect((await sim.send("GET", "ledger")).requests).toMatchObject([{ posts: 1 }]);
    expect(proxy.targets.length).toBeGreaterThan(0);
    expect(proxy.sent).not.toMatch(/sim-client|Bearer|HTTP\/1\.1/);

    proxy.close();
    expect(await call("list_corporates")).toMatchObject({ isError: true, text: expect.stringMatching(/reach|broke/) });
  });

  it("sends no secret to a host whose certificate is for another name", async () => {
    const { proxy, sim, server } = await throughTunnel("other.example");
    await expect(signIn(server.url, { client })).rejects.toThrow();
    expect(proxy.targets.length).toBeGreaterThan(0);
    expect(await sim.requests()).toEqual([]);
  });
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
    expect(await page.getByText(/one-time code.*portal approval may not apply/).isVisible()).toBe(true);
    await page.getByLabel("client id").fill(client.id);
    await page.getByLabel("client secret").fill(secret);
    await page.getByRole("button", { name: /^Connect/ }).click();
  }
  if (how !== "alone") await page.getByText("Use API client credentials").click();
  await connectWith("a-wrong-secret");
  expect(await page.getByRole("alert").textContent()).toContain("does not accept that client id and secret");
  expect(await page.content()).not.toContain("a-wrong-secret");
  await connectWith(client.secret);
  await page.waitForURL(/healthz\?.*code=/);
  expect((await sim.requests()).map(({ path }) => path)).toEqual(["/oauth/token", "/oauth/token"]);
});
