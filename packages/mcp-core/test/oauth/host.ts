import { randomUUID } from "node:crypto";
import { getRequestListener } from "@hono/node-server";
import { Redis } from "ioredis";
import { inject, onTestFinished, vi } from "vitest";
import { openRuntime } from "../../src/app/runtime.ts";
import { serveSimulator } from "../../src/app/sandbox-provider.ts";
import { createAccess } from "../../src/oauth/access.ts";
import { digest } from "../../src/oauth/tokens.ts";
import { listen } from "../../src/process/listen.ts";
import { addIdentityProvider } from "../../src/simulator/index.ts";
import { consent, post, rpc, serveSandbox, simulatorControls } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";

export const PUBLIC_URL = "http://127.0.0.1:8400";
export const CALLBACK = "http://127.0.0.1:5000/callback";
const VERIFIER = "v".repeat(43);

/** The fixture, with sign-in through the identity provider in its simulator. */
export const oidcApp = {
  ...app,
  signIn: { kind: "oidc" },
  sandbox: {
    ...app.sandbox,
    async simulator() {
      const simulator = await app.sandbox.simulator();
      addIdentityProvider(simulator, { name: "Bank", accessToken: (role) => `key-${role}` });
      return simulator;
    },
  },
};

/** Moves the date for the servers in this process, until the test ends. */
export function advance(ms) {
  vi.setSystemTime(Date.now() + ms);
  onTestFinished(() => void vi.useRealTimers());
}

/** A simulator and a Redis, and `replica()` to start a server on them. */
export async function deployment(base = app, shared = {}) {
  const provider = await serveSimulator(base);
  const environment = { PUBLIC_URL, PROVIDER_URL: provider.url, REDIS_URL: inject("redisUrl"), ...shared };
  const redis = new Redis(environment.REDIS_URL);
  onTestFinished(() => Promise.all([provider.close(), redis.disconnect()]));
  return {
    redis,
    simulator: simulatorControls(provider.url),
    async replica(own = {}) {
      const server = await serveSandbox(base, { ...environment, ...own });
      onTestFinished(server.close);
      return { ...host(server.url), providerUrl: server.providerUrl };
    },
  };
}

/** Sign-in alone, so that a test can see callers and audit events and supply the network. */
export async function bareAccess(base = app, { network, environment } = {}) {
  const options = {
    mode: "sandbox",
    environment: { LOG_LEVEL: "silent", RATE_LIMIT_PER_MINUTE: "100000", ...environment },
  };
  const opened = await openRuntime(base, options, "http");
  const listener = await listen("127.0.0.1", 0);
  const events = [];
  const keyPrefix = `${randomUUID()}:`;
  const runtime = { ...opened, keyPrefix, publicUrl: listener.url, audit: (event) => events.push(event) };
  const access = createAccess(base, runtime, network);
  listener.server.on("request", getRequestListener(access.routes.fetch));
  onTestFinished(() => listener.close().then(opened.close));
  return { ...host(listener.url), authenticate: access.authenticate, events, runtime };
}

const defined = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));

async function reply(response) {
  const text = await response.text();
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, headers: response.headers, text, ...(isJson && JSON.parse(text)) };
}

/** A host's side of OAuth, one request at a time. An `undefined` field is left out. */
export function host(url) {
  const send = (path, init) => fetch(new URL(path, url), { redirect: "manual", ...init }).then(reply);
  const form = (path, fields, headers) => send(path, { method: "POST", body: defined(fields), headers });
  const self = {
    url,
    send,
    form,
    register: (metadata) =>
      send("/register", {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ redirect_uris: [CALLBACK], token_endpoint_auth_method: "none", ...metadata }),
      }),
    authorizeUrl: (client_id, query) =>
      `${url}/authorize?${defined({
        client_id,
        response_type: "code",
        redirect_uri: CALLBACK,
        code_challenge: digest(VERIFIER),
        code_challenge_method: "S256",
        ...query,
      })}`,
    /** Opens the consent page, and gives what a browser would then hold. */
    async open(client_id, query) {
      const page = await send(self.authorizeUrl(client_id, query));
      const request = /name="request" value="([^"]+)"/.exec(page.text)?.[1];
      return { ...page, request, cookie: page.headers.get("set-cookie")?.split(";")[0] };
    },
    code: async (client_id, query, choices) =>
      (await consent(self.authorizeUrl(client_id, query), choices)).searchParams.get("code"),
    redeem: (client_id, code, fields, headers) =>
      form(
        "/token",
        {
          grant_type: "authorization_code",
          client_id,
          code,
          code_verifier: VERIFIER,
          redirect_uri: CALLBACK,
          ...fields,
        },
        headers,
      ),
    refresh: ({ clientId, refreshToken }, fields) =>
      form("/token", { grant_type: "refresh_token", client_id: clientId, refresh_token: refreshToken, ...fields }),
    call: (token, name = "whoami") =>
      post(`${url}/mcp`, rpc("tools/call", { name }), { authorization: `Bearer ${token}` }),
    status: async (token) => (await self.call(token, "echo")).status,
  };
  return self;
}
