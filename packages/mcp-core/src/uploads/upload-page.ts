import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { html } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { hasGrantEnded } from "../oauth/grants/grant-store.ts";
import { type Html, page } from "../oauth/pages/page.ts";
import type { SignInRuntime } from "../oauth/sign-in-needs.ts";
import {
  idOf,
  KEPT_MINUTES,
  MAX_UPLOAD_BYTES,
  MAX_UPLOAD_MEGABYTES,
  openUploads,
  REFUSALS,
  type Refusal,
} from "./upload-store.ts";

/** Room for the form's own boundaries and headers. */
const FORM_BYTES = 4096;
const STATUSES: Record<Refusal, ContentfulStatusCode> = { expired: 404, used: 409, empty: 400, too_large: 413 };

/** The page behind an upload link. A browser has no bearer token, so the link is the credential, and it can only write. */
export function uploadRoutes(site: string, runtime: SignInRuntime): Hono {
  const uploads = openUploads(runtime);
  /** A body is held in memory while it arrives, so each user sends one at a time. */
  const sending = new Set<string>();

  function show(c: Context, title: string, body: Html, status: ContentfulStatusCode = 200): Promise<Response> {
    c.header("cache-control", "no-store");
    c.header("x-robots-tag", "noindex");
    return page(c, {
      site,
      isSandbox: runtime.mode === "sandbox",
      title,
      body: html`<h1>${title}</h1>${body}`,
      status,
    });
  }
  const form = (c: Context, problem?: string, status?: ContentfulStatusCode): Promise<Response> =>
    show(c, "Upload a file", formOf(problem), status);
  const refuse = (c: Context, refusal: Refusal): Promise<Response> =>
    refusal === "expired" || refusal === "used"
      ? show(c, "This link takes no file", alertOf(REFUSALS[refusal]), STATUSES[refusal])
      : form(c, REFUSALS[refusal], STATUSES[refusal]);
  const received = (c: Context): Promise<Response> =>
    show(c, "File received", html`<p>Go back to your assistant and say that the file is uploaded.</p>${KEPT}`);
  const limit = bodyLimit({ maxSize: MAX_UPLOAD_BYTES + FORM_BYTES, onError: (c) => refuse(c, "too_large") });

  async function take(c: Context, id: string, grantId: string | undefined): Promise<Response> {
    let refusal: Refusal | undefined;
    const tooLarge = await limit(c, async () => {
      const { file } = await c.req.parseBody().catch(() => ({ file: undefined }));
      // The grant may have been revoked while the body arrived.
      if (await hasGrantEnded(runtime, grantId)) refusal = "expired";
      else if (!(file instanceof File)) refusal = "empty";
      else refusal = await uploads.receive(id, { fileName: file.name, bytes: Buffer.from(await file.arrayBuffer()) });
    });
    return tooLarge ?? (refusal ? refuse(c, refusal) : received(c));
  }

  return new Hono().on(["GET", "POST"], "/uploads/:token", async (c) => {
    const id = idOf(c.req.param("token"));
    const slot = await uploads.find(id);
    if (!slot || (await hasGrantEnded(runtime, slot.grantId))) return refuse(c, "expired");
    if (c.req.method !== "POST") return slot.hasFile ? received(c) : form(c);
    const wait = sending.has(slot.userId)
      ? "Another file of yours is still arriving. Try again in a moment."
      : runtime.rateLimiter.take(slot.userId, 1)?.message;
    if (wait) return form(c, wait, 429);
    sending.add(slot.userId);
    return take(c, id, slot.grantId).finally(() => sending.delete(slot.userId));
  });
}

const KEPT = html`<p class="soft">The file is encrypted, only the user who asked for this link can use it, and it is deleted after ${KEPT_MINUTES} minutes. Uploading pays nothing.</p>`;

const alertOf = (problem: string): Html => html`<p class="problem" role="alert">${problem}</p>`;

function formOf(problem: string | undefined): Html {
  return html`${problem && alertOf(problem)}${KEPT}
<form method="post" enctype="multipart/form-data">
<div class="field">
<label for="file">Your file</label>
<input id="file" name="file" type="file" accept=".csv,.tsv,.txt,.md,.xlsx" required aria-describedby="kinds">
<small id="kinds">CSV or XLSX, up to ${MAX_UPLOAD_MEGABYTES} MB.</small>
</div>
<div class="actions"><button class="primary">Upload</button></div>
</form>`;
}
