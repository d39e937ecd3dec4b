import { Hono } from "hono";
import type { Engine } from "../engine.ts";

/** The approver's pages, whose code is loaded by the first request for one. */
export function approverRoutes(engine: Engine): Hono {
  let pages: Promise<Pick<Hono, "fetch">> | undefined;
  // This pattern also matches `/approvals` itself.
  return new Hono().all("/approvals/*", async (c) => {
    pages ??= import("./routes.ts").then(({ approverPages }) => approverPages(engine));
    return (await pages).fetch(c.req.raw, c.env);
  });
}
