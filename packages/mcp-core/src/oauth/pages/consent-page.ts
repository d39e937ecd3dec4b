import type { Context } from "hono";
import { html } from "hono/html";
import { SANDBOX_ROLES, SANDBOX_TOKEN_PREFIX, type SandboxRole } from "../../auth/sandbox-callers.ts";
import { usableScopes } from "../../auth/scopes.ts";
import { machineLimitsOf, waysIn } from "../../auth/ways-in.ts";
import type { Authority } from "../authority.ts";
import type { Client } from "../clients/client.ts";
import { isLoopbackUri } from "../clients/redirect-uris.ts";
import type { ClientCredentials } from "../grants/grant.ts";
import type { OAuthError } from "../oauth-error.ts";
import { PATHS } from "../paths.ts";
import type { SignInApp } from "../sign-in-needs.ts";
import { demoLimits, demoUsers } from "./demo-users.ts";
import { type Html, option, page } from "./page.ts";

/** What the person allows, and what else they need not enter again after an error. */
export interface Choices {
  scopes: string[];
  readOnly: boolean;
  demoUser?: SandboxRole;
  clientId?: string;
}

interface Consent {
  client: Client;
  redirectUri: string;
  /** The authorization request, for the form to send back. */
  sealed: string;
  choices: Choices;
  /** Why the last try did not work. */
  problem: OAuthError | undefined;
}

export function consentPage(c: Context, { app, runtime }: Authority, consent: Consent): Promise<Response> {
  const { client, redirectUri, choices, problem } = consent;
  const provider = app.provider.name;
  const isSandbox = runtime.mode === "sandbox";
  const ways = waysIn(app, runtime);
  // A write tool with a scope of its own already has a tick box.
  const offersReadOnly = !runtime.settings.READ_ONLY && app.tools.some((tool) => tool.writes && !tool.scope);
  const readsUnasked = app.tools.some((tool) => !tool.scope);
  const offered = usableScopes(app, runtime.settings);
  const reading = offersReadOnly ? usableScopes(app, { ...runtime.settings, READ_ONLY: true }) : offered;
  const body = html`<h1>Connect <bdi>${client.name}</bdi> to ${provider}?</h1>
<p class="soft">Continue only if you just asked this app to connect, and you trust the address below.</p>
${problem && html`<p class="problem" role="alert">${problem.message}.</p>`}
<dl>
<dt>App</dt>
<dd><bdi>${client.name}</bdi><small>${client.publisher ? `Published by ${client.publisher}` : "The app chose this name. It has not been checked."}</small></dd>
<dt>Access goes to</dt>
<dd>${destinationOf(redirectUri)}<small>${redirectUri}</small></dd>
</dl>
<form method="post" action="${PATHS.consent}">
<input type="hidden" name="request" value="${consent.sealed}">
${offersReadOnly ? accessLevels(choices) : readsUnasked && html`<p class="field">It will be able to read your ${provider} account data.</p>`}
${scopeBoxes(app, { offered, reading }, choices, readsUnasked ? "Also let it" : "Let it")}
${runtime.settings.READ_ONLY && app.tools.some((tool) => tool.writes) && html`<p class="soft">This server is read-only, so the app cannot move money or change anything.</p>`}
${ways.key && isSandbox && demoUsers(choices.demoUser)}
${isSandbox && demoLimits(app, offered, offersReadOnly)}
${app.signIn.kind === "api-key" && keyField(provider, isSandbox)}
${ways.clientCredentials && !ways.identityProvider && clientFields(app, choices, false)}
<div class="actions">
<button class="primary" name="decision" value="allow">${ways.identityProvider ? `Continue to ${provider}` : "Connect"}</button>
<button name="decision" value="deny" formnovalidate>Cancel</button>
</div>
${ways.clientCredentials && ways.identityProvider && clientFields(app, choices, true)}
</form>`;
  return page(c, { site: app.title, isSandbox, title: "Connect an app", body, status: problem?.status });
}

