import { describe, expect, it } from "vitest";
import { STEP_LIFE_MS } from "../../src/oauth/endpoints/browser-binding.ts";
import { consent, signIn, simulatorControls } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { advance, bareAccess, CALLBACK, deployment, oidcApp } from "./host.ts";

async function start(base, metadata) {
  const server = await bareAccess(base);
  return { ...server, id: (await server.register(metadata)).client_id };
}
const answerOf = ({ headers }) => Object.fromEntries(new URL(headers.get("location")).searchParams);
const allow = (server, { request, cookie }, fields, headers) =>
  server.form("/consent", { request, decision: "allow", user: "owner", ...fields }, { cookie, ...headers });

describe("redirect URIs", () => {
  it("ignores the port, and only the port, on loopback", async () => {
    const redirect_uris = [
      "http://localhost/cb",
      "http://127.0.0.1:1/cb",
      "http://[::1]:1/cb",
      "https://host.example/cb",
    ];
    const server = await start(app, { redirect_uris });
    for (const redirect_uri of ["http://localhost:77/cb", "http://127.0.0.1/cb", "http://[::1]:9/cb"]) {
      expect((await server.open(server.id, { redirect_uri })).status).toBe(200);
    }
    for (const redirect_uri of [
      "http://localhost:77/cb/",
      "http://localhost:77/cb?x",
      "http://localhost:77@host.example/cb",
      "http://localhost.host.example/cb",
      "http://localhost:99999/cb",
      "https://localhost/cb",
      "https://host.example:8443/cb",
      "https://host.example/cb/../other",
      undefined,
    ]) {
      const { status, headers } = await server.open(server.id, { redirect_uri });
      expect([redirect_uri, status, headers.get("location")]).toEqual([redirect_uri, 400, null]);
    }
  });

  it("accepts a custom scheme, https and loopback together, and answers at each with state and iss", async () => {
    const redirect_uris = ["editor://mcp/oauth/callback", "https://host.example/cb?tenant=1", CALLBACK];
    const server = await start(app, { redirect_uris });
    for (const redirect_uri of redirect_uris) {
      const answer = await consent(server.authorizeUrl(server.id, { redirect_uri, state: "a b&c=é" }));
      expect(answer.href.startsWith(redirect_uri)).toBe(true);
      expect(Object.fromEntries(answer.searchParams)).toMatchObject({ state: "a b&c=é", iss: server.url });
      expect((await server.redeem(server.id, answer.searchParams.get("code"), { redirect_uri })).status).toBe(200);
    }
  });

  it.each([
    "javascript:alert(1)",
    "JavaScript:alert(1)",
    "data:text/html,x",
    "file:///tmp/x",
    "http://host.example/cb",
    "http://127.0.0.1.host.example/cb",
    "https://host.example/cb#x",
    "https://good.example@host.example/",
    "https://host.example/\r\nx: y",
    "/relative",
  ])("refuses to register %j", async (uri) => {
    const server = await bareAccess();
    const refusal = await server.register({ redirect_uris: [CALLBACK, uri] });
    expect(refusal).toMatchObject({ status: 400, error: "invalid_redirect_uri" });
  });
});

