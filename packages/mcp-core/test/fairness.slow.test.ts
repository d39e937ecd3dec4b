import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { describe, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { defineGatedWrite, startGate } from "../src/attempts/index.ts";
import { mount } from "../src/http/mount.ts";
import { defineTool, MOVES_MONEY, READS } from "../src/index.ts";
import { connect, post, rpc, serveSandbox, simulatorControls } from "../src/testing/index.ts";
import { app as fixture, routes } from "./fixture-app.ts";

const schema = z.object({ name: z.string() });
const BUSY = /too many other calls.*This call did nothing/;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const poll = (read) => expect.poll(read, { timeout: 30_000 });

/** An app whose provider holds the item `held`, and whose `hold` tools wait, until `release` is called. */
function holdingApp() {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const seen = { begun: [], held: 0, calls: [] };
  const tool = (name, annotations, run, input = {}) =>
    defineTool({
      name,
      title: name,
      description: name,
      annotations,
      input,
      run: async (args, { call }) => ({ text: (await run(call, args)) ?? "Done." }),
    });
  const item = (call, id) => call.request(routes.item, { params: { id }, schema });
  const pay = async (call) => (await call.request(routes.pay, { body: {}, schema })).name;
  const hold = async (_call, { name }) => {
    seen.begun.push(name);
    await released;
  };
  const named = { name: z.string().default(""), confirmation_key: z.string().optional() };
  const refund = defineGatedWrite({
    name: "refund",
    describe: () => "A refund",
    async check(_draft, _mode, { call }) {
      await item(call, "checked");
      return { verdict: "ok" };
    },
    send: (_details, _key, call) => pay(call),
  });
  const tools = [
    tool("hold", READS, hold, named),
    tool("hold_two_steps", MOVES_MONEY, hold, named),
    tool("status", READS, () => "Pending."),
    tool("fan_out", READS, async (call) => void (await Promise.all(times(20, () => item(call, "held"))))),
    tool("read", READS, async (call) => (await item(call, "free")).name),
    tool("pay", MOVES_MONEY, (call) => item(call, "checked").then(() => pay(call))),
    tool("pay_twice", MOVES_MONEY, (call) => pay(call).then(() => pay(call))),
    tool("keep", READS, (call) => void seen.calls.push(call)),
    defineTool({
      name: "refund",
      title: "Refund",
      description: "Refund",
      annotations: MOVES_MONEY,
      input: {},
      async run(_args, context) {
        const { draft, outstanding } = await refund.prepare(context, { details: {} });
        if (outstanding) return { text: "blocked" };
        const { outcome, failure } = await refund.submit(context, draft.key, {});
        return { text: `${outcome} ${failure?.message}` };
      },
    }),
  ];
  async function simulator() {
    const bank = await fixture.sandbox.simulator();
    const front = new bank.constructor();
    front.use("/items/held", async (_c, next) => {
      seen.held++;
      await released;
      await next();
    });
    return front.mount("/", bank.fetch, { optionHandler: (c) => c.env, replaceRequest: false });
  }
  const file = { ...fixture.resources[1], read: ({ id }) => hold(undefined, { name: id }).then(() => "A file") };
  const app = { ...fixture, tools, resources: [file], start: startGate, sandbox: { ...fixture.sandbox, simulator } };
  return { app, seen, release };
}

async function start(environment = {}, { era = "handshake", isMounted = false } = {}) {
  const { app, seen, release } = holdingApp();
  const mounted = { PUBLIC_URL: "https://mcp.example", LOG_LEVEL: "silent", ...environment };
  const server = await forTest(
    isMounted ? mount(app, { mode: "sandbox", environment: mounted }) : serveSandbox(app, environment),
  );
  const as = (role) =>
    forTest(connect(server.url ?? mounted.PUBLIC_URL, { era, token: `sandbox-${role}`, fetch: server.fetch }));
  const owner = await as("owner");
  onTestFinished(release);
  const sim = simulatorControls(server.providerUrl);
  return { server, seen, release, as, owner, sim, payments: () => sim.send("GET", "payments") };
}

describe.each([
  { era: "handshake", isMounted: false },
  { era: "stateless", isMounted: false },
  { era: "handshake", isMounted: true },
  { era: "stateless", isMounted: true },
])("one user's calls (%j)", (transport) => {
  it("wait their turn, and hold up no send, other tool or other user", async () => {
    const { owner, as, seen, release } = await start({ MAX_CALLS_PER_USER: "2" }, transport);
    const calls = Promise.all(times(10, () => owner.call("hold")));
    await poll(() => seen.begun.length).toBe(2);
    expect((await owner.call("pay")).text).toMatch(/^payment 1/);
    expect((await owner.call("status")).text).toMatch(/^Pending/);
    const other = (await as("stranger")).call("hold", { name: "stranger" });
    await poll(() => seen.begun).toEqual(["", "", "stranger"]);
    release();
    expect([...(await calls), await other].filter(({ isError }) => isError)).toEqual([]);
  });

  it("never run once they are cancelled in the queue", async () => {
    const { owner, seen, release } = await start({ MAX_CALLS_PER_USER: "1" }, transport);
    const send = (name, options) => owner.call("hold_two_steps", { name, confirmation_key: "k" }, options);
    const first = send("first");
    await poll(() => seen.begun).toEqual(["first"]);
    await expect(send("cancelled", { signal: AbortSignal.timeout(500) })).rejects.toThrow(/abort|timeout/i);
    // A cancellation is looked for five times a second.
    await sleep(1000);
    release();
    await Promise.all([first, send("last")]);
    expect(seen.begun).toEqual(["first", "last"]);
  });
});

it("bounds the calls of the user on stdio too", async () => {
  const args = ["--import", "tsx", `${import.meta.dirname}/fixture-cli.ts`, "stdio", "--sandbox"];
  const child = spawn(process.execPath, args, { env: { MAX_CALLS_PER_USER: "1", CALL_TIME_LIMIT_MS: "3000" } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const params = { name: "wait", arguments: { name: "stuck", forever: true } };
  for (const id of [1, 2]) child.stdin.write(`${JSON.stringify(rpc("tools/call", params, id))}\n`);
  const [line] = await once(createInterface(child.stdout), "line");
  expect(JSON.parse(line)).toMatchObject({ id: 2, result: { content: [{ text: expect.stringMatching(BUSY) }] } });
});

it("never runs a call that it has refused for waiting too long", async () => {
  const { owner, seen, release } = await start({ MAX_CALLS_PER_USER: "1", CALL_TIME_LIMIT_MS: "3000" });
  const send = (name) => owner.call("hold_two_steps", { name, confirmation_key: "k" });
  const first = send("first");
  await poll(() => seen.begun).toEqual(["first"]);
  expect(await send("refused")).toMatchObject({ isError: true, text: expect.stringMatching(BUSY) });
  release();
  await Promise.all([first, send("again")]);
  expect(seen.begun).toEqual(["first", "again"]);
});

it("refuses at once the calls whose arguments would fill the queue", async () => {
  const { server, seen, release } = await start({ MAX_CALLS_PER_USER: "1" });
  const body = rpc("tools/call", { name: "hold", arguments: { name: "x".repeat(250_000) } });
  const texts = [];
  const calls = times(36, async () => texts.push((await post(`${server.url}/mcp`, body)).text));
  await poll(() => texts).toEqual(times(2, () => expect.stringMatching(BUSY)));
  release();
  await Promise.all(calls);
  expect(seen.begun).toHaveLength(34);
});

it("keeps previews from holding up a confirmation by the same tool", async () => {
  const { owner, seen, release } = await start({ MAX_CALLS_PER_USER: "1" });
  const previews = times(3, () => owner.call("hold_two_steps", { name: "preview" }));
  await poll(() => seen.begun).toEqual(["preview"]);
  const confirmed = owner.call("hold_two_steps", { name: "confirm", confirmation_key: "k" });
  await poll(() => seen.begun).toEqual(["preview", "confirm"]);
  release();
  await Promise.all([...previews, confirmed]);
});

it("reads two of a user's files at a time", async () => {
  const { owner, seen, release } = await start({ CALL_TIME_LIMIT_MS: "3000" });
  const read = () => owner.sdk.readResource({ uri: "file://fixture/a" });
  const reads = times(2, read);
  await poll(() => seen.begun.length).toBe(2);
  await expect(read()).rejects.toThrow(BUSY);
  release();
  expect((await Promise.all([...reads, read()])).map(({ contents }) => contents[0].text)).toEqual(
    times(3, () => "A file"),
  );
});

it("bounds the provider reads of calls that fan out, and leaves room for sends and for others", async () => {
  const { owner, as, seen, release } = await start();
  const users = [owner, await as("colleague"), await as("limited")];
  const calls = Promise.all(users.flatMap((user) => times(10, () => user.call("fan_out"))));
  await poll(() => seen.held).toBe(3 * 32);
  expect((await owner.call("pay")).text).toMatch(/^payment 1/);
  expect((await (await as("stranger")).call("read")).text).toMatch(/^free/);
  expect(seen.held).toBe(3 * 32);
  release();
  expect((await calls).filter(({ isError }) => isError)).toEqual([]);
});

describe("a call's deadline", () => {
  const SHORT = { CALL_TIME_LIMIT_MS: "3000" };

  it("cuts off a read that its own timeout would allow", async () => {
    const { owner, sim } = await start(SHORT);
    await sim.fault({ delayMs: 5000 });
    expect((await owner.call("read")).text).toMatch(/Bank did not answer in time/);
  });

  it("starts no send after slow checks, and leaves the action free", async () => {
    const { owner, sim, payments } = await start({ CALL_TIME_LIMIT_MS: "5500" });
    await sim.fault({ path: "/items", delayMs: 4100 });
    expect((await owner.call("refund")).text).toMatch(/^rejected .*too little time left.*did not send/);
    expect(await payments()).toEqual([]);
    expect((await owner.call("refund")).text).toMatch(/^submitted/);
  });

  it("leaves a send that it cuts off unknown and blocked", async () => {
    const { owner, sim, payments } = await start(SHORT);
    await sim.fault({ method: "POST", when: "after", delayMs: 5000 });
    expect((await owner.call("refund")).text).toMatch(/^unknown/);
    expect((await owner.call("refund")).text).toMatch(/^blocked/);
    expect(await payments()).toHaveLength(1);
  });

  it("starts no send that would be cut off if it were as slow as the last", async () => {
    const { owner, sim, payments } = await start({ CALL_TIME_LIMIT_MS: "4000" });
    await sim.fault({ method: "POST", delayMs: 2100, times: null });
    expect((await owner.call("pay_twice")).text).toMatch(/too little time left/);
    expect(await payments()).toHaveLength(1);
  });

  it("counts the time that checking a key took", async () => {
    const { server, sim } = await start(SHORT);
    await sim.fault({ path: "/me", delayMs: 2300 });
    const { text } = await post(`${server.url}/mcp`, rpc("tools/call", { name: "pay" }), {
      authorization: "Bearer key-owner",
    });
    expect(text).toMatch(/too little time left|did not answer in time/);
  });

  it("answers for a tool that never ends, without calling a write failed", async () => {
    const { owner } = await start({ CALL_TIME_LIMIT_MS: "500" });
    const [read, write] = await Promise.all([owner.call("hold"), owner.call("hold_two_steps")]);
    expect(read.text).toBe("Error: this call ran out of time, so there is no result to report.");
    expect(write.text).toMatch(/ran out of time.*Whether it took effect is unknown/);
  });

  it("ends with the answer, so that nothing is read or sent afterwards", async () => {
    const { owner, seen, sim } = await start();
    await owner.call("keep");
    const [{ request }] = seen.calls;
    await expect(request(routes.me, { schema })).rejects.toThrow("time is up");
    await expect(request(routes.pay, { body: {}, schema })).rejects.toThrow("did not send");
    expect(await sim.requests()).toEqual([]);
  });
});
