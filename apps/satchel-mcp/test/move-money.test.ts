import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { connect, startServer, startSimulator, type TestClient } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CLI, controlsOf, spend, startSandbox, wirePage } from "./support/sandbox.ts";
import { CORE_TOOLS, namesOf, READ_TOOLS } from "./support/tool-lists.ts";

const TOOL = "satchel_move_money";
const ORDER = { from_account_id: 1001, to_account_id: 1002, amount: "250.00" };
const HOUR_MS = 3_600_000;

const preview = (client: TestClient, more = {}) => client.call(TOOL, { ...ORDER, ...more });
const keyFor = async (client: TestClient, more = {}) => (await preview(client, more)).data.confirmationKey;
const confirm = (client: TestClient, key: string, more = {}) => preview(client, { confirmation_key: key, ...more });
const move = async (client: TestClient, more = {}) => confirm(client, await keyFor(client, more), more);

type Sim = ReturnType<typeof controlsOf>;
const transfersAt = async (sim: Sim) => (await sim.ledger()).transfers;
const postsTo = async (sim: Sim) => (await sim.requests()).filter(({ method }) => method === "POST").length;

async function privateRedis() {
  const server = await startRedis(DURABLE);
  const client = new Redis(server.url).on("error", () => {});
  onTestFinished(async () => {
    client.disconnect();
    await server.stop();
  });
  const setClockAhead = (ms: number) => client.set("satchel-mcp:sandbox:clock-offset", ms);
  return { ...server, client, setClockAhead };
}

describe("when Redis is flushed during a send", () => {
  it.each(["the same", "another"])("does not send a new preview's transfer from %s replica", async (which) => {
    const redis = await privateRedis();
    const { server, owner, sim } = await startSandbox({ REDIS_URL: redis.url });
    const other =
      which === "another" && (await startSandbox({ REDIS_URL: redis.url, PROVIDER_URL: server.providerUrl }));
    const key = await keyFor(owner);
    await sim.fault({ method: "POST", delayMs: 120_000 });
    const first = confirm(owner, key);
    await expect.poll(() => postsTo(sim), { timeout: 60_000 }).toBe(1);
    await redis.client.flushall();
    const second = await move(other ? other.owner : owner);
    expect(second.data.status).toBe("in_progress");
    await sim.send("POST", "release");
    expect((await first).data.status).toBe("completed");
    expect(await transfersAt(sim)).toHaveLength(1);
  });
});

