import { randomUUID } from "node:crypto";
import { connect } from "node:net";
import fc from "fast-check";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { describe, expect, it, onTestFinished } from "vitest";
import { MAX_DOCUMENT_BYTES, MAX_FETCHES, publicDocuments } from "../../src/oauth/clients/public-documents.ts";
import { MAX_BODY_BYTES } from "../../src/oauth/routes.ts";
import { digest } from "../../src/oauth/tokens.ts";
import { listen } from "../../src/process/listen.ts";
import { signIn } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { bareAccess, CALLBACK } from "./host.ts";

const ID = "https://host.example/client.json";
/** Only ever handed to the connector below, which goes to loopback whatever it is given. */
const PUBLIC_ADDRESS = "100.200.1.1";

/** A network in which every name and address is one server on loopback. */
async function fakeNetwork(addresses = [PUBLIC_ADDRESS]) {
  const { server, url, close } = await listen("127.0.0.1", 0);
  onTestFinished(close);
  const pages = { "/client.json": { client_id: ID, client_name: "Chat", redirect_uris: [CALLBACK] } };
  const dialled = [];
  server.on("request", (request, response) => {
    const page = pages[request.url];
    if (typeof page === "function") page(response);
    else response.writeHead(page ? 200 : 404).end(JSON.stringify(page));
  });
  const network = {
    timeoutMs: 60_000,
    resolve: async () => addresses,
    connect({ hostname, host, protocol }, done) {
      dialled.push({ hostname, host, protocol });
      const socket = connect(new URL(url).port, "127.0.0.1", () => done(null, socket));
    },
  };
  return { network, pages, dialled };
}

