import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { connect, serveSandbox, simulatorControls } from "../src/testing/index.ts";
import { app, waits } from "./fixture-app.ts";

describe.each(["handshake", "stateless"] as const)("a call in the %s era", (era) => {
  let server;
  let client;
  const names = ({ tools }) => tools.map(({ name }) => name);
  async function another(options, settings?) {
    const own = settings && (await serveSandbox(app, settings));
    const other = await connect((own ?? server).url, { era, ...options });
    onTestFinished(async () => {
      await other.close();
      await own?.close();
    });
    return other;
  }
  beforeAll(async () => {
    server = await serveSandbox(app);
    client = await connect(server.url, { era });
  });
  afterAll(async () => {
    await client.close();
    await server.close();
  });

  it("labels quoted text, marks sample data, and passes only the fields asked for", async () => {
    const { text, data } = await client.call("whoami");
    expect(text).toMatch(/^You are “owner”\.\n\n.*third-party data.*\n\n.*sample data/);
    expect(data).toEqual({ name: "owner", sampleData: true });
  });

  it.each([
    [{ amount: null, limit: "", done: null }, { limit: 25 }],
    [
      { limit: "7", done: "False" },
      { limit: 7, done: false },
    ],
    [{ rows: '[{"n":"3"},{"n":null}]' }, { limit: 25, rows: [{ n: 3 }, {}] }],
    [
      { amount: "1.50", toolCallId: "call_1", sessionId: "s" },
      { amount: "1.50", limit: 25 },
    ],
  ])("reads %j as a host meant it", async (given, meant) => {
    expect((await client.call("echo", given)).data).toEqual(meant);
  });

  it.each([
    [{ amount: 1.5 }, "amount: Invalid input: expected string"],
    [{ limit: "1e1" }, "limit:"],
    [{ limit: "010" }, "limit:"],
    [{ limit: 101 }, "limit:"],
    [{ done: "yes" }, "done:"],
    [{ limt: null }, "unknown argument 'limt' (this tool takes amount, limit, done, rows)"],
    [{ rows: [{ toolCallId: 1 }] }, "rows.0: unknown argument 'toolCallId'"],
  ])("refuses %j by name", async (given, named) => {
    expect(await client.call("echo", given)).toMatchObject({ isError: true, text: expect.stringContaining(named) });
  });

  it("takes an id as a string or a safe integer", async () => {
    expect((await client.call("get_item", { id: 7 })).data.name).toBe("7");
    expect((await client.call("get_item", { id: 2 ** 63 })).text).toContain("in quotes");
    expect((await client.call("get_item", {})).text).toContain("id: is required");
  });

  it("shows a refusal's words and hides a bug's", async () => {
    expect((await client.call("fail", { kindly: true })).text).toBe("Error: no.");
    const bug = await client.call("fail", { kindly: false });
    expect([bug.isError, bug.text.includes("secret")]).toEqual([true, false]);
    await expect(client.call("missing")).rejects.toMatchObject({ code: -32602 });
  });

  it("never says to retry a write that may have landed", async () => {
    const simulator = simulatorControls(server.providerUrl);
    await simulator.fault({ path: "/payments", when: "after", status: 504 });
    expect((await client.call("pay")).text).toContain("unknown");
    expect(await simulator.send("GET", "payments")).toHaveLength(1);
  });

  it("holds a caller to their scopes and to read-only access", async () => {
    const limited = await another({ token: "sandbox-limited" });
    expect(names(limited)).toContain("notes");
    expect(names(limited).filter((name) => name === "secrets" || name === "pay")).toEqual([]);
    expect((await limited.call("notes")).text).toContain("needs the notes scope");
    expect(await limited.call("secrets")).toMatchObject({
      isError: true,
      text: expect.stringMatching(/needs the secrets scope/),
    });
    expect((await limited.call("pay")).text).toContain("read-only");
  });

  it("gives an API key the default scopes only", async () => {
    const byKey = await another({ token: "key-colleague" });
    expect((await byKey.call("whoami")).data.name).toBe("colleague");
    expect((await byKey.call("notes")).isError).toBe(false);
    expect(await byKey.call("secrets")).toMatchObject({
      isError: true,
      text: expect.stringMatching(/needs the secrets scope/),
    });
  });

  it("follows READ_ONLY and TOOLSETS", async () => {
    const narrow = await another({}, { READ_ONLY: "true", TOOLSETS: "core" });
    expect(names(client)).toEqual(expect.arrayContaining(["pay", "extra"]));
    expect(names(narrow).filter((name) => name === "extra" || name === "pay")).toEqual([]);
    expect((await narrow.call("pay")).text).toContain("this server is read-only");
    await expect(narrow.call("extra")).rejects.toThrow("Unknown tool");
  });

  it("knows what each client declared, and hides card-only tools only where the revision allows", async () => {
    const withUi = await another({ ui: true });
    expect([(await withUi.call("declared")).data.ui, (await client.call("declared")).data.ui]).toEqual([true, false]);
    expect(names(client).includes("button")).toBe(era === "stateless");
    expect(withUi.tools.find(({ name }) => name === "button")._meta).toEqual({
      ui: { resourceUri: "ui://fixture/card", visibility: ["app"] },
      "ui/resourceUri": "ui://fixture/card",
    });
  });

  it("serves resources as the caller", async () => {
    expect((await client.sdk.listResources()).resources.map(({ uri }) => uri)).toEqual(["ui://fixture/card"]);
    expect((await client.sdk.readResource({ uri: "file://fixture/sandbox-owner" })).contents[0].text).toBe("Yours");
    await expect(client.sdk.readResource({ uri: "file://fixture/sandbox-stranger" })).rejects.toThrow(/not found/i);
  });

  it("streams progress, and stops when the client cancels", async () => {
    const onprogress = vi.fn();
    expect((await client.call("wait", { name: "brief" }, { onprogress })).text).toBe("Waited.");
    expect(onprogress).toHaveBeenCalledWith({ progress: 1, total: 2 });

    const controller = new AbortController();
    const options = { signal: controller.signal, onprogress: () => controller.abort() };
    await expect(client.call("wait", { name: era, forever: true }, options)).rejects.toThrow();
    await vi.waitUntil(() => waits.cancelled.includes(era), 20_000);
  });
});
