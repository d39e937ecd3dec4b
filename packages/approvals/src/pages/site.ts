import { type Html, page, type SignedInApps, signedInApps } from "@fintech-mcp/mcp-core/pages";
import type { Context, Hono } from "hono";
import { html } from "hono/html";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type Directory, openDirectory, type StoredApprover } from "../approvers/directory.ts";
import { openPasskeys, type Passkeys, type Purpose } from "../approvers/passkeys.ts";
import { openSessions, type Sessions } from "../approvers/sessions.ts";
import { type Desk, mayActFor, openDesk } from "../desk.ts";
import type { Engine } from "../engine.ts";
import { SCRIPT } from "./script.ts";
import { STYLE } from "./style.ts";
import { text } from "./words.ts";

export const ROOT = "/approvals";

/** `isGuest` is a visitor to the sandbox who stands in as its demo approver, with no passkey. */
export type Visit = { Variables: { approver: StoredApprover; isGuest: boolean; form: URLSearchParams } };
export type Routes = Hono<Visit>;

/** What the pages share. */
export interface Site extends Pick<Engine, "app" | "runtime"> {
  desk: Desk;
  directory: Directory;
  passkeys: Passkeys;
  sessions: Sessions;
  apps: SignedInApps;
}

export function openSite(engine: Engine): Site {
  const { app, runtime } = engine;
  const directory = openDirectory(engine);
  const [passkeys, sessions] = [openPasskeys(engine, directory), openSessions(engine, directory)];
  return { app, runtime, directory, passkeys, sessions, desk: openDesk(engine), apps: signedInApps(runtime) };
}

export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

export const fieldOf = (c: Context<Visit>, name: string): string => c.var.form.get(name) ?? "";

/** The customer that a request names, or the approver's first. */
export function ownCustomer({ var: { approver } }: Context<Visit>, customer = approver.customers[0] ?? ""): string {
  return mayActFor(approver, customer) ? customer : refuse(404, "That is not one of your customers.");
}

/** Whether the approver's passkey has just signed for this. The check also finds an approver who was removed meanwhile. */
export async function isSigned(c: Context<Visit>, { passkeys }: Site, purpose: Purpose): Promise<boolean> {
  return c.var.isGuest || (await passkeys.signer(purpose, fieldOf(c, "answer"), c.var.approver)) !== undefined;
}

const TABS = { Waiting: ROOT, Activity: `${ROOT}/activity`, Connections: `${ROOT}/connections` };

interface Content {
  title: string;
  body: Html;
  tab?: keyof typeof TABS;
  status?: ContentfulStatusCode;
}

export function show(c: Context<Visit>, { app, runtime }: Site, { tab, body, ...content }: Content): Promise<Response> {
  const { approver, isGuest } = c.var as Partial<Visit["Variables"]>;
  const links = Object.entries(TABS).map(
    ([name, path]) => html`<a href="${path}" ${name === tab && html`aria-current="page"`}>${name}</a>`,
  );
  const footer = isGuest
    ? html`<footer><span>You are the demo approver, so no passkey is asked for.</span><span><a href="${ROOT}/invitation/demo">Try a real passkey</a> · <a href="${ROOT}/sign-in">Sign in</a></span></footer>`
    : approver &&
      html`<footer><span>Signed in as ${text(approver.name)}</span><form method="post" action="${ROOT}/sign-out"><button>Sign out</button></form></footer>`;
  return page(c, {
    ...content,
    site: app.title,
    isSandbox: runtime.mode === "sandbox",
    nav: approver && html`<nav aria-label="Approvals">${links}</nav>`,
    body: html`${body}${footer}`,
    style: STYLE,
    script: SCRIPT,
  });
}

interface Form {
  action: string;
  fields?: Record<string, string>;
  /** What the browser's passkey must do before the form is sent. */
  passkey?: "startRegistration" | "startAuthentication" | false;
}

export function form({ action, fields = {}, passkey }: Form, button: Html, inputs?: Html): Html {
  const hidden = Object.entries(passkey ? { ...fields, answer: "" } : fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<form method="post" action="${action}" ${passkey && html`data-passkey="${passkey}"`}>${hidden}${inputs}
${passkey && html`<p class="problem" role="alert"></p>`}<div class="actions">${button}</div></form>`;
}

export const alert = (problem: string | undefined): Html | undefined =>
  problem ? html`<p class="problem" role="alert">${problem}</p>` : undefined;

export const list = (rows: Html[], whenEmpty: string): Html =>
  rows.length > 0 ? html`<ul class="rows">${rows}</ul>` : html`<p class="empty">${whenEmpty}</p>`;
