import { Hono } from "hono";
import { grantsOf } from "../oauth/grants/grant-store.ts";
import type { SignInRuntime } from "../oauth/sign-in-needs.ts";
import type { Resource } from "../tool/resource.ts";
import { type DownloadsRuntime, type FileStore, fileStore } from "./file-store.ts";

export { DOWNLOAD_MINUTES, type FileStore } from "./file-store.ts";

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff", "x-robots-tag": "noindex" };

export interface Downloads {
  /** Call it once, in the app's `start`. */
  open(runtime: DownloadsRuntime): FileStore;
  /** For a browser, which has no bearer token: the link itself is the credential. */
  routes(runtime: DownloadsRuntime & SignInRuntime): Hono;
  /** For a host that reads the file itself, as the user who made it. A resource is text, so list none for other files. */
  resource<Context extends { caller: { userId: string } }>(filesOf: (context: Context) => FileStore): Resource<Context>;
}

/** One kind of file that tools hand to their user. Its `name` also names its records, and `path` begins its links. */
export function defineDownloads({ path, ...kind }: Omit<Resource, "read"> & { path: string }): Downloads {
  const open = (runtime: DownloadsRuntime): FileStore => fileStore(runtime, { ...kind, path });
  const type = kind.mimeType.startsWith("text/") ? `${kind.mimeType}; charset=utf-8` : kind.mimeType;
  return {
    open,
    routes(runtime) {
      const files = open(runtime);
      return new Hono().get(`${path}/:token`, async (c) => {
        const file = await files.download(c.req.param("token") as string);
        if (!file || (file.grantId && !(await grantsOf(runtime).get(file.grantId)))) {
          return c.text("This link has expired or is not valid. Ask for the file again.\n", 404, HEADERS);
        }
        const disposition = `attachment; filename="${file.fileName}"`;
        return c.body(file.bytes, 200, { ...HEADERS, "content-type": type, "content-disposition": disposition });
      });
    },
    resource: (filesOf) => ({
      ...kind,
      read: async ({ id = "" }, context) =>
        (await filesOf(context).readAs(context.caller.userId, id))?.bytes.toString(),
    }),
  };
}
