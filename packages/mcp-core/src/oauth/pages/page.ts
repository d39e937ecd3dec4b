import { hash } from "node:crypto";
import type { Context } from "hono";
import { html, raw } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { STYLE } from "./style.ts";

export type Html = ReturnType<typeof html>;

const STYLE_ELEMENT = raw(`<style>${STYLE}</style>`);

const HEADERS = {
  // No `form-action`: browsers apply it to every redirect that follows a form, and those lead to hosts' own addresses.
  "content-security-policy": `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'; base-uri 'none'; frame-ancestors 'none'`,
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
};

interface Page {
  /** Whose page this is. */
  site: string;
  isSandbox: boolean;
  title: string;
  body: Html;
  status?: ContentfulStatusCode;
}

/** A page that runs no script, loads nothing and cannot be framed. */
export async function page(c: Context, { site, isSandbox, title, body, status = 200 }: Page): Promise<Response> {
  const document = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · ${site}</title>
${STYLE_ELEMENT}
</head>
<body>
<header><span>${site}</span>${isSandbox && html`<span class="badge">Sandbox: sample data</span>`}</header>
<main>${body}</main>
</body>
</html>`;
  return c.html(document, status, HEADERS);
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
