import { expect, inject, it, onTestFinished } from "vitest";
import { serveSimulator } from "../../src/app/sandbox-provider.ts";
import { userIdOf } from "../../src/auth/user-ids.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { localCaller } from "../../src/oauth/local-caller.ts";
import { app } from "../fixture-app.ts";
import { oidcApp } from "./host.ts";

const iss = "https://id.example/";
const jwt = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.signature`;
const userOf = (PROVIDER_TOKEN, base = oidcApp) =>
  localCaller(base, { mode: "live", settings: { PROVIDER_TOKEN } }).userId;

it("keeps stdio's user when their token is renewed, apart from other people and from the HTTP server's users", () => {
  const user = userOf(jwt({ iss, sub: "a", exp: 1 }));
  expect(userOf(jwt({ iss, sub: "a", exp: 2 }))).toBe(user);
  const others = [userOf(jwt({ iss, sub: "b" })), userOf(jwt({ iss: "other", sub: "a" })), userIdOf("oidc", iss, "a")];
  expect(others).not.toContain(user);
});

it("knows a user by the whole token where it names nobody, or is an API key", () => {
  for (const token of ["opaque", jwt({ iss }), jwt(null)]) expect(userOf(token)).toBe(userIdOf("key", token));
  const key = jwt({ iss, sub: "a" });
  expect(userOf(key, app)).toBe(userIdOf("key", key));
});

it("has a doctor that asks for an identity provider only where HTTP is set up", async () => {
  const provider = await serveSimulator(oidcApp);
  onTestFinished(provider.close);
  const stdio = {
    PROVIDER_URL: provider.url,
    PROVIDER_TOKEN: "key-owner",
    REDIS_URL: inject("redisUrl"),
    READ_ONLY: "true",
  };
  const lines = [];
  const check = (environment) => doctor(oidcApp, { mode: "live", environment }, (line) => lines.push(line));
  expect(await check(stdio)).toBe(true);
  expect(await check({ ...stdio, PUBLIC_URL: "https://mcp.example" })).toBe(false);
  expect(lines.at(-1)).toContain("OIDC_ISSUER");

  const http = { ...stdio, MCP_SECRET: "s".repeat(32), OIDC_CLIENT_ID: "id", OIDC_AUDIENCE: "api" };
  expect(await check({ ...http, OIDC_ISSUER: `${provider.url}/identity` })).toBe(true);
  expect(await check({ ...http, OIDC_ISSUER: `${provider.url}/misspelt` })).toBe(false);
  expect(lines.findLast((line) => line.startsWith("FAIL"))).toMatch(/identity provider: .*Check OIDC_ISSUER/);
});
