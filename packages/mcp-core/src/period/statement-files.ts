import type { Hono } from "hono";
import { DOWNLOAD_MINUTES, type Downloads, defineDownloads, type FileStore } from "../downloads/index.ts";
import type { Resource } from "../tool/resource.ts";

/** It stores CSV files, and its `xml` stores OFX and camt.053. */
export type StatementStore = FileStore & { xml: FileStore };

export interface StatementFiles {
  /** Call it once, in the app's `start`, for the context's `statements`. */
  open(runtime: Parameters<Downloads["open"]>[0]): StatementStore;
  routes(runtime: Parameters<Downloads["routes"]>[0]): Hono;
  resources<Context extends { caller: { userId: string }; statements: StatementStore }>(): Resource<Context>[];
}

/** Where one app's statements are kept and served. `scheme` begins their resources' URIs. */
export function defineStatementFiles(scheme: string): StatementFiles {
  const kept = `for ${DOWNLOAD_MINUTES} minutes. It can be very large.`;
  const csv = defineDownloads({
    uri: `${scheme}://statements/{id}`,
    path: "/statements",
    name: "statement",
    title: "Exported statement",
    description: `A ledger exported as CSV, ${kept}`,
    mimeType: "text/csv",
  });
  const xml = defineDownloads({
    uri: `${scheme}://xml-statements/{id}`,
    path: "/statements/xml",
    name: "xml-statement",
    title: "Exported statement for accounting programs",
    description: `A ledger exported as OFX or camt.053, ${kept}`,
    mimeType: "application/xml",
  });
  return {
    open: (runtime) => ({ ...csv.open(runtime), xml: xml.open(runtime) }),
    routes: (runtime) => csv.routes(runtime).route("/", xml.routes(runtime)),
    resources: () => [csv.resource(({ statements }) => statements), xml.resource(({ statements }) => statements.xml)],
  };
}
