import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import type { Environment } from "../app/settings.ts";
import type { Fault } from "../simulator/index.ts";
import type { JsonSchema } from "../tool/json-schemas.ts";
import { MAX_RESULT_TOKENS } from "../tool/result-budget.ts";
import { type ClientOptions, connect, connectStdio, type TestClient } from "./clients.ts";
import { sendingEveryArgument } from "./every-argument.ts";
import { lastMessage, post, rpc } from "./raw-http.ts";
import { startUntidyProvider, tokensOf } from "./result-size.ts";
import { schemaProblems } from "./schema-lint.ts";
import { type ServerProcess, startServer, startSimulator } from "./servers.ts";
import { simulatorControls } from "./simulator-controls.ts";

export { startUntidyProvider, tokensOf };

type Arguments = Record<string, unknown>;

export interface ServerContract {
  /** The built `cli.js`. */
  cli: string;
  redisUrl: string;
  /**
   * Arguments with which each tool succeeds as `sandbox-owner`. A function may first call other tools for what it
   * needs. Each runs once for each kind of client, on a server of its own.
   */
  examples: Record<string, Arguments | ((client: TestClient) => Promise<Arguments>)>;
  /** A tool that reads from the provider and whose example is an object. Faults are tried on it. */
  read: string;
  /** Settings for stdio, such as `SCOPES`. */
  stdioEnv?: Record<string, string>;
  /** The prompts that `sandbox-owner` is offered. */
  prompts?: string[];
  /** Tools whose result is text alone. */
  textOnly?: string[];
  /** Request headers that make results as long as they can be. */
  fullResponseHeaders?: Record<string, string>;
  /** A body for the simulator's `POST /_sim/settings`, after which no answer depends on how fast the calls come. */
  withoutDelays?: object;
}

