import { defineTool, paragraphs, READS, table } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinSettings } from "../config.ts";
import type { SokinContext } from "../context.ts";

const TOPICS = ["b2b_api", "mcp_server"] as const;

const entry = z.object({
  topic: z.enum(TOPICS),
  title: z.string(),
  url: z.string().nullable(),
  alternateUrl: z.string().nullable(),
  summary: z.string(),
});
type Entry = z.output<typeof entry>;

export const getDocumentationLinks = defineTool({
  name: "get_documentation_links",
  title: "Get Documentation Links",
  description:
    "Gives the URLs of Sokin's documentation, not its content. Use it instead of guessing an endpoint or API version.",
  annotations: { ...READS, openWorldHint: false },
  input: {
    topic: z
      .enum([...TOPICS, "all"])
      .default("all")
      .describe("Sokin's REST API, this server, or both"),
  },
  output: z.object({ mcpServerUrl: z.string(), documentation: z.array(entry) }),
  run({ topic }, { settings, publicUrl: mcpServerUrl = "stdio" }: SokinContext) {
    const documentation = entries(settings).filter((each) => topic === "all" || each.topic === topic);
    return { text: describe(mcpServerUrl, documentation), data: { mcpServerUrl, documentation } };
  },
});

function entries({ API_DOCS_INDEX_URL, API_DOCS_URL, MCP_DOCS_URL }: SokinSettings): Entry[] {
  return [
    {
      topic: "b2b_api",
      title: "Sokin B2B API reference",
      // The index comes first: the page for people is drawn by scripts, and gives an agent little.
      url: API_DOCS_INDEX_URL,
      alternateUrl: API_DOCS_URL === API_DOCS_INDEX_URL ? null : API_DOCS_URL,
      summary: "The REST API behind this server: endpoints, authentication, versions and schemas",
    },
    {
      topic: "mcp_server",
      title: "Sokin MCP server reference",
      url: MCP_DOCS_URL ?? null,
      alternateUrl: null,
      summary: MCP_DOCS_URL
        ? "This server's tools, their results, and how to connect"
        : "Not published for this deployment; this connection's tool list describes every tool",
    },
  ];
}

function describe(mcpServerUrl: string, documentation: Entry[]): string {
  const rows = documentation.map(({ title, url, summary }) => [title, url ?? "(none available)", summary]);
  return paragraphs(
    `Sokin documentation for the MCP server at ${mcpServerUrl}.`,
    table(["Documentation", "URL", "What's there"], rows),
    ...documentation.map(
      ({ title, url, alternateUrl }) =>
        alternateUrl &&
        `People can read the ${title} at ${alternateUrl}. For raw Markdown, add .md to any page listed in ${url}; the API pages hold the OpenAPI spec.`,
    ),
  );
}
