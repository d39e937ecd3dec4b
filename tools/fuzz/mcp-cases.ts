import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import { lastMessage } from "@fintech-mcp/mcp-core/testing";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { ERAS, HELLO, wireRequest } from "../confined/wire.ts";
import { badHeader, badJson, badText, spoil } from "./bad-values.ts";
import { exampleSource } from "./example-arguments.ts";
import { argumentSource, type Schema } from "./plausible-arguments.ts";
import type { Probe, Prober } from "./probe.ts";

const HEADERS = {
  authorization: "Bearer sandbox-owner",
  "content-type": "application/json",
  accept: "application/json, text/event-stream",
};
const READ_HEADERS = [...Object.keys(HEADERS), "origin", "x-request-id", "user-agent", "last-event-id"].concat(
  ["session-id", "protocol-version", "method", "name"].map((name) => `mcp-${name}`),
);

interface ServedTool {
  name: string;
  inputSchema: Schema;
  outputSchema?: object;
}

interface McpCases {
  callTool(): Promise<void>;
  sendMessage(): Promise<void>;
  /** By each served tool's name, how many of its calls succeeded. */
  successes: Map<string, number>;
}

function probeOf([body, headers]: [unknown, Probe["headers"]]): Probe {
  return { path: "/mcp", headers: { ...HEADERS, ...headers }, body: JSON.stringify(body) };
}

export async function mcpCases(app: string, prober: Prober, random: SeededRandom): Promise<McpCases> {
  const ask = async (method: string, params = {}): Promise<Record<string, unknown>> =>
    lastMessage((await prober.send(probeOf(wireRequest("handshake", method, params)))).text).result;
  await ask("initialize", HELLO);
  const tools = (await ask("tools/list")).tools as ServedTool[];
  const resources = (await ask("resources/list")).resources as { uri: string }[];
  const templates = (await ask("resources/templates/list")).resourceTemplates as { uriTemplate: string }[];
  const uris = ["ui://none", ...resources.map(({ uri }) => uri), ...templates.map(({ uriTemplate }) => uriTemplate)];
  const source = argumentSource(random);
  const exampleOf = await exampleSource(app, async (name, args) => ({
    data: (await ask("tools/call", { name, arguments: args })).structuredContent,
  }));
  const validator = new AjvJsonSchemaValidator();
  const validators = new Map(tools.map((tool) => [tool, validator.getValidator(tool.outputSchema ?? {})]));
  const successes = new Map(tools.map(({ name }) => [name, 0]));
  let turn = 0;

  async function callTool(): Promise<void> {
    // In the served order, which puts each step of a flow soon after the one that it needs.
    const tool = tools[turn++ % tools.length] as ServedTool;
    // Until a tool has worked once, it gets its example as it is.
    const hasWorked = successes.get(tool.name) !== 0;
    const example = !hasWorked || random.chance(50) ? await exampleOf(tool.name) : undefined;
    const plausible = example ?? source.make(tool.inputSchema);
    const isSpoilt = hasWorked && random.chance(example ? 75 : 50);
    const params = { name: tool.name, arguments: isSpoilt ? spoil(random, plausible) : plausible };
    const { text } = await prober.send(probeOf(wireRequest(random.pick(ERAS), "tools/call", params)));
    const result = lastMessage(text)?.result;
    if (!result || result.isError) return;
    successes.set(tool.name, (successes.get(tool.name) ?? 0) + 1);
    const checked = validators.get(tool)?.(result.structuredContent ?? {});
    if (!checked?.valid) prober.report(`The result breaks the output schema: ${checked?.errorMessage}`);
    if (!isSpoilt) source.learn(tool.inputSchema, plausible, result.structuredContent);
  }

  function goodRequest(): ReturnType<typeof wireRequest> {
    const tool = random.pick(tools);
    const uri = random.pick(uris).replace(/\{\w+\}/, () => encodeURI(badHeader(random)));
    const [method, params] = random.pick<[string, Record<string, unknown>?]>([
      ["initialize", HELLO],
      ["tools/call", { name: tool.name, arguments: source.make(tool.inputSchema), _meta: { progressToken: 1 } }],
      ["resources/read", { uri }],
      ["notifications/cancelled", { requestId: 2 }],
      ["subscriptions/listen", { notifications: { toolsListChanged: true } }],
      [random.pick(["ping", "tools/list", "resources/list", "server/discover", "prompts/list", "logging/setLevel"])],
    ]);
    const [body, headers] = wireRequest(random.pick(ERAS), method, params);
    return [method.startsWith("notifications/") ? { ...body, id: undefined } : body, headers];
  }

  async function sendMessage(): Promise<void> {
    const [body, headers] = goodRequest();
    const good = probeOf([body, headers]);
    const bytes = Buffer.from(good.body as string);
    const at = random.int(0, bytes.length - 1);
    const batch = (): unknown[] =>
      Array.from({ length: random.pick([0, 2, 20, 21]) }, () =>
        random.chance(3) ? badJson(random) : goodRequest()[0],
      );
    const change = random.pick<() => Partial<Probe>>([
      () => ({ body: JSON.stringify(spoil(random, body)) }),
      () => ({ body: JSON.stringify(spoil(random, spoil(random, body))) }),
      () => ({ body: JSON.stringify(batch()) }),
      () => ({ body: bytes.subarray(0, at) }),
      () => ({ body: bytes.fill(random.int(0, 255), at, at + 1) }),
      () => ({ body: random.pick([badText(random), "[".repeat(500_000), " ".repeat(2 ** 20 + 1)]) }),
      () => ({
        headers: { ...good.headers, [random.pick(READ_HEADERS)]: random.pick([badHeader(random), undefined]) },
      }),
      () => ({ method: random.pick(["GET", "DELETE", "PUT", "OPTIONS", "PATCH"]) }),
      () => ({ path: random.pick(["/mcp/", "/mcp?", "/", "/%"]) + badHeader(random).replaceAll(" ", "+") }),
    ]);
    await prober.send({ ...good, ...change() });
  }

  return { callTool, sendMessage, successes };
}
