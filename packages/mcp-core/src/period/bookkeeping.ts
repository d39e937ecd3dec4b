import type { Hono } from "hono";
import { DOWNLOAD_MINUTES, defineDownloads, type FileStore } from "../downloads/index.ts";
import type { Call } from "../tool/call.ts";
import type { Resource } from "../tool/resource.ts";
import { openUploads, type UploadContext, uploadRoutes } from "../uploads/index.ts";
import { type Continuations, openContinuations } from "./continuations.ts";
import { periodSummarizer, type SummarizePeriod } from "./summarize.ts";

/** It stores CSV files, and its `xml` stores OFX and camt.053. */
export type StatementStore = FileStore & { xml: FileStore };

/** What totals, searches, statements, reconciliation and uploads need in a tool's context. */
export interface BooksContext extends UploadContext {
  summarizePeriod: SummarizePeriod;
  continuations: Continuations;
  statements: StatementStore;
}

type BooksRuntime = Parameters<typeof uploadRoutes>[1] & Parameters<typeof periodSummarizer>[0];

export interface Bookkeeping {
  /** Call it once, in the app's `start`. It gives each call's share of the context. */
  start(runtime: BooksRuntime): (call: Call) => BooksContext;
  routes(runtime: BooksRuntime): Hono;
  resources: Resource<BooksContext>[];
}

/** Where one app keeps and serves its statements and uploads. `name` begins resources' URIs, and `title` heads pages. */
export function defineBookkeeping({ name, title }: { name: string; title: string }): Bookkeeping {
  const kept = `for ${DOWNLOAD_MINUTES} minutes. It can be very large.`;
  const csv = defineDownloads({
    uri: `${name}://statements/{id}`,
    path: "/statements",
    name: "statement",
    title: "Exported statement",
    description: `A ledger exported as CSV, ${kept}`,
    mimeType: "text/csv",
  });
  const xml = defineDownloads({
    uri: `${name}://xml-statements/{id}`,
    path: "/statements/xml",
    name: "xml-statement",
    title: "Exported statement for accounting programs",
    description: `A ledger exported as OFX or camt.053, ${kept}`,
    mimeType: "application/xml",
  });
  return {
    start(runtime) {
      const summarizerFor = periodSummarizer(runtime);
      const continuations = openContinuations(runtime);
      const statements = { ...csv.open(runtime), xml: xml.open(runtime) };
      const uploads = openUploads(runtime);
      return (call) => {
        const { caller, client } = call;
        return { caller, client, summarizePeriod: summarizerFor(call), continuations, statements, uploads };
      };
    },
    routes: (runtime) => csv.routes(runtime).route("/", xml.routes(runtime)).route("/", uploadRoutes(title, runtime)),
    resources: [
      csv.resource(({ statements }: BooksContext) => statements),
      xml.resource(({ statements }: BooksContext) => statements.xml),
    ],
  };
}
