import type { Html, SignedInApp } from "@fintech-mcp/mcp-core/pages";
import { html } from "hono/html";
import type { Actor } from "../activity.ts";
import { connectionsOf } from "../connections/connections.ts";
import type { Stop } from "../policy/stop-switch.ts";
import { fieldOf, form, isSigned, list, ownCustomer, ROOT, type Routes, refuse, type Site, show } from "./site.ts";
import { customerName, directName, text, time } from "./words.ts";

const PATH = `${ROOT}/connections`;

export function addConnections(routes: Routes, site: Site): void {
  const { desk, apps, passkeys } = site;
  const resuming = (customer: string): string[] => ["resume", customer];

  async function section(customer: string, isGuest: boolean): Promise<Html> {
    const [{ signedIn, direct }, stop] = await Promise.all([
      connectionsOf(desk, apps, customer),
      desk.stopOf(customer),
    ]);
    const rows = [...signedIn.map((app) => appRow(app, customer, site.app.scopes ?? {})), ...direct.map(directRow)];
    return html`<h2>${text(customerName(customer))}</h2>
${list(rows, "No app is known to be connected.")}
<div class="switch">${stopSwitch(customer, stop, isGuest)}</div>`;
  }

  routes.get("/connections", async (c) => {
    const { approver, isGuest } = c.var;
    const body = html`<h1>Connections</h1>
<p class="soft">The apps of everyone who has prepared a payment or a change here. People who have only read are not listed.</p>
${await Promise.all(approver.customers.map((customer) => section(customer, isGuest)))}`;
    return show(c, site, { title: "Connections", tab: "Connections", body });
  });

  routes.post("/connections/revoke", async (c) => {
    const customer = ownCustomer(c, fieldOf(c, "customer"));
    const { signedIn } = await connectionsOf(desk, apps, customer);
    const app =
      signedIn.find(({ grantId }) => grantId === fieldOf(c, "grant")) ??
      refuse(404, "That connection has already ended, or is not this customer's.");
    await apps.revoke(app.grantId);
    const details = { customer, user: app.userId, clientName: app.name };
    desk.audit(c.var.approver, { action: "approval.revoke", outcome: "revoked", subject: app.grantId, details });
    return c.redirect(PATH, 303);
  });

  routes.post("/connections/stop", async (c) => {
    await desk.setStop(ownCustomer(c, fieldOf(c, "customer")), true, c.var.approver);
    return c.redirect(PATH, 303);
  });

  // Stopping takes one click. Letting money move again takes the passkey, as an approval does.
  routes.post("/connections/resume/options", async (c) =>
    c.json(await passkeys.signingOptions(resuming(ownCustomer(c, fieldOf(c, "customer"))), c.var.approver)),
  );
  routes.post("/connections/resume", async (c) => {
    const customer = ownCustomer(c, fieldOf(c, "customer"));
    if (!(await isSigned(c, site, resuming(customer)))) {
      refuse(403, "Your passkey's answer could not be checked, so the switch was not changed.");
    }
    await desk.setStop(customer, false, c.var.approver);
    return c.redirect(PATH, 303);
  });
}

function appRow(
  { grantId, name, userId, readOnly, scopes, lastUsedAt }: SignedInApp,
  customer: string,
  known: object,
): Html {
  const access = readOnly ? "Read only" : scopes.filter((scope) => scope in known).join(", ");
  const button = html`<button class="danger" aria-describedby="app-${customer}-${grantId}">Revoke</button>`;
  return html`<li><div id="app-${customer}-${grantId}">${text(name)}<small>${text(userId)}${access && ` · ${access}`}</small>
<small>${lastUsedAt ? html`Last used ${time(lastUsedAt)}` : "No use recorded yet"}</small></div>
${form({ action: `${PATH}/revoke`, fields: { customer, grant: grantId } }, button)}</li>`;
}

function directRow({ clientId, userId, lastActedAt }: Actor): Html {
  return html`<li><div>${directName(clientId) ?? text(clientId)}<small>${text(userId)}</small>
<small>Last prepared something ${time(lastActedAt)}</small>
<small>It has no sign-in to revoke. Withdraw its key at the provider, or stop all writes.</small></div></li>`;
}

function stopSwitch(customer: string, stop: Stop | undefined, isGuest: boolean): Html {
  const fields = { customer };
  if (!stop) {
    return html`<p><b>Writes are allowed.</b> Stopping them blocks every payment and change that has not yet been sent, from every app. Reading goes on.</p>
${form({ action: `${PATH}/stop`, fields }, html`<button class="danger">Stop all writes</button>`)}`;
  }
  return html`<p class="problem" role="status"><b>All writes are stopped.</b> ${text(stop.by)} stopped them on ${time(stop.at)}.</p>
${form({ action: `${PATH}/resume`, fields, passkey: !isGuest && "startAuthentication" }, html`<button>Allow writes again</button>`)}`;
}
