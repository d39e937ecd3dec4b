import { createMemoryStore, openRecords } from "@fintech-mcp/draft-gate/store";
import type { App, ProviderRequest, Runtime } from "@fintech-mcp/mcp-core";

/** One of our apps, with just enough context for the lists that are timed: no sign-in, limit, timeout, retry or log. */
interface Subject {
  app: App;
  context: object;
}

export const SUBJECTS: Record<string, (request: ProviderRequest) => Promise<Subject>> = {
  async "sokin-mcp"(request) {
    const { app } = await import("sokin-mcp/src/app.ts");
    const { createRemembered } = await import("sokin-mcp/src/provider/connection.ts");
    const store = createMemoryStore();
    const records: Runtime["records"] = (name, version) => openRecords(store, { name, version });
    const remembered = createRemembered({ records });
    return { app, context: { request, caller: { userId: "owner" }, ...remembered, header: () => undefined } };
  },

  async "satchel-mcp"(request) {
    const { app } = await import("satchel-mcp/src/app.ts");
    const { satchelFor } = await import("satchel-mcp/src/provider/satchel.ts");
    const caller = { scopes: new Set(Object.keys(app.scopes ?? {})) };
    const call = { request, caller } as unknown as Parameters<typeof satchelFor>[0];
    return { app, context: { satchel: satchelFor(call), mode: "live" } };
  },

  async "sorenpay-mcp"(request) {
    const { app } = await import("sorenpay-mcp/src/app.ts");
    return { app, context: { request, call: { deadline: {}, hasTool: () => true } } };
  },
};
