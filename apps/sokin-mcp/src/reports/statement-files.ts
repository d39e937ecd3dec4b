import { DOWNLOAD_MINUTES, defineDownloads } from "@fintech-mcp/mcp-core/downloads";

export const statementFiles = defineDownloads({
  uri: "sokin-mcp://statements/{id}",
  path: "/statements",
  name: "statement",
  title: "Exported statement",
  description: `A ledger exported as CSV, for ${DOWNLOAD_MINUTES} minutes. It can be very large.`,
  mimeType: "text/csv",
});