describe("previewing and confirming", () => {
  it("moves nothing until it is confirmed, and then exactly the amount", async () => {
    const { owner, sim } = await startSandbox();
    await sim.load(0);
    const shown = await preview(owner);
    expect(shown.data).toMatchObject({
      status: "preview",
      amountExact: "250.00",
      from: { name: "Main account", balanceAfter: { amountExact: "94750.00" } },
      to: { name: "Tax reserve", balanceAfter: { amountExact: "12750.00" } },
    });
    for (const fact of ["250.00 EUR", "Tax reserve", shown.data.confirmationKey]) expect(shown.text).toContain(fact);
    expect(await postsTo(sim)).toBe(0);

    const { data } = await confirm(owner, shown.data.confirmationKey);
    const { accounts, transfers } = await sim.ledger();
    expect(transfers).toMatchObject([{ id: data.transactionId, accountId: 1001, amountMinor: -25_000 }]);
    expect([data.status, accounts[0].balanceMinor, accounts[1].balanceMinor]).toEqual([
      "completed",
      9_475_000,
      1_275_000,
    ]);
  });

  it("replays a confirmation, even while the provider is down", async () => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner);
    const first = await confirm(owner, key);
    await sim.fault({ status: 500, times: null });
    const again = await confirm(owner, key, { amount: "250" });
    expect(again.data).toMatchObject({ status: "completed", transactionId: first.data.transactionId });
    expect(again.text).toContain("this call sent nothing");
    expect(await postsTo(sim)).toBe(1);
  });

  it("refuses bad orders by cause", async () => {
    const { owner, sim, signIn } = await startSandbox();
    const refusals: [object, string][] = [
      [{ amount: "1,250" }, "plain decimal"],
      [{ amount: "-5" }, "plain decimal"],
      [{ amount: 12.5 }, "in a string"],
      [{ amount: "0.00" }, "more than zero"],
      [{ amount: "1.250" }, "at most 2 decimal places"],
      [{ amount: "999999999.00" }, "is less than 999,999,999.00 EUR"],
      [{ to_account_id: 1001 }, "the same account"],
      [{ to_account_id: 1003 }, "does not convert"],
      [{ to_account_id: 2001 }, "account 2001 was not found"],
      [{ repeat_of: 5001 }, "transaction 5001 is not one"],
      [{ confirmation_key: "invented" }, "is not known"],
    ];
    for (const [change, cause] of refusals) {
      expect(await preview(owner, change)).toMatchObject({ isError: true, text: expect.stringContaining(cause) });
    }
    expect(await postsTo(sim)).toBe(0);
    await move(owner);
    expect((await preview(await signIn("sandbox-stranger"))).text).toContain("account 1001 was not found");
  });

  it("binds a key to its user, accounts and amount", async () => {
    const { owner, sim, signIn } = await startSandbox();
    const key = await keyFor(owner);
    expect((await confirm(await signIn("sandbox-colleague"), key)).text).toContain("is not known");
    for (const change of [{ amount: "2500.00" }, { from_account_id: 1002, to_account_id: 1001 }]) {
      expect((await confirm(owner, key, change)).text).toContain("differ from the preview");
    }
    expect(await postsTo(sim)).toBe(0);
  });

  it("sends nothing when its checks fail or the provider refuses, and keeps the key good", async () => {
    const { owner, sim } = await startSandbox();
    await sim.load(0);
    const key = await keyFor(owner);
    await sim.fault({ path: "/transactions", status: 500 });
    expect((await confirm(owner, key)).text).toMatch(/could not be read.*This call moved no money\.$/);
    await sim.add([{ date: "2024-01-01", amountMinor: -9_499_000 }]);
    expect((await confirm(owner, key)).text).toContain("holds 10.00 EUR");
    await sim.load(0);
    await sim.fault({ method: "POST", status: 422, body: { message: "Limit exceeded" } });
    expect((await confirm(owner, key)).text).toContain("Limit exceeded");
    expect(await transfersAt(sim)).toHaveLength(0);
    expect((await confirm(owner, key)).data.status).toBe("completed");
  });
});

describe("the same transfer again", () => {
  it("is a duplicate however it is spelt and whoever asks", async () => {
    const { owner, sim, signIn } = await startSandbox();
    const spare = await keyFor(owner);
    const { transactionId } = (await move(owner)).data;
    const colleague = await signIn("sandbox-colleague");
    const results = [await confirm(owner, spare), await preview(owner, { amount: "0250.0" }), await preview(colleague)];
    for (const { data } of results) {
      expect(data).toMatchObject({ status: "duplicate", transactionId });
      expect(data.confirmationKey).toBeUndefined();
    }
    expect(await transfersAt(sim)).toHaveLength(1);
  });

  it("is made once for each completed transfer that it names", async () => {
    const { owner, sim } = await startSandbox();
    const first = (await move(owner)).data.transactionId;
    const spare = await keyFor(owner, { repeat_of: first });
    const second = (await move(owner, { repeat_of: first })).data.transactionId;
    for (const { data } of [await preview(owner, { repeat_of: first }), await confirm(owner, spare)]) {
      expect(data).toMatchObject({ status: "duplicate", transactionId: second });
    }
    const third = (await move(owner, { repeat_of: second })).data.transactionId;
    expect((await transfersAt(sim)).map(({ id }) => id)).toEqual([first, second, third]);
  });

  it("can be made when the provider's rows do not name both accounts", async () => {
    const { owner, sim } = await startSandbox();
    const id = (await move(owner)).data.transactionId;
    await sim.reply(`/transactions/${id}`, wirePage([{ id, amount: 250 }]).transactions[0]);
    expect((await move(owner, { repeat_of: id })).data.status).toBe("completed");
    expect(await transfersAt(sim)).toHaveLength(2);
  });

  it("waits for one that is processing, and is free once that is rejected", async () => {
    const { owner, sim } = await startSandbox();
    await sim.settings({ transferState: "PROCESSING" });
    const key = await keyFor(owner);
    const { data } = await confirm(owner, key);
    expect(data.status).toBe("submitted");
    expect((await preview(owner, { repeat_of: data.transactionId })).text).toContain("only a completed transfer");
    await sim.send("POST", "settle", { state: "REJECTED" });
    await sim.settings({ transferState: "EXECUTED" });
    expect((await move(owner)).data.status).toBe("completed");
    expect((await confirm(owner, key)).data).toMatchObject({ status: "rejected", transactionId: data.transactionId });
    expect((await transfersAt(sim)).map(({ state }) => state)).toEqual(["REJECTED", "EXECUTED"]);
  });

  it("is noticed when it was made in the portal after the preview", async () => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner);
    const partner = { name: "Tax reserve", accountId: 1002 };
    const [id] = await sim.add([{ date: new Date().toISOString(), amountMinor: -25_000, partner }]);
    expect((await confirm(owner, key)).data).toMatchObject({ status: "duplicate", transactionId: id });
    expect(await postsTo(sim)).toBe(0);
  });
});

