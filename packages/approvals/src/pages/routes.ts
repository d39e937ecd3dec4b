import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { html } from "hono/html";
import { HTTPException } from "hono/http-exception";
import type { Engine } from "../engine.ts";
import { addActivity } from "./activity-page.ts";
import { addConnections } from "./connections-page.ts";
import { addDecisions } from "./decisions.ts";
import { addQueue } from "./queue-page.ts";
import { addSignIn } from "./sign-in-pages.ts";
import { alert, openSite, ROOT, refuse, show, type Visit } from "./site.ts";

const MAX_BODY_BYTES = 32 * 1024;
// A decision may have been stored before the failure, so this does not say that nothing happened.
const UNAVAILABLE = "The server could not finish that. Open the page again shortly to see where things stand.";
const NO_POLICY =
  "This server has no policy, so these pages can neither show nor stop what assistants do. Ask its operator to set POLICY_FILE.";

/** The approver's pages. None of them reads an `Authorization` header. */
export function approverPages(engine: Engine): Hono<Visit> {
  const site = openSite(engine);
  const { origin } = engine;
  const routes = new Hono<Visit>({ strict: false }).basePath(ROOT);

  routes.use(
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: () => refuse(413, "That form is too large.") }),
    async (c, next) => {
      c.header("cache-control", "no-store");
      c.header("x-robots-tag", "noindex");
      if (c.req.method === "POST") {
        // These pages send no referrer, so a form's own `Origin` is null. No other site can forge either header.
        if (c.req.header("sec-fetch-site") !== "same-origin" && c.req.header("origin") !== origin) {
          refuse(403, "That form was sent from another site, so nothing was done.");
        }
        c.set("form", new URLSearchParams(await c.req.text()));
        return next();
      }
      const { hostname, pathname, search } = new URL(c.req.url);
      const needsName = (hostname === "127.0.0.1" || hostname === "[::1]") && new URL(origin).hostname === "localhost";
      return needsName ? c.redirect(origin + pathname + search) : next();
    },
  );
  // Every route that is added after these needs an approver.
  addSignIn(routes, site);
  // With no policy a write is tied to no customer, so the pages would list nothing and the switch would stop nothing.
  if (!engine.file) routes.all("*", () => refuse(409, NO_POLICY));
  addQueue(routes, site);
  addActivity(routes, site);
  addConnections(routes, site);
  addDecisions(routes, site);
  routes.all("*", () => refuse(404, "There is no such page."));

  routes.onError((error: Error, c: Context<Visit>) => {
    const isRefusal = error instanceof HTTPException;
    if (!isRefusal) engine.runtime.log.error({ err: error }, "an approver's page failed");
    const { status, message } = isRefusal ? error : { status: 503 as const, message: UNAVAILABLE };
    if (c.req.path.endsWith("/options")) return c.text(message, status);
    const title = status === 404 ? "Not found" : "That did not work";
    const body = html`<h1>${title}</h1>${alert(message)}<div class="actions"><a href="${ROOT}">See what is waiting</a></div>`;
    return show(c, site, { title, body, status });
  });
  return routes;
}