describe("registration", () => {
  it.each(["client_secret_basic", "client_secret_post", undefined])(
    "holds a %s client to its secret",
    async (method) => {
      const server = await bareAccess();
      const { client_id, client_secret, status } = await server.register({ token_endpoint_auth_method: method });
      expect([status, client_id.includes(client_secret)]).toEqual([201, false]);
      const code = await server.code(client_id);
      const basic = (secret) => ({ authorization: `Basic ${btoa(`${client_id}:${secret}`)}` });
      expect(await server.redeem(client_id, code)).toMatchObject({ status: 401, error: "invalid_client" });
      expect((await server.redeem(undefined, code, {}, basic("wrong"))).headers.get("www-authenticate")).toMatch(
        /^Basic/,
      );
      const { refresh_token } = await server.redeem(undefined, code, {}, basic(client_secret));
      const held = { clientId: client_id, refreshToken: refresh_token };
      expect((await server.form("/revoke", { client_id, token: refresh_token })).status).toBe(401);
      expect((await server.refresh(held)).status).toBe(401);
      expect((await server.refresh(held, { client_secret })).status).toBe(200);
    },
  );

  it("takes an id that was rewritten to need no secret for another client", async () => {
    const server = await bareAccess();
    const { client_id, client_secret } = await server.register({ token_endpoint_auth_method: "client_secret_post" });
    const registration = Buffer.from(client_id.split(".")[1], "base64url").toString();
    const payload = Buffer.from(registration.replace("client_secret_post", "none")).toString("base64url");
    const rewritten = `c1.${payload}.${digest(payload).slice(0, 6)}`;
    expect((await server.open(rewritten)).status).toBe(200);

    const code = await server.code(client_id);
    expect((await server.redeem(rewritten, code)).error).toBe("invalid_grant");
    const { access_token, refresh_token } = await server.redeem(client_id, code, { client_secret });
    expect((await server.refresh({ clientId: rewritten, refreshToken: refresh_token })).error).toBe("invalid_grant");
    await server.form("/revoke", { client_id: rewritten, token: refresh_token });
    expect(await server.authenticate(access_token)).toBeDefined();
  });

  it("survives a restart with no store, and any number of later registrations", async () => {
    const [before, after] = [await bareAccess(), await bareAccess()];
    const { client_id } = await before.register({
      logo_uri: null,
      client_name: "",
      scope: 7,
      application_type: "native",
    });
    const held = await signIn(after.url);
    const flood = await Promise.all(Array.from({ length: 200 }, () => after.register()));
    expect(new Set(flood.map((client) => client.client_id)).size).toBe(200);
    expect((await after.open(client_id)).text).toContain("An unnamed app");
    expect((await after.refresh(held)).status).toBe(200);
  });

  it.each([
    [{ redirect_uris: [] }, "redirect_uris"],
    [{ redirect_uris: Array(11).fill(CALLBACK) }, "redirect_uris"],
    [{ redirect_uris: Array(5).fill(CALLBACK + "x".repeat(400)) }, "1,400 bytes"],
    [{ token_endpoint_auth_method: "tls_client_auth" }, "token_endpoint_auth_method"],
    [{ token_endpoint_auth_method: "private_key_jwt" }, "jwks"],
  ])("names what is wrong with registration %#", async (metadata, cause) => {
    const { error, error_description } = await (await bareAccess()).register(metadata);
    expect([error, error_description]).toEqual(["invalid_client_metadata", expect.stringContaining(cause)]);
  });

  it("refuses a large body, whether or not it states its length", async () => {
    const server = await bareAccess();
    const text = "x".repeat(MAX_BODY_BYTES + 1);
    for (const path of ["/register", "/token", "/revoke", "/consent"]) {
      for (const body of [text, new Blob([text]).stream()]) {
        expect((await server.send(path, { method: "POST", body, duplex: "half" })).status).toBe(413);
      }
    }
  });

  it("answers any input with a refusal that names a cause", async () => {
    const server = await bareAccess(app, await fakeNetwork());
    const { client_id } = await server.register();
    const value = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(client_id, "https://", "refresh_token", "%"));
    const names = "client_id grant_type refresh_token token redirect_uri resource state request __proto__".split(" ");
    const fields = fc.dictionary(fc.constantFrom(...names), value);
    await fc.assert(
      fc.asyncProperty(fields, fc.json(), async (form, json) => {
        const replies = await Promise.all([
          ...["/token", "/revoke", "/consent"].map((path) => server.form(path, form, { authorization: "Basic JTo=" })),
          server.form("/token", form),
          server.send(`/authorize?${new URLSearchParams(form)}`),
          server.send(`/callback?${new URLSearchParams(form)}`),
          server.send("/register", { method: "POST", body: json }),
        ]);
        for (const { status } of replies) expect([303, 400, 401]).toContain(status);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("client ID metadata documents", () => {
  it("signs a public client in, names its publisher, and needs the document no more", async () => {
    const { network, pages, dialled } = await fakeNetwork();
    const server = await bareAccess(app, { network });
    expect((await server.open(ID)).text).toContain("Published by host.example");
    expect((await server.open(ID, { redirect_uri: "https://other.example/" })).status).toBe(400);
    const code = await server.code(ID);
    delete pages["/client.json"];
    expect((await server.authenticate((await server.redeem(ID, code)).access_token)).clientId).toBe(ID);
    expect(dialled).toEqual([{ hostname: PUBLIC_ADDRESS, host: "host.example", protocol: "https:" }]);
  });

  it("holds a confidential client to its published keys, and takes each assertion once", async () => {
    const { network, pages } = await fakeNetwork();
    const server = await bareAccess(app, { network });
    const [first, second] = [await generateKeyPair("ES256"), await generateKeyPair("ES256")];
    const publish = async (kid, { publicKey }) => {
      pages["/keys"] = { keys: [{ ...(await exportJWK(publicKey)), kid }] };
    };
    const signed = async (kid, { privateKey }, claims) => ({
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await new SignJWT({ iss: ID, sub: ID, aud: server.url, jti: randomUUID(), ...claims })
        .setProtectedHeader({ alg: "ES256", kid })
        .setExpirationTime("5m")
        .sign(privateKey),
    });
    const proof = { token_endpoint_auth_method: "private_key_jwt", jwks_uri: "https://host.example/keys" };
    Object.assign(pages["/client.json"], proof);
    await publish("1", first);
    const code = await server.code(ID);
    for (const fields of [{}, await signed("1", second), await signed("1", first, { aud: "https://other.example" })]) {
      expect((await server.redeem(ID, code, fields)).error).toBe("invalid_client");
    }
    const assertion = await signed("1", first);
    const held = { clientId: ID, refreshToken: (await server.redeem(undefined, code, assertion)).refresh_token };
    expect((await server.refresh(held, assertion)).error_description).toContain("already used");
    await publish("2", second);
    expect((await server.refresh(held, await signed("2", second))).status).toBe(200);
  });

  it.each([
    ["names another id", { client_id: "https://other.example/c", redirect_uris: [CALLBACK] }, "another client_id"],
    [
      "wants a shared secret",
      { client_id: ID, redirect_uris: [CALLBACK], token_endpoint_auth_method: "client_secret_post" },
      "needs a registration",
    ],
    ["lists a script", { client_id: ID, redirect_uris: ["javascript:0"] }, "must use https"],
    ["is too large", { client_id: ID, padding: "x".repeat(MAX_DOCUMENT_BYTES) }, "at most"],
    ["is not JSON", (response) => response.end("<p>"), "must be JSON"],
    ["redirects", (response) => response.writeHead(302, { location: "/client.json" }).end(), "answered 302"],
  ])("refuses a document that %s", async (_name, page, cause) => {
    const { network, pages, dialled } = await fakeNetwork();
    pages["/client.json"] = page;
    const { status, text } = await (await bareAccess(app, { network })).open(ID);
    expect([status, text, dialled.length]).toEqual([400, expect.stringContaining(cause), 1]);
  });

  it("opens no connection for an id that is not a plain https URL", async () => {
    const { network, dialled } = await fakeNetwork();
    const server = await bareAccess(app, { network });
    for (const id of [
      "http://host.example/c",
      "https://host.example",
      "https://u@host.example/c",
      `${ID}#x`,
      "https://host.example/a/../c",
    ]) {
      expect((await server.open(id)).status).toBe(400);
    }
    await expect(publicDocuments(network)("http://host.example/keys")).rejects.toThrow("https");
    expect(dialled).toEqual([]);
  });

  it.each(
    "127.0.0.1 0.0.0.0 10.0.0.1 172.16.0.1 192.168.0.1 169.254.0.1 100.64.0.1 224.0.0.1 ::1 :: fe80::1 fd00::1 ::ffff:a00:1 ::a00:1 64:ff9b::a00:1 2002:a00:1::".split(
      " ",
    ),
  )("opens no connection to %s, by name or by number", async (address) => {
    const { network, dialled } = await fakeNetwork([PUBLIC_ADDRESS, address]);
    const literal = address.includes(":") ? `[${address}]` : address;
    for (const url of [ID, `https://${literal}/client.json`]) {
      await expect(publicDocuments(network)(url)).rejects.toThrow("no public address");
    }
    expect(dialled).toEqual([]);
  });

  it("gives up on a slow server, and bounds how many it waits for", async () => {
    const { network, pages } = await fakeNetwork();
    const paths = Array.from({ length: MAX_FETCHES }, (_, index) => `/slow/${index}`);
    for (const path of paths) pages[path] = (response) => response.write("{");
    const documents = publicDocuments({ ...network, timeoutMs: 100 });
    const slow = Promise.all(paths.map((path) => documents(`https://host.example${path}`).catch(({ code }) => code)));
    await expect(documents(ID)).rejects.toThrow("Too many");
    expect(new Set(await slow)).toEqual(new Set(["temporarily_unavailable"]));
    await expect(documents("http://host.example/")).rejects.toThrow("https");
  });
});