describe("a look-back that is cut short", () => {
  /** A page that says that the history holds more rows than it gives. */
  const shortPage = (...hoursAgo: number[]) =>
    wirePage(
      hoursAgo.map((hours) => ({ date: new Date(Date.now() - hours * HOUR_MS).toISOString() })),
      { totalRecords: 50 },
    );

  it.each([[[0]], [[0, 1]]])("sends nothing after rows %j hours old, and the key still works", async (hoursAgo) => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner);
    await sim.reply("/transactions", shortPage(...hoursAgo));
    expect((await confirm(owner, key)).text).toMatch(/could not all be checked.*This call moved no money/);
    expect(await postsTo(sim)).toBe(0);
    expect((await confirm(owner, key)).data.status).toBe("completed");
  });

  const arrivals = (count: number) =>
    Array.from({ length: count }, () => spend(new Date().toISOString(), 1, "Corner shop"));

  it("sends a transfer after 2,100 new rows, unless the portal made it before them", async () => {
    const { owner, sim } = await startSandbox();
    const [key, other] = [await keyFor(owner), await keyFor(owner, { amount: "7.00" })];
    await sim.add([{ date: new Date().toISOString(), amountMinor: -700, partner: { name: "", accountId: 1002 } }]);
    await sim.add(arrivals(2100));
    expect((await confirm(owner, key)).data?.status).toBe("completed");
    expect((await confirm(owner, other, { amount: "7.00" })).data?.status).toBe("duplicate");
    expect(await postsTo(sim)).toBe(1);
  });

  it("finds a transfer whose reply was lost behind 2,100 new rows", async () => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner);
    await sim.fault({ method: "POST", when: "after", drop: true });
    expect((await confirm(owner, key)).data.status).toBe("unknown");
    await sim.add(arrivals(2100));
    expect((await confirm(owner, key)).data.status).toBe("completed");
    expect(await postsTo(sim)).toBe(1);
  });

  it("asks for a new preview when the rows since the last cannot be read in one call", async () => {
    const { owner, sim } = await startSandbox();
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() });
    const key = await keyFor(owner);
    vi.setSystemTime(Date.now() + 2 * HOUR_MS);
    await sim.add(arrivals(2500).map((row) => ({ ...row, date: new Date(Date.now() - HOUR_MS).toISOString() })));
    await sim.fault({ path: "/transactions", skip: 11, status: 429, headers: { "retry-after": "50" } });
    expect((await confirm(owner, key)).text).toMatch(/Ask for a new preview.*This call moved no money/);
    expect(await postsTo(sim)).toBe(0);
    expect((await move(owner)).data.status).toBe("completed");
  });

  it("does not block a busy account once it has read back past the preview", async () => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner);
    await sim.reply("/transactions", shortPage(1, 2));
    expect((await confirm(owner, key)).data.status).toBe("completed");
  });
});

