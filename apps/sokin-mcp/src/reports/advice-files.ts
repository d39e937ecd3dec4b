import { DOWNLOAD_MINUTES, defineDownloads } from "@fintech-mcp/mcp-core/downloads";

export const adviceFiles = defineDownloads({
  uri: "sokin-mcp://remittances/{id}",
  path: "/remittances",
  name: "remittance",
  title: "Remittance advice",
  description: `A printable page about a payment or a batch, for ${DOWNLOAD_MINUTES} minutes.`,
  mimeType: "text/html",
});
