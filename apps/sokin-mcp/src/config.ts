import { z } from "zod";

const link = z.url({ protocol: /^https?$/, error: "must be an http or https URL" });

/** This server's own settings, beside those that mcp-core reads for all three. */
export const settingsSchema = z.object({
  API_DOCS_INDEX_URL: link.default("https://docs.sokin.com/llms.txt"),
  API_DOCS_URL: link.default("https://docs.sokin.com"),
  MCP_DOCS_URL: link.optional(),
  /** The portal's currency exchange page, for clients that cannot show the FX card. */
  DASHBOARD_URL: link.optional(),
});

export type SokinSettings = z.output<typeof settingsSchema>;
