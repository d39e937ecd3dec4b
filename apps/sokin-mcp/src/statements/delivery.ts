import type { Resource, Runtime } from "@fintech-mcp/mcp-core";
import { Hono } from "hono";
import type { SokinContext } from "../context.ts";
import { createStatementStore, STATEMENT_MINUTES } from "./statement-store.ts";

export const CSV_TYPE = "text/csv";
export const statementUri = (id: string): string => `sokin-mcp://statements/${id}`;
export const downloadPath = (token: string): string => `/statements/${token}`;

/** For a host that reads the file itself, as the user who exported it. */
export const statementResource: Resource<SokinContext> = {
  uri: statementUri("{id}"),
  name: "statement",
  title: "Exported statement",
  description: `A ledger exported as CSV, for ${STATEMENT_MINUTES} minutes. It can be very large.`,
  mimeType: CSV_TYPE,
  read: async ({ id = "" }, { statements, caller }) => (await statements.readAs(caller.userId, id))?.csv.toString(),
};

/** For a browser, which has no bearer token: the link itself is the credential. */
export function downloadRoutes(runtime: Pick<Runtime, "records">): Hono {
  const statements = createStatementStore(runtime);
  return new Hono().get(downloadPath(":token"), async (c) => {
    const file = await statements.download(c.req.param("token") as string);
    const headers = { "cache-control": "no-store", "x-content-type-options": "nosniff", "x-robots-tag": "noindex" };
    if (!file) return c.text("This link has expired or is not valid. Export the statement again.\n", 404, headers);
    return c.body(file.csv, 200, {
      ...headers,
      "content-type": `${CSV_TYPE}; charset=utf-8`,
      "content-disposition": `attachment; filename="${file.fileName}"`,
    });
  });
}