const run = promisify(execFile);
const INTERNALS = /\bat .*:\d+|node_modules|127\.0\.0\.1|ECONN|UND_ERR|Zod|undefined|\[object/;
/** Keys, cursors, ports and times, which differ between two servers that were asked the same. */
const VOLATILE = /[\w.-]{20,}|:\d{4,5}\b|\d\d:\d\d(:\d\d)?[\d.]*|\d+ seconds?/g;
const FAULTS: Record<string, Fault> = {
  "is down": { status: 503 },
  "drops the connection": { drop: true },
  "is slow": { delayMs: 20_000 },
  "answers with a web page": { status: 200, body: "<html>Gateway</html>" },
  "answers with the wrong JSON": { status: 200, body: { unexpected: true } },
};

/** What every server owes its clients, checked on the built program. Call it from a Vitest file. */
export function describeServerContract(contract: ServerContract): void {
  const { cli, examples, read } = contract;
  const readArguments = examples[read] as Arguments;
  const opened: { close(): Promise<void> }[] = [];
  const keep = <T extends { close(): Promise<void> }>(resource: T): T => {
    opened.unshift(resource);
    return resource;
  };
  /** A client of a server that has seen no other call. */
  const freshClient = async (settings?: Environment, options?: ClientOptions): Promise<TestClient> =>
    keep(await connect(keep(await startServer(cli, settings)).url, options));
  const missingFrom = ({ tools }: TestClient): string[] =>
    client.tools.map(({ name }) => name).filter((name) => !tools.some((tool) => tool.name === name));
  let server: ServerProcess;
  let client: TestClient;

  beforeAll(async () => {
    server = await startServer(cli, { PROVIDER_TIMEOUT_MS: "3000" });
    client = await connect(server.url, { ui: true });
  });
  afterEach(async () => {
    for (const resource of opened.splice(0)) await resource.close();
    await simulatorControls(server.providerUrl).clearFaults();
  });
  afterAll(async () => {
    await client.close();
    await server.close();
  });

  async function expectEveryToolToAnswer(caller: TestClient, call = caller.call): Promise<void> {
    for (const { name, outputSchema, annotations } of caller.tools) {
      const result = await call(name, await argumentsFor(name, caller));
      expect(result.isError, `${name}: ${result.text}`).toBe(false);
      expect(result.text, name).not.toMatch(/undefined|\[object|NaN/);
      expect(result.data !== undefined, name).toBe(outputSchema !== undefined);
      if (annotations?.openWorldHint)
        expect([result.data.sampleData, result.text], name).toEqual([true, expect.stringContaining("sample data")]);
    }
  }

  async function argumentsFor(name: string, caller: TestClient): Promise<Arguments | undefined> {
    const example = examples[name];
    return typeof example === "function" ? example(caller) : example;
  }

  describe("the catalogue", () => {
    it("has an example for every tool", () => {
      expect(Object.keys(examples).sort()).toEqual(client.tools.map(({ name }) => name).sort());
    });

    it("describes every tool in a form that every host accepts", () => {
      for (const { name, title, description, annotations, inputSchema, outputSchema } of client.tools) {
        expect([...schemaProblems(inputSchema as JsonSchema, name)]).toEqual([]);
        expect(title, name).toBeTruthy();
        expect(description?.length, name).toBeGreaterThan(40);
        expect(Object.keys(annotations ?? {}), name).toHaveLength(4);
        expect(outputSchema === undefined, name).toBe(contract.textOnly?.includes(name) ?? false);
      }
    });

    it("matches the committed snapshots", async () => {
      for (const tool of client.tools) {
        await expect(`${JSON.stringify(tool, null, 2)}\n`).toMatchFileSnapshot(`__snapshots__/${tool.name}.json`);
      }
    });

    it("names no tool that is off when only the core toolset is on", async () => {
      const core = await freshClient({ TOOLSETS: "core" }, { ui: true });
      const said = JSON.stringify([core.tools, core.sdk.getInstructions()]);
      expect(missingFrom(core).filter((name) => said.includes(name))).toEqual([]);
    });
  });

  describe("every tool answers", () => {
    it.each(["handshake", "stateless"] as const)("the official client of the %s era", async (era) => {
      await expectEveryToolToAnswer(await freshClient({}, { era, ui: true }));
    });

    it("the official client on stdio", async () => {
      const stdio = keep(await connectStdio(cli, { ui: true, env: contract.stdioEnv }));
      // With no card and no web address, an upload can only say what to do instead.
      const upload = stdio.tools.find(({ name, _meta }) => name.endsWith("upload_file") && !_meta);
      if (upload) expect((await stdio.call(upload.name)).text).toContain("as csv");
      await expectEveryToolToAnswer({ ...stdio, tools: stdio.tools.filter((tool) => tool !== upload) });
    });

    it("a client that must send every argument, at every step, as it answers any other", async () => {
      const transcriptOf = async (adapt: (plain: TestClient) => TestClient): Promise<string[]> => {
        const { url, providerUrl } = keep(await startServer(cli));
        if (contract.withoutDelays)
          await simulatorControls(providerUrl).send("POST", "settings", contract.withoutDelays);
        const adapted = adapt(keep(await connect(url, { ui: true })));
        const transcript: string[] = [];
        const call: TestClient["call"] = async (name, ...rest) => {
          const result = await adapted.call(name, ...rest);
          // Rows that were made at the same moment come in either order.
          transcript.push([name, ...result.text.replace(VOLATILE, "…").split("\n").sort()].join("\n"));
          return result;
        };
        await expectEveryToolToAnswer({ ...adapted, call });
        // An example may set a filter, and so hide that there is no way to do without it.
        for (const { name, annotations, inputSchema } of adapted.tools) {
          if (annotations?.readOnlyHint && !inputSchema.required?.length) await call(name);
        }
        return transcript;
      };
      expect(await transcriptOf(sendingEveryArgument)).toEqual(await transcriptOf((plain) => plain));
    });

    it("curl, with no handshake", async () => {
      const { url } = keep(await startServer(cli));
      await expectEveryToolToAnswer(keep(await connect(url)), async (name, args) => {
        const headers = ["-H", "Authorization: Bearer sandbox-owner", "-H", "Content-Type: application/json"];
        const body = JSON.stringify(rpc("tools/call", { name, arguments: args }));
        const { stdout } = await run("curl", ["-sS", "--noproxy", "*", ...headers, "-d", body, `${url}/mcp`]);
        const { result } = lastMessage(stdout);
        return { ...result, text: result.content[0].text, data: result.structuredContent };
      });
    });
  });

  it("keeps every result under 20,000 tokens, at the largest limit and with long, untidy text", async () => {
    const provider = keep(await startUntidyProvider(keep(await startSimulator(cli)).url));
    const caller = await freshClient(
      { PROVIDER_URL: provider.url },
      { ui: true, headers: contract.fullResponseHeaders },
    );
    for (const { name, inputSchema } of caller.tools) {
      const limit = (inputSchema as JsonSchema).properties?.limit?.maximum;
      const largest = limit === undefined ? {} : { limit };
      const calls = [{ ...(await argumentsFor(name, caller)), ...largest }];
      if (limit !== undefined && !inputSchema.required?.length) calls.push(largest);
      const results = [];
      for (const args of calls) results.push(await caller.call(name, args));
      expect.soft(results[0]?.isError, `${name}: ${results[0]?.text}`).toBe(false);
      expect.soft(Math.max(...results.map(tokensOf)), name).toBeLessThan(MAX_RESULT_TOKENS);
    }
  });

  if (contract.prompts) {
    describe("prompts", () => {
      /** Gets each one that is listed, and checks that it names only tools that this caller has. */
      async function offeredTo(caller: TestClient): Promise<string[]> {
        const { sdk, tools } = caller;
        const { prompts } = await sdk.listPrompts();
        for (const { name } of prompts) {
          const text = JSON.stringify((await sdk.getPrompt({ name })).messages);
          const words = new Set(text.match(/\w+/g));
          expect(text, name).not.toMatch(/undefined|\[object/);
          expect(tools.filter((tool) => words.has(tool.name)).length, name).toBeGreaterThan(0);
          const lacking = missingFrom(caller).filter((tool) => words.has(tool));
          expect(lacking, name).toEqual([]);
        }
        return prompts.map(({ name }) => name);
      }

      it("are offered in both eras and on stdio", async () => {
        const stateless = keep(await connect(server.url, { era: "stateless" }));
        const stdio = keep(await connectStdio(cli, { env: contract.stdioEnv }));
        for (const caller of [client, stateless, stdio]) {
          expect(await offeredTo(caller)).toEqual(contract.prompts);
          const name = contract.prompts?.[0] as string;
          await expect(caller.sdk.getPrompt({ name: "no_such_prompt" })).rejects.toMatchObject({ code: -32602 });
          await expect(caller.sdk.getPrompt({ name, arguments: { misspelt: "1" } })).rejects.toThrow("misspelt");
        }
      });

      it("are offered only where their tools are", async () => {
        await offeredTo(keep(await connect(server.url, { token: "sandbox-limited" })));
        const core = await freshClient({ TOOLSETS: "core" });
        const offered = await offeredTo(core);
        for (const name of contract.prompts?.filter((each) => !offered.includes(each)) ?? []) {
          await expect(core.sdk.getPrompt({ name })).rejects.toMatchObject({ code: -32602 });
        }
      });
    });
  }

  describe("failures", () => {
    const failureText = (args: Arguments): Promise<string> =>
      client.call(read, args).then(
        (result) => {
          expect([result.isError, result.data]).toEqual([true, undefined]);
          return result.text;
        },
        (error) => `${error.message} ${JSON.stringify(error.data ?? "")}`,
      );

    it("names an unknown argument", async () => {
      expect(await failureText({ ...readArguments, misspelt: 1 })).toContain("misspelt");
    });

    it.each([undefined, "Bearer sandbox-nobody", "Bearer not-a-real-key", "Basic abc"])(
      "refuses %s with 401",
      async (authorization) => {
        const reply = await post(`${server.url}/mcp`, rpc("tools/list"), { authorization });
        expect([reply.status, reply.headers["www-authenticate"]]).toEqual([401, expect.stringMatching(/^Bearer/)]);
      },
    );

    it.each(Object.entries(FAULTS))("reports a provider that %s, and carries on", async (_name, fault) => {
      const simulator = simulatorControls(server.providerUrl);
      await simulator.fault({ ...fault, times: null });
      expect(await failureText(readArguments)).not.toMatch(INTERNALS);
      await simulator.clearFaults();
      expect((await client.call(read, readArguments)).isError).toBe(false);
    });
  });

  describe("the program", () => {
    it("lets a client that initialized on one replica carry on at another", async () => {
      const settings = { REDIS_URL: contract.redisUrl, PROVIDER_URL: server.providerUrl };
      const [first, second] = [keep(await startServer(cli, settings)), keep(await startServer(cli, settings))];
      const { sdk, tools } = keep(await connect(first.url, { ui: true }));
      const reply = await post(`${second.url}/mcp`, rpc("tools/list"), { "mcp-session-id": sdk.transport?.sessionId });
      expect(reply.message.result.tools).toEqual(tools);
    });

    it("passes its own doctor in the sandbox", async () => {
      const { stdout } = await run(process.execPath, [cli, "doctor", "--sandbox"], { env: {} });
      expect(stdout).toMatch(/^(ok .*\n){3,}((ok|skip) +route .*\n)*$/);
    });

    it("refuses live mode with no settings, and names them all", async () => {
      await expect(run(process.execPath, [cli, "serve"], { env: {} })).rejects.toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/REDIS_URL[\s\S]*MCP_SECRET/),
      });
    });
  });
}
