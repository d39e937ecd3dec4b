import { arrivalOf, auditFailedSignIn } from "@fintech-mcp/mcp-core/pages";
import type { Context } from "hono";
import { html } from "hono/html";
import { invitationOf, type StoredApprover } from "../approvers/directory.ts";
import { alert, fieldOf, form, ROOT, type Routes, refuse, type Site, show, type Visit } from "./site.ts";
import { customerName, text } from "./words.ts";

const SIGN_IN = ["sign in"];
const OWN_PAGE = /^\/approvals(\/[\w.-]+)?(\?[\w=&%.*+-]*)?$/;
const ownPage = (path: string): string => (OWN_PAGE.test(path) ? path : ROOT);

/** Invitations, signing in and out, and the check that every later route passes. */
export function addSignIn(routes: Routes, site: Site): void {
  const { app, runtime, directory, passkeys, sessions } = site;

  function signInPage(c: Context<Visit>, next: string, problem?: string): Promise<Response> {
    const button = html`<button class="primary">Sign in with a passkey</button>`;
    const body = html`<h1>Sign in to approve</h1>
<p>These pages are for the people who approve what assistants do at ${app.provider.name}.</p>
${alert(problem)}
${form({ action: `${ROOT}/sign-in`, fields: { next }, passkey: "startAuthentication" }, button)}
<p class="soft">If you have no passkey here yet, ask this server's operator for an invitation.</p>`;
    return show(c, site, { title: "Sign in", body, status: c.req.method === "POST" ? 403 : 200 });
  }

  async function enter(c: Context<Visit>, approver: StoredApprover, action: string, next: string): Promise<Response> {
    await sessions.begin(c, approver);
    site.desk.audit(approver, { action, outcome: "done" });
    return c.redirect(next, 303);
  }

  async function invited(token: string): Promise<StoredApprover> {
    return (
      (token === "demo" ? directory.demo : await directory.holderOf(token, invitationOf)) ??
      refuse(
        404,
        "This invitation has expired or was already used. If it was not you who used it, tell this server's operator at once.",
      )
    );
  }

  // Opening the link uses nothing up, since chat and mail programs open links by themselves.
  routes.get("/invitation/:token", async (c) => {
    const { name, customers } = await invited(c.req.param("token"));
    const body = html`<h1>Become an approver</h1>
<p>You will decide on what assistants ask to do at ${app.provider.name}. Each approval takes your passkey.</p>
<dl><dt>Name</dt><dd>${text(name)}</dd><dt>Approves for</dt><dd>${text(customers.map(customerName).join(", "))}</dd></dl>
<p class="note">Keep the passkey where no assistant can use it, such as on your phone or a security key.</p>
${form({ action: c.req.path, passkey: "startRegistration" }, html`<button class="primary">Create a passkey</button>`)}`;
    return show(c, site, { title: "Become an approver", body });
  });
  routes.post("/invitation/:token/options", async (c) =>
    c.json(await passkeys.enrolmentOptions(await invited(c.req.param("token")))),
  );
  routes.post("/invitation/:token", async (c) => {
    const token = c.req.param("token");
    const approver =
      (await passkeys.enrol(await invited(token), token, fieldOf(c, "answer"))) ??
      refuse(403, "That passkey could not be checked. Open your invitation again.");
    return enter(c, approver, "approver.enrol", ROOT);
  });

  routes.get("/sign-in", (c) => signInPage(c, ROOT));
  routes.post("/sign-in/options", async (c) => c.json(await passkeys.signingOptions(SIGN_IN)));
  routes.post("/sign-in", async (c) => {
    const next = ownPage(fieldOf(c, "next"));
    const approver = await passkeys.signer(SIGN_IN, fieldOf(c, "answer"));
    if (approver) return enter(c, approver, "approver.sign_in", next);
    auditFailedSignIn(runtime, arrivalOf(c), "wrong_passkey");
    return signInPage(c, next, "That passkey is not a current approver's, or the sign-in took too long.");
  });

  routes.use(async (c, next) => {
    const signedIn = await sessions.approverOf(c);
    const approver = signedIn ?? directory.demo;
    if (!approver) {
      const problem = "You are not signed in, so nothing was done.";
      if (c.req.path.endsWith("/options")) refuse(403, `${problem} Reload the page.`);
      const { pathname, search } = new URL(c.req.url);
      if (c.req.method !== "POST") return signInPage(c, ownPage(pathname + search));
      return signInPage(c, ownPage(pathname.split("/", 3).join("/")), problem);
    }
    const tooFast = runtime.rateLimiter.take(`approver:${approver.id}`, 1);
    if (tooFast) refuse(429, tooFast.message);
    c.set("approver", approver);
    c.set("isGuest", !signedIn);
    return next();
  });

  routes.post("/sign-out", async (c) => {
    await sessions.end(c, c.var.approver);
    return c.redirect(ROOT, 303);
  });
}
