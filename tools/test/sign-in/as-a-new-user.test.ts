import { connect, post, rpc, serveSandbox, signIn, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { describe, expect, it } from "vitest";
import { app as satchel } from "../../../apps/satchel-mcp/src/app.ts";
import { app as sokin } from "../../../apps/sokin-mcp/src/app.ts";
import { app as sorenpay } from "../../../apps/sorenpay-mcp/src/app.ts";
import { STEP_LIFE_MS } from "../../../packages/mcp-core/src/oauth/endpoints/browser-binding.ts";
import { advance, host } from "../../../packages/mcp-core/test/oauth/host.ts";

const FIREWALLS = [
  { status: 403, body: "<h1>Access denied</h1>", headers: { "content-type": "text/html" }, times: null },
  { status: 403, body: { message: "Forbidden" }, times: null },
];

async function start(app, environment) {
  const { url, providerUrl } = await forTest(serveSandbox(app, environment));
  const server = host(url);
  const id = (await server.register()).client_id;
  const submit = ({ request, cookie }, fields) =>
    server.form("/consent", { request, decision: "allow", user: "owner", ...fields }, { cookie });
  return { ...server, id, submit, simulator: simulatorControls(providerUrl) };
}
const answerOf = ({ headers }) => Object.fromEntries(new URL(headers.get("location")).searchParams);
const formOn = ({ text, headers }) => ({
  request: /name="request" value="([^"]+)"/.exec(text)[1],
  cookie: headers.get("set-cookie").split(";")[0],
});

describe("a key", () => {
  it("is refused at consent as soon as it is withdrawn, and then as a bearer token too", async () => {
    const { url, simulator, status } = await start(satchel);
    await signIn(url, { key: "satchel-demo-owner" });
    await simulator.fault({ status: 401, times: null });
    await expect(signIn(url, { key: "satchel-demo-owner" })).rejects.toThrow("does not accept that key");
    expect(await status("satchel-demo-owner")).toBe(401);
  });

  it.each(FIREWALLS)("is neither proved nor disproved by a firewall's $body", async (fault) => {
    const first = await start(sorenpay);
    await first.simulator.fault(fault);
    await expect(signIn(first.url, { key: "wrong" })).rejects.toThrow(/503.*firewall/);
    expect(await first.status("wrong")).toBe(503);

    const second = await start(satchel);
    const held = await signIn(second.url, { key: "satchel-demo-owner" });
    await second.simulator.fault(fault);
    expect((await second.refresh(held)).status).toBe(200);
  });
});

describe("the consent page", () => {
  it("keeps the chosen demo user after an error", async () => {
    const server = await start(sorenpay);
    const { status, text } = await server.submit(await server.open(server.id), { user: "stranger", key: "wrong" });
    expect([status, text.match(/name="user" value="(\w+)" checked/)[1]]).toEqual([400, "stranger"]);
  });

  it.each([{ READ_ONLY: "true" }, { TOOLSETS: "core" }])("neither offers nor grants transfers with %j", async (set) => {
    const server = await start(satchel, set);
    const { text } = await server.open(server.id);
    const metadata = await server.send("/.well-known/oauth-protected-resource");
    expect(text).toContain('value="satchel:narratives"');
    expect(text + metadata.text).not.toContain("satchel:transfers");
    const code = await server.code(server.id, {}, { scopes: ["satchel:narratives", "satchel:transfers"] });
    expect((await server.redeem(server.id, code)).scope).toBe("satchel:narratives");
  });

  it.each([
    ["satchel:narratives or satchel:transfers", satchel],
    ["read:cards, read:agents, read:checkout, write:cards, write:agents, write:checkout or write:payments", sorenpay],
    ["changes", sokin],
  ])("says that the limited user cannot allow %s", async (lacked, app) => {
    const server = await start(app);
    expect((await server.open(server.id)).text).toContain(`the Limited demo user cannot allow ${lacked}.`);
  });

  it("asks again once it has expired, and can still tell the host of a cancel", async () => {
    const server = await start(satchel);
    const { request } = await server.open(server.id, { state: "s" });
    advance(STEP_LIFE_MS + 1000);
    const expired = { request, cookie: "" };
    const cancelled = await server.submit(expired, { decision: "deny" });
    expect(answerOf(cancelled)).toMatchObject({ error: "access_denied", state: "s" });
    const again = await server.submit(expired);
    expect([again.status, again.text]).toEqual([400, expect.stringContaining("had expired")]);
    expect(answerOf(await server.submit(formOn(again)))).toMatchObject({ code: expect.any(String), state: "s" });
  });

  it("asks again after too long at the identity provider", async () => {
    const server = await start(sokin);
    const page = await server.open(server.id, { state: "s" });
    const upstream = (await server.submit(page)).headers.get("location");
    advance(STEP_LIFE_MS + 1000);
    const callback = (await server.form(upstream, { decision: "allow", user: "owner" })).headers.get("location");
    const again = await server.send(callback, { headers: { cookie: page.cookie } });
    expect(again.text).toContain("had expired");
    expect(answerOf(await server.submit(formOn(again), { decision: "deny" })).state).toBe("s");
  });
});

