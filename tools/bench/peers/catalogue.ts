import { createMemoryStore, openRecords } from "@fintech-mcp/draft-gate/store";
import type { ProviderRequest, Runtime, Tool } from "@fintech-mcp/mcp-core";
import { app } from "sokin-mcp/src/app.ts";
import { createRemembered } from "sokin-mcp/src/provider/connection.ts";

export const INFO = { name: "peer", version: "1.0.0" } as const;

export interface PeerTool extends Pick<Tool, "name" | "title" | "description" | "annotations" | "input" | "output"> {
  call(args: unknown): Promise<{
    content: { type: "text"; text: string }[];
    structuredContent: Record<string, unknown> | undefined;
  }>;
}

/** Reads a path of the provider and gives its JSON. */
export type GetJson = (origin: string, path: string, headers: Record<string, string>) => Promise<unknown>;

/** What every peer's own examples use. */
export const getWithFetch: GetJson = async (origin, path, headers) => {
  const response = await fetch(origin + path, { headers });
  if (!response.ok) throw new Error(`The provider answered ${response.status}`);
  return response.json();
};

/**
 * Sokin's tools, with their schemas built once and their own `run`, so that a peer does the same work as our server.
 * The context is just enough for the two lists that are timed: no sign-in, limit, timeout, retry or log.
 */
export function catalogue(getJson: GetJson): PeerTool[] {
  const origin = process.env.PROVIDER_URL as string;
  const headers = { authorization: "Bearer sim-owner", accept: "application/json", ...app.provider.headers };
  const request: ProviderRequest = async ({ path }, { query = {}, schema }) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined) as [string, string][];
    return schema.parse(await getJson(origin, `${path}?${new URLSearchParams(given)}`, headers));
  };
  const store = createMemoryStore();
  const records: Runtime["records"] = (name, version) => openRecords(store, { name, version });
  const context = { request, caller: { userId: "owner" }, ...createRemembered({ records }), header: () => undefined };

  return (app.tools as Tool[]).map(({ name, title, description, annotations, input, output, run }) => ({
    name,
    title,
    description,
    annotations,
    input,
    output,
    async call(args) {
      const { text, data } = await run(args, context);
      return { content: [{ type: "text", text }], structuredContent: data };
    },
  }));
}