describe("the request", () => {
  it.each([
    [{ code_challenge: undefined }, "invalid_request"],
    [{ code_challenge_method: undefined }, "invalid_request"],
    [{ code_challenge_method: "plain" }, "invalid_request"],
    [{ response_type: "token" }, "unsupported_response_type"],
    [{ resource: "http://127.0.0.1:1/mcp" }, "invalid_target"],
    [{ resource: "mcp" }, "invalid_target"],
  ])("refuses %j", async (query, error) => {
    const server = await start();
    const answer = answerOf(await server.open(server.id, { ...query, state: "s" }));
    expect(answer).toEqual({ error, error_description: expect.any(String), state: "s", iss: server.url });
  });

  it("offers a link, and no redirect, to a site that nobody has consented to", async () => {
    const redirect_uri = "https://host.example/cb";
    const server = await start(app, { redirect_uris: [redirect_uri] });
    const { status, text } = await server.open(server.id, { redirect_uri, code_challenge: undefined });
    expect([status, text]).toEqual([400, expect.stringContaining(`href="${redirect_uri}?error=invalid_request`)]);
  });

  it("maps harmless spellings of resource to this server", async () => {
    const server = await start();
    const { url } = server;
    for (const resource of [
      url,
      `${url}/`,
      `${url}/mcp/`,
      `${url.toUpperCase()}/mcp`,
      url.replace("127.0.0.1", "localhost"),
    ]) {
      const code = await server.code(server.id, { resource });
      expect((await server.redeem(server.id, code, { resource: `${url}/other` })).error).toBe("invalid_target");
      expect((await server.redeem(server.id, code, { resource })).status).toBe(200);
    }
  });

  it("refuses an unknown client, an altered one and a repeated parameter, on a page", async () => {
    const server = await start();
    for (const url of [
      server.authorizeUrl("nobody"),
      server.authorizeUrl(server.id.slice(0, -1)),
      `${server.authorizeUrl(server.id)}&redirect_uri=${CALLBACK}`,
      server.authorizeUrl(server.id, { state: "s".repeat(2049) }),
    ]) {
      expect(await server.send(url)).toMatchObject({ status: 400, text: expect.stringContaining("cannot continue") });
    }
  });
});

