import type { ProviderRequest, Tool } from "@fintech-mcp/mcp-core";
import { SUBJECTS } from "./subjects.ts";

export const INFO = { name: "peer", version: "1.0.0" } as const;

type TextBlock = { type: "text"; text: string };

export interface PeerTool extends Pick<Tool, "name" | "title" | "description" | "annotations" | "input" | "output"> {
  call(args: unknown): Promise<{
    content: TextBlock[];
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

/** The tools of the app that `APP` names, with their schemas built once and their own `run`, so that a peer does our work. */
export async function catalogue(getJson: GetJson): Promise<PeerTool[]> {
  const { APP = "", PROVIDER_URL: origin = "", PROVIDER_TOKEN } = process.env;
  const request: ProviderRequest = async ({ path }, { query = {}, schema }) => {
    const given = Object.entries(query).filter(([, value]) => value !== undefined) as [string, string][];
    return schema.parse(await getJson(origin, `${path}?${new URLSearchParams(given)}`, headers));
  };
  const { app, context } = await (SUBJECTS[APP] as (typeof SUBJECTS)[string])(request);
  const headers = { authorization: `Bearer ${PROVIDER_TOKEN}`, accept: "application/json", ...app.provider.headers };

  return (app.tools as Tool[]).map(({ name, title, description, annotations, input, output, run }) => ({
    name,
    title,
    description,
    annotations,
    input,
    output,
    async call(args) {
      const result = await run(args, context);
      const further = (app.dialect?.extraContent?.(result) ?? []) as TextBlock[];
      return { content: [{ type: "text", text: result.text }, ...further], structuredContent: result.data };
    },
  }));
}
