import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { defineGatedWrite, gateStore, startGate } from "../src/attempts/index.ts";
import { defineApp } from "../src/index.ts";
import { NO_METRICS } from "../src/metrics/metrics.ts";
import { createSimulator } from "../src/simulator/index.ts";
import { connect, serveSandbox, simulatorControls } from "../src/testing/index.ts";

const routes = { refund: { method: "POST", path: "/refunds", source: "assumed" } };
const write = {
  name: "refund",
  description: "Refunds an amount.",
  input: { cents: z.int().describe("The amount") },
  describe: ({ cents }) => `Refund ${cents} cents`,
  send: (body, _key, call) => call.request(routes.refund, { body, schema: z.string() }),
};

async function shop(start = startGate, changes = {}) {
  const ledger = [];
  const { app: simulator } = createSimulator({ name: "shop", errorBody: (_status, error) => ({ error }) });
  simulator.post("/refunds", async (c) => c.json(`R-${ledger.push((await c.req.json()).cents)}`));
  const user = { credential: "key" };
  const server = await serveSandbox(
    defineApp({
      name: "shop",
      title: "Shop",
      version: "1.0.0",
      instructions: "Refunds.",
      provider: { name: "Shop", routes },
      signIn: { kind: "api-key", checkKey: async () => false },
      sandbox: {
        simulator: async () => simulator,
        users: { owner: user, colleague: user, limited: user, stranger: { credential: "other" } },
      },
      tools: defineGatedWrite({ ...write, ...changes }).tools,
      start,
    }),
  );
  onTestFinished(server.close);
  async function as(role) {
    const client = await connect(server.url, { token: `sandbox-${role}` });
    onTestFinished(client.close);
    return {
      prepare: (cents, repeatOf) => client.call("prepare_refund", { cents, repeatOf }),
      confirm: (cents, prepared) => client.call("confirm_refund", { cents, key: prepared.data.key }),
    };
  }
  return { ledger, as, provider: simulatorControls(server.providerUrl), ...(await as("owner")) };
}

test("a key sends only what was reviewed, and only for its owner", async () => {
  const { ledger, as, prepare, confirm } = await shop();
  const draft = await prepare(500);
  expect((await confirm(900, draft)).text).toContain("not the ones reviewed");
  expect((await (await as("stranger")).confirm(500, draft)).text).toContain("unknown or has lapsed");
  expect(ledger).toEqual([]);
});

test("a second draft of the same action is not sent, unless it names the first as repeatOf", async () => {
  const { ledger, prepare, confirm } = await shop();
  const [first, second] = [await prepare(500), await prepare(500)];
  expect((await confirm(500, first)).data).toMatchObject({ status: "submitted", reference: "R-1" });
  expect((await confirm(500, second)).data).toMatchObject({ status: "already_submitted", reference: "R-1" });
  expect(ledger).toEqual([500]);
  expect((await confirm(500, await prepare(500, "R-1"))).data.reference).toBe("R-2");
});

test("a lost reply is unknown, and blocks both the key and a new draft", async () => {
  const { ledger, provider, prepare, confirm } = await shop();
  const draft = await prepare(500);
  await provider.fault({ when: "after", drop: true });
  const results = [await confirm(500, draft), await confirm(500, draft), await prepare(500)];
  expect(results.map(({ data }) => data.status)).toEqual(["unknown", "unknown", "unknown"]);
  expect(ledger).toEqual([500]);
});

test("a refusal leaves the key to be tried again", async () => {
  const { ledger, provider, prepare, confirm } = await shop();
  const draft = await prepare(500);
  await provider.fault({ status: 422 });
  expect(await confirm(500, draft)).toMatchObject({ isError: true, text: expect.stringContaining("422") });
  expect((await confirm(500, draft)).data.status).toBe("submitted");
  expect(ledger).toEqual([500]);
});

test("without its store it sends nothing, and says so", async () => {
  let store = gateStore({ mode: "sandbox", metrics: NO_METRICS });
  const { ledger, prepare, confirm } = await shop(() => (call) => ({ call, store }));
  const draft = await prepare(500);
  store = gateStore({ mode: "live", metrics: NO_METRICS });
  expect(await confirm(500, draft)).toMatchObject({ isError: true, text: expect.stringContaining("sent nothing") });
  expect(ledger).toEqual([]);
});

const byOrder = { method: "POST", path: "/orders/{id}/refunds", source: "assumed" };

test.each([
  ["a blank path id", (_body, _key, call) => call.request(byOrder, { params: { id: " " } }), /must not be blank/],
  ["a mistake of its own", (body) => body.missing.field, /before its request was made.*sent nothing/],
])("a send that fails on %s before any request is not unknown", async (_cause, send, cause) => {
  const { prepare, confirm } = await shop(startGate, { send });
  expect(await confirm(500, await prepare(500))).toMatchObject({ isError: true, text: expect.stringMatching(cause) });
  expect((await prepare(500)).data.status).toBe("prepared");
});

test.each([
  ["after its request", (...args) => write.send(...args).then(() => args[2].request(byOrder, { params: {} }))],
  ["after waiting on a client of its own", () => new Promise((_, reject) => setImmediate(reject, new Error("lost")))],
])("a send that throws %s is unknown", async (_when, send) => {
  const { prepare, confirm } = await shop(startGate, { send });
  expect((await confirm(500, await prepare(500))).data.status).toBe("unknown");
});

test("a parameter cannot take the name of one that the gate adds", () => {
  expect(() => defineGatedWrite({ ...write, input: { key: z.string() } })).toThrow("parameter named key");
});
