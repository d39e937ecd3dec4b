import { type Context, Hono } from "hono";
import { LRUCache } from "lru-cache";
import { clientAddress } from "../auth/client-address.ts";
import { arrivalOf } from "../oauth/failed-sign-in.ts";
import { hasGrantEnded } from "../oauth/grants/grant-store.ts";
import type { SignInRuntime } from "../oauth/sign-in-needs.ts";
import { pacedStream } from "../process/paced-stream.ts";
import { DOWNLOAD_MINUTES, type DownloadsRuntime, exportedFiles, fileEvent, TOO_MANY_TRANSFERS } from "./file-store.ts";
import { derive, type OpenFile } from "./sealed-files.ts";
import { beginTransfer } from "./transfers.ts";

const HEADERS = { "cache-control": "no-store", "x-content-type-options": "nosniff", "x-robots-tag": "noindex" };
/** Whoever holds a link could otherwise fill its user's share of the trail. */
export const AUDITED_DOWNLOADS = 10;

/** Sends a file to whoever holds its link, as fast as they read it. */
export function linkRoute(
  runtime: DownloadsRuntime & SignInRuntime,
  { name, path, mimeType }: Record<"name" | "path" | "mimeType", string>,
): Hono {
  const files = exportedFiles(runtime, name);
  const type = mimeType.startsWith("text/") ? `${mimeType}; charset=utf-8` : mimeType;
  const downloads = new LRUCache<string, number>({ max: 10_000, ttl: DOWNLOAD_MINUTES * 60_000 });

  function audit(c: Context, id: string, file: OpenFile): void {
    const count = (downloads.get(id) ?? 0) + 1;
    if (count > AUDITED_DOWNLOADS) return;
    downloads.set(id, count);
    const address = clientAddress(arrivalOf(c), runtime.settings.TRUSTED_PROXIES);
    runtime.audit(fileEvent("download", id, file, { address, lastAudited: count === AUDITED_DOWNLOADS || undefined }));
  }

  const wait = (c: Context, message: string, seconds: number): Response =>
    c.text(`${message}\n`, 429, { ...HEADERS, "retry-after": String(seconds) });

  return new Hono().get(`${path}/:token`, async (c) => {
    const id = derive("id", c.req.param("token") as string);
    const file = await files.open(id);
    if (!file || (await hasGrantEnded(runtime, file.grantId))) {
      return c.text("This link has expired or is not valid. Ask for the file again.\n", 404, HEADERS);
    }
    const headers = {
      ...HEADERS,
      "content-type": type,
      "content-disposition": `attachment; filename="${file.fileName}"`,
      // By this a client, or a proxy between, can tell a download that was broken off.
      "content-length": String(file.size),
    };
    if (c.req.method === "HEAD") return c.body(null, 200, headers);

    const onEnd = beginTransfer(runtime, file.userId, id);
    if (!onEnd) return wait(c, TOO_MANY_TRANSFERS, 5);
    // A count of its own, so that whoever holds a link cannot use up its user's calls.
    const tooFast = runtime.rateLimiter.take(`download:${file.userId}`, 1);
    if (tooFast) {
      onEnd();
      return wait(c, tooFast.message, tooFast.retryAfterSeconds);
    }
    audit(c, id, file);
    const { outgoing } = (c.env ?? {}) as { outgoing?: unknown };
    return c.body(pacedStream(file.parts(), { outgoing, onEnd }), 200, headers);
  });
}