/** Reads back the form above. A typed key wins over the demo user, who is always ticked. */
export function readChoices(
  form: URLSearchParams,
  app: SignInApp,
): { choices: Choices; key: string; client: ClientCredentials } {
  const scopes = Object.keys(app.scopes ?? {}).filter((scope) => form.getAll("scope").includes(scope));
  const key = form.get("key")?.trim() || (form.has("user") ? SANDBOX_TOKEN_PREFIX + form.get("user") : "");
  const client = { id: form.get("client_id")?.trim() ?? "", secret: form.get("client_secret")?.trim() ?? "" };
  const demoUser = SANDBOX_ROLES.find((role) => role === form.get("user"));
  return { choices: { scopes, readOnly: form.get("access") === "read", demoUser, clientId: client.id }, key, client };
}

/** The part of a redirect URI that decides who receives the code. */
export function destinationOf(uri: string): string {
  if (isLoopbackUri(uri)) return "a program on this computer";
  const { protocol, host } = new URL(uri);
  return protocol === "https:" ? host : `the app that opens ${protocol} links`;
}

function accessLevels({ readOnly }: Choices): Html {
  const radio = { type: "radio", name: "access" } as const;
  return html`<fieldset><legend>Access</legend>
${option({ ...radio, value: "full", checked: !readOnly }, "Read and make changes", "It can do what you can, which may include moving money")}
${option({ ...radio, value: "read", checked: readOnly }, "Read only", "It can look, but cannot move money or change anything")}
</fieldset>`;
}

/** `reading` are those of the `offered` scopes that go with read-only access. */
function scopeBoxes(
  app: SignInApp,
  { offered, reading }: Record<"offered" | "reading", string[]>,
  choices: Choices,
  legend: string,
): Html | undefined {
  const scopes = Object.entries(app.scopes ?? {}).filter(([value]) => offered.includes(value));
  const boxes = scopes.map(([value, { description, optIn }]) => {
    const hints = [optIn && "Off unless you tick it", !reading.includes(value) && "Not with read-only access", value];
    const box = { type: "checkbox", name: "scope", value, checked: choices.scopes.includes(value) } as const;
    return option(box, description, hints.filter(Boolean).join(" · "));
  });
  return boxes.length > 0 ? html`<fieldset><legend>${legend}</legend>${boxes}</fieldset>` : undefined;
}

function keyField(provider: string, isSandbox: boolean): Html {
  const hint = isSandbox
    ? "Leave this empty to use the demo user. Never enter a real key in the sandbox."
    : "This server keeps the key encrypted. The app never sees it, and can do no more than the key can.";
  return html`<div class="field">
<label for="key">${isSandbox ? "Or a simulator API key" : `Your ${provider} API key`}</label>
<input id="key" name="key" type="password" autocomplete="off" aria-describedby="key-hint" ${!isSandbox && "required"}>
<small id="key-hint">${hint}</small>
</div>`;
}

function clientFields(app: SignInApp, { clientId = "" }: Choices, isOptional: boolean): Html {
  const provider = app.provider.name;
  const limits = machineLimitsOf(app);
  const fields = html`${limits && html`<p class="note">${limits}</p>`}
<div class="field">
<label for="client_id">Your ${provider} client id</label>
<input id="client_id" name="client_id" value="${clientId}" autocomplete="off" autocapitalize="off" spellcheck="false" ${!isOptional && "required"}>
</div>
<div class="field">
<label for="client_secret">Your ${provider} client secret</label>
<input id="client_secret" name="client_secret" type="password" autocomplete="off" aria-describedby="secret-hint" ${!isOptional && "required"}>
<small id="secret-hint">This server keeps the secret encrypted. The app never sees it.</small>
</div>`;
  return isOptional
    ? html`<details class="field" ${clientId && "open"}><summary>Use API client credentials instead of signing in</summary>${fields}
<div class="actions"><button name="decision" value="allow-client">Connect with these credentials</button></div>
</details>`
    : fields;
}
