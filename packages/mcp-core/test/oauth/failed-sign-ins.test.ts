import { describe, expect, it } from "vitest";
import { FAILED_CHECKS_A_MINUTE } from "../../src/auth/check-limit.ts";
import { clientAddress } from "../../src/auth/client-address.ts";
import { post, rpc, signIn } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { jsonLines, ownRedis, runCli, sandbox } from "../operating/set-up.ts";
import { advance, host } from "./host.ts";

const ping = (server, key, from) =>
  post(`${server.url}/mcp`, rpc("ping"), { authorization: `Bearer ${key}`, "x-forwarded-for": from });

/** The fixture, with a list of the keys that its provider was asked about. */
function counting() {
  const asked = [];
  const checkKey = (request) => asked.push(1) && app.signIn.checkKey(request);
  return { asked, served: { ...app, signIn: { kind: "api-key", checkKey } } };
}

const guess = (server, count, fromOf) =>
  Promise.all(Array.from({ length: count }, (_, index) => ping(server, `guess-${index}`, fromOf(index))));

describe("unseen keys", () => {
  it("are limited by address, while a key that any replica has seen keeps working from there", async () => {
    const redis = await ownRedis();
    const { asked, served } = counting();
    const first = await sandbox({ REDIS_URL: redis.url }, served);
    const second = await sandbox({ REDIS_URL: redis.url, PROVIDER_URL: first.providerUrl }, served);
    expect((await ping(first, "key-owner")).status).toBe(200);

    const replies = await guess(second, 100, (index) => `198.51.100.${index}, 203.0.113.7`);
    expect(asked).toHaveLength(1 + FAILED_CHECKS_A_MINUTE);
    expect(replies.filter(({ status }) => status === 401)).toHaveLength(FAILED_CHECKS_A_MINUTE);
    expect(await ping(second, "key-colleague", "203.0.113.7")).toMatchObject({
      status: 429,
      headers: { "retry-after": expect.stringMatching(/^\d+$/) },
      text: expect.stringContaining("was not checked"),
    });
    expect((await ping(second, "key-owner", "203.0.113.7")).status).toBe(200);
    expect((await ping(second, "key-colleague", "203.0.113.8")).status).toBe(200);
    advance(60_000);
    expect((await ping(second, "another-guess", "203.0.113.7")).status).toBe(401);
  });

  it("are limited for a caller on a private network, whatever address it writes ahead of its own", async () => {
    const { asked, served } = counting();
    const server = await sandbox({}, served);
    await guess(server, 100, (index) => `203.0.113.${index % 2 ? index : 7}, 10.1.2.3`);
    expect(asked).toHaveLength(FAILED_CHECKS_A_MINUTE);
    await guess(server, 20, () => "203.0.113.7, 10.1.2.3");
    expect((await ping(server, "key-owner", "203.0.113.7")).status).toBe(200);
  });

  it("are limited on the consent page too, and a header from no trusted proxy changes nothing", async () => {
    const { asked, served } = counting();
    const server = await sandbox({ TRUSTED_PROXIES: "none" }, served);
    await signIn(server.url, { key: "key-owner" });
    await guess(server, 70, (index) => `203.0.113.${index}`);
    await expect(signIn(server.url, { key: "wrong" })).rejects.toThrow(/429.*Too many wrong keys/);
    expect(asked).toHaveLength(1 + FAILED_CHECKS_A_MINUTE);
    expect((await signIn(server.url, { key: "key-owner" })).accessToken).toBeDefined();
  });
});

it.each([
  ["203.0.113.7", "198.51.100.1", "203.0.113.7"],
  ["::ffff:10.0.0.2", "198.51.100.1, 10.0.0.9:5123", "10.0.0.9"],
  ["::ffff:10.0.0.2", "198.51.100.1, 203.0.113.7:5123, 10.0.0.9", "203.0.113.7", ["10.0.0.0/24"]],
  ["10.0.0.2", "198.51.100.1, 10.1.2.3, 10.0.0.9", "10.1.2.3", ["10.0.0.0/24"]],
  [undefined, "198.51.100.1, 10.1.2.3, 10.0.0.9", "10.1.2.3"],
  ["::1", "[2001:db8:1:2:3:4:5:6]:443", "2001:db8:1:2::/64"],
  ["10.0.0.2", "203.0.113.7, =cmd()", "10.0.0.2"],
  ["10.0.0.2", undefined, "10.0.0.2"],
  [undefined, "198.51.100.1, 203.0.113.7", "203.0.113.7"],
  [undefined, undefined, "unknown"],
])(
  "takes a request from %s that was forwarded for %s to be from %s",
  (remoteAddress, forwarded, expected, proxies = undefined) => {
    const arrival = { headers: { "x-forwarded-for": forwarded }, socket: remoteAddress && { remoteAddress } };
    expect(clientAddress(arrival, proxies)).toBe(expected);
  },
);

it("audits a few failed sign-ins one by one, counts the rest, and keeps nothing that was sent", async () => {
  const redis = await ownRedis();
  const server = await sandbox({ REDIS_URL: redis.url });
  const held = await signIn(server.url, { key: "key-owner" });
  await host(server.url).refresh({ ...held, refreshToken: "guess-token" });
  await signIn(server.url, { key: "guess-typed" }).catch(() => {});
  await guess(server, 100, (index) => `203.0.113.${index < 50 ? index : 200}`);
  await server.close();

  const { stdout } = await runCli(["audit", "--sandbox", "--user", "anonymous"], { REDIS_URL: redis.url });
  const entries = jsonLines(stdout);
  expect(stdout).not.toContain("guess");
  expect(entries).toHaveLength(11);
  expect(entries.slice(0, 2)).toMatchObject([
    { action: "sign_in.fail", outcome: "wrong_token", details: { address: "127.0.0.1" } },
    { action: "sign_in.fail", outcome: "wrong_key", requestId: expect.any(String) },
  ]);
  expect(entries.at(-1).details).toMatchObject({
    counts: { "sign_in.fail wrong_key": 92 },
    busiest: { "203.0.113.200": 50 },
  });
});
