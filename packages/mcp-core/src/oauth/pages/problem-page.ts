import type { Context } from "hono";
import { html } from "hono/html";
import type { Authority } from "../authority.ts";
import type { OAuthError } from "../oauth-error.ts";
import { destinationOf } from "./consent-page.ts";
import { page } from "./page.ts";

/** `back` is the client's own address with the error added, where that address has been checked. */
export function problemPage(
  c: Context,
  { app, runtime }: Authority,
  error: OAuthError,
  back?: string,
): Promise<Response> {
  const title = "This sign-in cannot continue";
  const body = html`<h1>${title}</h1>
<p class="problem" role="alert">${error.message}.</p>
<p>Nothing was connected. Go back to your assistant and connect again. If this page returns, remove the connection there and add it afresh.</p>
${back && html`<div class="actions"><a href="${back}">Return to ${destinationOf(back)}</a></div>`}`;
  // A 401 would call for a challenge, and nobody signs in to this page.
  const status = error.status === 401 ? 400 : error.status;
  return page(c, { site: app.title, isSandbox: runtime.mode === "sandbox", title, body, status });
}