describe("a lost reply", () => {
  it.each([
    ["a dropped connection", { drop: true }],
    ["a gateway timeout", { status: 504 }],
    ["a success with no id", { status: 200, body: {} }],
  ])("after %s is unknown, and is then found in the history", async (_name, fault) => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner);
    await sim.fault({ method: "POST", when: "after", ...fault });
    expect((await confirm(owner, key)).data.status).toBe("unknown");
    await sim.fault({ path: "/transactions", status: 500 });
    expect((await confirm(owner, key)).data.status).toBe("unknown");

    const { data } = await confirm(owner, key);
    expect(data.status).toBe("completed");
    expect(await transfersAt(sim)).toMatchObject([{ id: data.transactionId }]);
    expect(await postsTo(sim)).toBe(1);
  });

  it("of a repeat is not explained by the transfer that it repeats", async () => {
    const { owner, sim } = await startSandbox();
    const key = await keyFor(owner, { repeat_of: (await move(owner)).data.transactionId });
    await sim.fault({ method: "POST", status: 504 });
    await confirm(owner, key);
    expect((await confirm(owner, key)).data.status).toBe("unknown");
    expect(await transfersAt(sim)).toHaveLength(1);
  });

  it("is never resent, however long it has been, until an operator resolves it", async () => {
    const redis = await privateRedis();
    const port = await freePort();
    const { owner, sim, signIn } = await startSandbox({ REDIS_URL: redis.url, METRICS_PORT: String(port) });
    const colleague = await signIn("sandbox-colleague");
    const key = await keyFor(owner);
    await sim.fault({ method: "POST", status: 504 });
    for (const hours of [0, 0, 1, 25, 24 * 400]) {
      await redis.setClockAhead(hours * HOUR_MS);
      expect((await confirm(owner, key)).data.status).toBe("unknown");
      const theirs = await preview(colleague);
      expect(theirs.data.status).toBe("unknown");
      expect(JSON.stringify(theirs)).not.toContain(key);
    }
    expect(await postsTo(sim)).toBe(1);
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toMatch(/^mcp_unresolved_attempts\S* 1$/m);

    const run = async (...args: string[]) =>
      (await promisify(execFile)(process.execPath, [CLI, ...args, "--sandbox"], { env: { REDIS_URL: redis.url } }))
        .stdout;
    expect(await run("attempts")).toMatch(new RegExp(`${key} .* 250.00 EUR from account 1001 to account 1002`));
    await run("attempts", "resolve", key, "--never-arrived", "--reason", "Satchel has no trace of it");
    expect(await confirm(owner, key)).toMatchObject({
      isError: true,
      text: expect.stringMatching(/that review is not known, or has lapsed/),
    });
    expect((await move(owner)).data.status).toBe("completed");
    expect(await transfersAt(sim)).toHaveLength(1);
    expect(await run("audit")).toMatch(/transfer\.prepare[\s\S]*unknown[\s\S]*transfer\.resolve/);
  });
});

describe("the store", () => {
  it("has its unknown outcomes counted in the metrics", async () => {
    const port = await freePort();
    const { owner, sim } = await startSandbox({ METRICS_PORT: String(port) });
    const key = await keyFor(owner);
    await sim.fault({ method: "POST", drop: true });
    expect((await confirm(owner, key)).data.status).toBe("unknown");
    expect(await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).toMatch(/^mcp_unresolved_attempts\S* 1$/m);
  });

  it("may be lost without a second transfer", async () => {
    const redis = await privateRedis();
    const { owner, sim } = await startSandbox({ REDIS_URL: redis.url });
    const { transactionId } = (await move(owner)).data;
    await redis.client.flushall();
    expect((await preview(owner)).data).toMatchObject({ status: "duplicate", transactionId });
    expect(await transfersAt(sim)).toHaveLength(1);
  });

  it("failing stops a send, but does not hide one that was made", async () => {
    const redis = await privateRedis();
    const { owner, sim } = await startSandbox({ REDIS_URL: redis.url });
    const [key, otherKey] = [await keyFor(owner), await keyFor(owner, { amount: "1" })];
    await sim.fault({ method: "POST", when: "after", delayMs: 1500 });
    const confirmed = confirm(owner, key);
    await vi.waitUntil(() => postsTo(sim), { timeout: 30_000 });
    await redis.kill();
    const { data } = await confirmed;
    expect((await confirm(owner, otherKey, { amount: "1" })).text).toMatch(
      /records could not be reached.*This call moved no money/,
    );
    expect(await transfersAt(sim)).toMatchObject([{ id: data.transactionId }]);
  });
});