describe("consent", () => {
  it.each([undefined, "offline_access", "notes secrets offline_access"])(
    "leaves an opt-in scope unticked when the scope is %j",
    async (scope) => {
      const server = await start();
      const { text } = await server.open(server.id, { scope });
      expect(text).toContain('value="notes" checked');
      expect(text).toMatch(/value="secrets" *>/);
    },
  );

  it("grants what the person chose, within what a demo user may", async () => {
    const server = await bareAccess();
    const access = async (options) => {
      const { scopes, readOnly } = await server.authenticate((await signIn(server.url, options)).accessToken);
      return [[...scopes], readOnly];
    };
    expect(await access({ key: "key-owner", scopes: ["secrets", "invented"] })).toEqual([["secrets"], false]);
    expect(await access({ scopes: ["notes"], readOnly: true })).toEqual([["notes"], true]);
    expect(await access({ user: "limited" })).toEqual([[], true]);
  });

  it("grants only reading on a read-only server, where nobody was asked for more", async () => {
    const server = await bareAccess(app, { environment: { READ_ONLY: "true" } });
    expect((await server.authenticate((await signIn(server.url)).accessToken)).readOnly).toBe(true);
  });

  it.each([
    ["a typed key", app, { key: " key-colleague\n" }, "key-colleague"],
    ["a demo user", app, { user: "stranger" }, "sandbox-stranger"],
    ["the identity provider", oidcApp, { user: "colleague" }, "sandbox-colleague"],
  ])("gives the same user as the bearer token does, each time, through %s", async (_name, base, options, token) => {
    const server = await bareAccess(base);
    const direct = await server.authenticate(token);
    for (const { accessToken } of [await signIn(server.url, options), await signIn(server.url, options)]) {
      const caller = await server.authenticate(accessToken);
      expect([caller.userId, await caller.credential()]).toEqual([direct.userId, await direct.credential()]);
    }
  });

  it("asks again after a bad key or an outage, keeping the choices and never showing the key", async () => {
    const server = await start();
    const simulator = simulatorControls(server.runtime.providerUrl);
    const page = await server.open(server.id);
    const refused = await allow(server, page, { key: "mistyped-key", scope: "secrets" });
    expect([refused.status, refused.text]).toEqual([400, expect.stringContaining("Bank does not accept that key")]);
    expect(refused.text).toContain('value="secrets" checked');
    expect(refused.text).not.toContain("mistyped-key");
    await simulator.fault({ status: 500 });
    expect((await allow(server, page, { key: "key-owner" })).text).toContain("could not check the key");
    await simulator.clearRequests();
    for (const key of ["fmcp_access_x", "two\nlines"]) expect((await allow(server, page, { key })).status).toBe(400);
    expect(await simulator.requests()).toEqual([]);
    expect((await allow(server, page, { key: "key-owner" })).status).toBe(303);
  });

  it("asks again when what is ticked would allow no tool", async () => {
    const server = await start({ ...app, tools: app.tools.filter((tool) => tool.scope) });
    const page = await server.open(server.id);
    expect(await allow(server, page)).toMatchObject({
      status: 400,
      text: expect.stringContaining("Tick at least one"),
    });
    expect((await allow(server, page, { scope: "notes" })).status).toBe(303);
  });

  it("tells the client when the person cancels", async () => {
    const server = await start();
    const answer = await allow(server, await server.open(server.id, { state: "s" }), { decision: "deny" });
    expect([answer.status, answerOf(answer)]).toMatchObject([303, { error: "access_denied", state: "s" }]);
    expect(server.events).toEqual([]);
  });

  it("takes the form only from the browser that was shown it, from this site, and in time", async () => {
    const server = await start();
    const [mine, theirs] = [await server.open(server.id), await server.open(server.id)];
    expect((await allow(server, { ...mine, cookie: theirs.cookie })).status).toBe(400);
    expect((await allow(server, { ...mine, cookie: "" })).status).toBe(400);
    expect((await allow(server, mine, {}, { "sec-fetch-site": "same-site" })).status).toBe(400);
    expect((await allow(server, mine)).status).toBe(303);
    advance(STEP_LIFE_MS + 1000);
    expect((await allow(server, mine)).status).toBe(400);
  });

  it("comes before the identity provider for every client, and is tied to that browser at the callback", async () => {
    const server = await start(oidcApp);
    const page = await server.open(server.id);
    const upstream = (await allow(server, page)).headers.get("location");
    const callback = (await server.form(upstream, { decision: "allow", user: "owner" })).headers.get("location");
    const visit = (url, cookie) => server.send(url, { headers: { cookie } });
    expect((await visit(callback, (await server.open(server.id)).cookie)).status).toBe(400);
    expect((await visit(callback, "")).status).toBe(400);
    expect((await visit(callback.replace(/state=.*/, `state=${page.request}`), page.cookie)).status).toBe(400);
    for (const spoilt of ["", "code=", "code=wrong", "code=a&code=b"]) {
      expect((await visit(callback.replace(/code=[^&]*/, spoilt), page.cookie)).status, spoilt).toBe(400);
    }
    await simulatorControls(server.runtime.providerUrl).fault({ status: 500 });
    expect((await visit(callback, page.cookie)).status).toBe(503);
    expect(answerOf(await visit(callback, page.cookie)).code).toMatch(/^fmcp_code_/);
    expect((await visit(callback, page.cookie)).headers.get("location")).toBeNull();
    const other = (await server.register()).client_id;
    expect((await visit(server.authorizeUrl(other), page.cookie)).status).toBe(200);
  });

  it("passes on a refusal at the identity provider, and asks again when it is down", async () => {
    const server = await start(oidcApp);
    const page = await server.open(server.id);
    await simulatorControls(server.runtime.providerUrl).fault({ status: 503 });
    expect(await allow(server, page)).toMatchObject({ status: 503, text: expect.stringContaining("Continue to Bank") });
    const upstream = (await allow(server, page)).headers.get("location");
    const callback = (await server.form(upstream, { decision: "deny" })).headers.get("location");
    expect(answerOf(await server.send(callback, { headers: { cookie: page.cookie } })).error).toBe("access_denied");
  });

  it("shows a client's words as text, on a page that cannot be framed or cached and blocks no redirect", async () => {
    const redirect_uri = 'https://host.example/"><b>';
    const server = await start(app, { client_name: "<img src=x>\u202e{$&}", redirect_uris: [redirect_uri] });
    const { text, headers } = await server.open(server.id, { redirect_uri });
    expect(text).toContain("&lt;img src=x&gt; {$&amp;}");
    expect(text).toContain("<dd>host.example<small>https://host.example/&quot;&gt;&lt;b&gt;");
    expect(headers.get("content-security-policy")).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toContain("form-action");
    expect([headers.get("x-frame-options"), headers.get("cache-control")]).toEqual(["DENY", "no-store"]);
  });

  it("uses a host-only, secure cookie on https", async () => {
    const server = await (await deployment()).replica({ PUBLIC_URL: "https://127.0.0.1" });
    const { headers } = await server.open((await server.register()).client_id);
    expect(headers.get("set-cookie")).toMatch(/^__Host-.*HttpOnly; Secure; SameSite=Lax/);
  });
});
