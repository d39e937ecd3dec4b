import { hash } from "node:crypto";
import type { Context } from "hono";
import { html, raw } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { STYLE } from "./style.ts";

export type Html = ReturnType<typeof html>;

const HEADERS = { "x-frame-options": "DENY", "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" };

export interface Page {
  /** Whose page this is. */
  site: string;
  isSandbox: boolean;
  title: string;
  body: Html;
  status?: ContentfulStatusCode;
  /** Goes between the header and the body. */
  nav?: Html;
  /** Fixed CSS to follow the common style. */
  style?: string;
  /** A fixed script, the only one that the page may run. With it, requests and forms can go to this server alone. */
  script?: string;
}

const sourceOf = (text: string): string => `'sha256-${hash("sha256", text, "base64")}'`;

/** A page that loads nothing and cannot be framed. */
export async function page(c: Context, content: Page): Promise<Response> {
  const { site, isSandbox, title, body, status = 200, nav, script } = content;
  const style = STYLE + (content.style ?? "");
  // Sign-in has no `form-action`: browsers apply it to every redirect that follows a form, and those lead to hosts.
  const scripted = script ? `script-src ${sourceOf(script)}; connect-src 'self'; form-action 'self'; ` : "";
  const policy = `default-src 'none'; style-src ${sourceOf(style)}; ${scripted}base-uri 'none'; frame-ancestors 'none'`;
  const document = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${site}</title>
<style>${raw(style)}</style>
</head>
<body>
<header><span>${site}</span>${isSandbox && html`<span class="badge">Sandbox: sample data</span>`}</header>
${nav}
<main>${body}</main>
${script && html`<script>${raw(script)}</script>`}
</body>
</html>`;
  return c.html(document, status, { ...HEADERS, "content-security-policy": policy });
}

/** One radio button or tick box, with its explanation. */
export function option(
  input: { type: "radio" | "checkbox"; name: string; value: string; checked: boolean },
  title: string,
  description: string,
): Html {
  return html`<label class="option">
<input type="${input.type}" name="${input.name}" value="${input.value}" ${input.checked && "checked"}>
<span>${title}<small>${description}</small></span>
</label>`;
}
