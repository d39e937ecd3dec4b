import { OAuthMetadataSchema, OAuthProtectedResourceMetadataSchema } from "@modelcontextprotocol/sdk/shared/auth.js";
import { request } from "undici";
import { expect, it, onTestFinished } from "vitest";
import { readSettings } from "../../src/app/settings.ts";
import { post, rpc, serveSandbox } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { host, oidcApp, PUBLIC_URL } from "./host.ts";

async function start(base = app) {
  const server = await serveSandbox({ ...base, endpoints: { "/api/mcp": {} } }, { PUBLIC_URL });
  onTestFinished(server.close);
  return host(server.url);
}

it("serves both documents at the root and with an endpoint's path appended, naming only PUBLIC_URL", async () => {
  const server = await start();
  for (const [suffix, endpoint] of [
    ["", "/mcp"],
    ["/mcp", "/mcp"],
    ["/mcp/", "/mcp"],
    ["/api/mcp", "/api/mcp"],
  ]) {
    const headers = { "x-forwarded-host": "other.example" };
    const issuer = await server.send(`/.well-known/oauth-authorization-server${suffix}`, { headers });
    expect(OAuthMetadataSchema.parse(issuer)).toMatchObject({
      issuer: PUBLIC_URL,
      token_endpoint: `${PUBLIC_URL}/token`,
      code_challenge_methods_supported: ["S256"],
      client_id_metadata_document_supported: true,
      authorization_response_iss_parameter_supported: true,
    });
    const resource = await server.send(`/.well-known/oauth-protected-resource${suffix}`, { headers });
    expect(OAuthProtectedResourceMetadataSchema.parse(resource)).toMatchObject({
      resource: PUBLIC_URL + endpoint,
      authorization_servers: [PUBLIC_URL],
      scopes_supported: ["notes", "secrets"],
    });
  }
});

it("names resource_metadata in a 401", async () => {
  const { url } = await start();
  const challenge = async (path, authorization) =>
    (await post(url + path, rpc("ping"), { authorization })).headers["www-authenticate"];
  const metadata = `resource_metadata="${PUBLIC_URL}/.well-known/oauth-protected-resource`;
  expect(await challenge("/mcp/", undefined)).toBe(`Bearer ${metadata}/mcp"`);
  expect(await challenge("/api/mcp", "Bearer fmcp_x")).toBe(`Bearer error="invalid_token", ${metadata}/api/mcp"`);
});

it("goes by localhost too, but only with no PUBLIC_URL", async () => {
  for (const environment of [{}, { PUBLIC_URL }]) {
    const server = await serveSandbox(app, environment);
    onTestFinished(server.close);
    const own = environment.PUBLIC_URL ?? server.url;
    const alias = own.replace("127.0.0.1", "localhost");
    const headers = { host: new URL(alias).host };
    const origin = environment.PUBLIC_URL ?? alias;
    const refusal = await post(`${server.url}/mcp`, rpc("ping"), { ...headers, authorization: undefined });
    expect(refusal.headers["www-authenticate"]).toContain(`"${origin}/.well-known/`);
    const { body } = await request(`${server.url}/.well-known/oauth-protected-resource/mcp`, { headers });
    expect(await body.json()).toMatchObject({ resource: `${origin}/mcp`, authorization_servers: [own] });
  }
});

it("lets a host on any origin call all but the pages", async () => {
  const server = await start();
  const headers = { origin: "https://host.example", "access-control-request-method": "POST" };
  const allowed = async (path) =>
    (await server.send(path, { method: "OPTIONS", headers })).headers.get("access-control-allow-origin");
  expect([await allowed("/token"), await allowed("/register"), await allowed("/consent")]).toEqual(["*", "*", null]);
  const refused = await server.form("/token", {}, headers);
  expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([400, "*"]);
});

it("answers a wrong method with the right one", async () => {
  const { status, headers } = await (await start()).send("/token");
  expect([status, headers.get("allow")]).toEqual([405, "POST"]);
});

it("offers the identity scopes where there is an identity provider, and needs its settings only for live HTTP", async () => {
  const server = await start({ ...oidcApp, scopes: undefined });
  const { scopes_supported } = await server.send("/.well-known/oauth-protected-resource");
  expect(scopes_supported).toEqual(["openid", "profile", "email"]);
  const given = { OIDC_ISSUER: "http://id.example" };
  expect(() => readSettings(oidcApp, given, "live", "http")).toThrow(
    /OIDC_ISSUER: must use https.*CLIENT_ID.*AUDIENCE/s,
  );
  expect(() => readSettings(oidcApp, {}, "live", "command")).not.toThrow("OIDC");
});