describe("a grant", () => {
  it("with no box ticked says so in its token reply", async () => {
    const server = await start(satchel);
    const code = await server.code(server.id, { scope: "satchel:transfers" }, { scopes: [] });
    expect((await server.redeem(server.id, code)).scope).toBe("");
  });

  it("takes its statement's link with it when it is revoked", async () => {
    const server = await start(sokin);
    const { accessToken: token, clientId: client_id } = await signIn(server.url);
    const client = await forTest(connect(server.url, { token }));
    const { text } = await client.call("export_statement", {
      account_reference: "CCA-1001",
      from: "2000-01-01",
      to: "2000-01-31",
    });
    const [link] = /http:\S+\/statements\/\w+/.exec(text);
    expect((await server.send(link)).status).toBe(200);
    await server.form("/revoke", { token, client_id });
    expect((await server.send(link)).status).toBe(404);
  });

  it("takes its upload link with it when it is revoked", async () => {
    const server = await start(sokin);
    const { accessToken: token, clientId: client_id } = await signIn(server.url);
    const client = await forTest(connect(server.url, { token }));
    const { fileId, uploadUrl } = (await client.call("upload_file", {})).data;
    expect((await fetch(uploadUrl)).status).toBe(200);
    await server.form("/revoke", { token, client_id });
    const body = new FormData();
    body.set("file", new Blob(["payee,amount"]), "run.csv");
    expect((await fetch(uploadUrl, { method: "POST", body })).status).toBe(404);
    const again = await forTest(connect(server.url, { token: (await signIn(server.url)).accessToken }));
    expect((await again.call("upload_file", { file_id: fileId })).data.state).toBe("waiting");
  });

  it("that lacks a scope is told what to ask for, unless the provider has its own error", async () => {
    async function call(app, scopes, name) {
      const { url } = await start(app);
      const { accessToken } = await signIn(url, { scopes });
      return post(`${url}/mcp`, rpc("tools/call", { name }), { authorization: `Bearer ${accessToken}` });
    }
    const { status, headers } = await call(satchel, ["satchel:narratives"], "satchel_move_money");
    expect([status, new Headers(headers).get("www-authenticate")]).toEqual([
      403,
      expect.stringMatching(
        /^Bearer error="insufficient_scope", scope="satchel:narratives satchel:transfers", resource_metadata="http/,
      ),
    ]);
    const documented = await call(sorenpay, ["read:treasury"], "list_cards");
    expect([documented.status, documented.message.error.message]).toEqual([200, "missing_scope:read:cards"]);
  });
});

it.each([
  ["list_agents", sorenpay, {}],
  ["satchel_get_transaction", satchel, { id: 5001 }],
  ["satchel_list_accounts", satchel, {}],
  ["get_account", sokin, { account_reference: "CCA-1001" }],
])("%s takes a firewall's page for no verdict on a scope or a record", async (tool, app, args) => {
  const { url, providerUrl } = await forTest(serveSandbox(app));
  const { call } = await forTest(connect(url));
  await simulatorControls(providerUrl).fault(FIREWALLS[0]);
  expect((await call(tool, args)).text).toContain("probably by a firewall");
});