describe("two server processes", () => {
  async function startReplicas() {
    const [redis, simulator] = [await privateRedis(), await forTest(startSimulator(CLI))];
    const settings = { REDIS_URL: redis.url, PROVIDER_URL: simulator.url };
    const servers = await Promise.all([startServer(CLI, settings), startServer(CLI, settings)].map(forTest));
    const signIn = (token: string) => Promise.all(servers.map(({ url }) => forTest(connect(url, { token }))));
    const sim = controlsOf(simulator.url);
    await sim.settings({ rateLimitPerMinute: null });
    return { redis, servers, signIn, sim };
  }

  it("make one transfer of 48 concurrent confirmations by two users with two keys", async () => {
    const { signIn, sim } = await startReplicas();
    const users = [await signIn("sandbox-owner"), await signIn("sandbox-colleague")];
    const keys = await Promise.all(users.map(([client]) => keyFor(client)));
    await sim.fault({ method: "POST", delayMs: 100 });
    const results = await Promise.all(
      Array.from({ length: 48 }, (_, n) => confirm(users[n % 2][(n >> 1) % 2], keys[n % 2])),
    );
    expect(await transfersAt(sim)).toHaveLength(1);
    const statuses = results.map(({ data }) => data.status);
    expect(statuses).toContain("completed");
    expect(statuses.filter((status) => !["completed", "in_progress", "duplicate"].includes(status))).toEqual([]);
  });

  it("make one transfer when the first is killed before it hears the reply", async () => {
    const { redis, servers, signIn, sim } = await startReplicas();
    const [first, second] = await signIn("sandbox-owner");
    const key = await keyFor(first);
    await sim.fault({ method: "POST", when: "after", delayMs: 60_000 });
    confirm(first, key).catch(() => {});
    await vi.waitUntil(() => postsTo(sim), { timeout: 30_000 });
    await servers[0].kill();

    expect((await confirm(second, key)).data.status).toBe("in_progress");
    await redis.setClockAhead(HOUR_MS);
    const { data } = await confirm(second, key);
    expect(data.status).toBe("completed");
    expect(await transfersAt(sim)).toMatchObject([{ id: data.transactionId }]);
  });
});

describe("when the tool is off", () => {
  it.each([
    ["without the scope", {}, "sandbox-limited"],
    ["for a bare API key", {}, "satchel-demo-owner"],
    ["with only the core toolset", { TOOLSETS: "core" }, "sandbox-owner"],
    ["on a read-only server", { READ_ONLY: "true" }, "sandbox-owner"],
  ])("%s, nothing names it and it does nothing", async (_name, environment, token) => {
    const { signIn, sim } = await startSandbox(environment);
    const client = await signIn(token);
    expect(namesOf(client)).toEqual("TOOLSETS" in environment ? CORE_TOOLS : READ_TOOLS);
    const results = await Promise.all(
      client.tools.map(({ name }) => client.call(name, name.endsWith("transaction") ? { id: 5001 } : {})),
    );
    expect(JSON.stringify([client.tools, client.sdk.getInstructions(), results])).not.toMatch(
      /move_money|from_account_id/,
    );
    await sim.clearRequests();
    expect(await preview(client).then(({ text }) => text, String)).toMatch(
      /needs the satchel:transfers scope|Unknown tool|is read-only/,
    );
    expect(await sim.requests()).toEqual([]);
  });

  it("is named beside the account ids once it is on", async () => {
    const { call } = await startSandbox();
    expect((await call("satchel_list_accounts")).text).toContain(TOOL);
  });
});
