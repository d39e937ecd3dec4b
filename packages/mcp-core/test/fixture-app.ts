import { once } from "node:events";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { CARD_MIME_TYPE, defineApp, defineTool, quote, READS, stringOrInteger, ToolError } from "../src/index.ts";
import { createSimulator } from "../src/simulator/index.ts";

export const routes = {
  me: { method: "GET", path: "/me", source: "assumed" },
  item: { method: "GET", path: "/items/{id}", source: "assumed" },
  pay: { method: "POST", path: "/payments", source: "assumed" },
} as const;

const KEYS = ["key-owner", "key-colleague", "key-limited", "key-stranger"];
const LOCAL = { ...READS, openWorldHint: false };
const WRITES = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
const named = z.object({ name: z.string() });
const tool = (name, rest) =>
  defineTool({
    name,
    title: name,
    description: `The ${name} tool of the fixture.`,
    annotations: READS,
    input: {},
    ...rest,
  });

/** The names of the `wait` calls that have begun and that have been cancelled. */
export const waits = { begun: [], cancelled: [] };

const tools = [
  tool("whoami", {
    output: named,
    async run(_args, call) {
      const data = await call.request(routes.me, { schema: named });
      return { text: `You are ${quote(data.name)}.`, data };
    },
  }),
  tool("get_item", {
    input: { id: stringOrInteger().describe("Which item") },
    output: named,
    referenceHint: "Check id.",
    async run({ id }, call) {
      const data = await call.request(routes.item, { params: { id }, schema: named });
      return { text: quote(data.name), data };
    },
  }),
  tool("echo", {
    annotations: LOCAL,
    input: {
      amount: z.string().describe("A decimal").optional(),
      limit: z.int().min(1).max(100).describe("How many").default(25),
      done: z.boolean().describe("Whether").optional(),
      rows: z
        .array(z.strictObject({ n: z.int().describe("A number").optional() }))
        .describe("Rows")
        .optional(),
    },
    output: z.looseObject({}),
    run: (args) => ({ text: "Echoed.", data: args }),
  }),
  tool("declared", {
    annotations: LOCAL,
    output: z.object({ ui: z.boolean() }),
    run: async (_args, call) => ({ text: "Declared.", data: await call.client() }),
  }),
  tool("wait", {
    annotations: LOCAL,
    input: {
      name: z.string().describe("Names this call"),
      forever: z.boolean().describe("Until cancelled").optional(),
    },
    async run({ name, forever }, call) {
      const signal = call.signal();
      waits.begun.push(name);
      call.progress({ progress: 1, total: 2 });
      if (forever) waits.cancelled.push(await once(signal, "abort").then(() => name));
      return { text: "Waited." };
    },
  }),
  tool("fail", {
    annotations: LOCAL,
    input: { kindly: z.boolean().describe("With a ToolError") },
    run({ kindly }) {
      throw kindly ? new ToolError("Error: no.") : new Error("secret internals");
    },
  }),
  tool("pay", {
    annotations: WRITES,
    output: named,
    run: async (_args, call) => ({ text: "Paid.", data: await call.request(routes.pay, { body: {}, schema: named }) }),
  }),
  tool("notes", { annotations: LOCAL, scope: "notes", run: () => ({ text: "Notes." }) }),
  tool("secrets", { annotations: LOCAL, scope: "secrets", run: () => ({ text: "Secrets." }) }),
  tool("extra", { annotations: LOCAL, toolset: "plus", run: () => ({ text: "Extra." }) }),
  tool("button", {
    annotations: LOCAL,
    card: { uri: "ui://fixture/card", only: true },
    run: () => ({ text: "Pressed." }),
  }),
];

function simulator() {
  const { app } = createSimulator({ name: "fixture-mcp", errorBody: (_status, error) => ({ error }) });
  const payments = [];
  const keyOf = (c) => {
    const key = c.req.header("authorization")?.slice("Bearer ".length);
    if (!KEYS.includes(key)) throw new HTTPException(401, { message: "bad key" });
    return key;
  };
  app.get("/me", (c) => c.json({ name: keyOf(c).slice("key-".length), unlisted: "dropped" }));
  app.get("/items/:id", (c) => (c.req.param("id") === "404" ? c.notFound() : c.json({ name: c.req.param("id") })));
  app.post("/payments", (c) => c.json({ name: `payment ${payments.push(keyOf(c))}` }));
  app.get("/_sim/payments", (c) => c.json(payments));
  return app;
}

export const app = defineApp({
  name: "fixture-mcp",
  title: "Fixture",
  version: "1.0.0",
  instructions: "A server for tests.",
  defaultPort: 8400,
  provider: { name: "Bank", routes },
  scopes: { notes: { description: "Read notes" }, secrets: { description: "Read secrets", optIn: true } },
  signIn: {
    kind: "api-key",
    checkKey: (request) =>
      request(routes.me, { schema: named }).then(
        () => true,
        (error) => (error.status === 401 ? false : Promise.reject(error)),
      ),
  },
  sandbox: {
    simulator: async () => simulator(),
    users: {
      owner: { credential: "key-owner" },
      colleague: { credential: "key-colleague" },
      limited: { credential: "key-limited", scopes: [], readOnly: true },
      stranger: { credential: "key-stranger" },
    },
  },
  tools,
  resources: [
    {
      uri: "ui://fixture/card",
      name: "card",
      title: "Card",
      description: "A card",
      mimeType: CARD_MIME_TYPE,
      read: () => "<p>Card",
    },
    {
      uri: "file://fixture/{id}",
      name: "file",
      title: "File",
      description: "A file",
      mimeType: "text/plain",
      read: ({ id }, call) => (id === call.caller.userId ? "Yours" : undefined),
    },
  ],
  probes: { me: (call) => call.request(routes.me, { schema: named }) },
  start: () => (call) => call,
});
