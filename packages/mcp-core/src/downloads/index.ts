import type { Hono } from "hono";
import type { SignInRuntime } from "../oauth/sign-in-needs.ts";
import type { Resource } from "../tool/resource.ts";
import { type DownloadsRuntime, type FileStore, fileStore } from "./file-store.ts";
import { linkRoute } from "./link-route.ts";

export { DOWNLOAD_MINUTES, type FileStore } from "./file-store.ts";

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
  return {
    open: (runtime) => fileStore(runtime, { ...kind, path }),
    routes: (runtime) => linkRoute(runtime, { ...kind, path }),
    resource: (filesOf) => ({ ...kind, read: ({ id = "" }, context) => filesOf(context).readAs(context.caller, id) }),
  };
}
