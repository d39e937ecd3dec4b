import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type Decided, MAX_REASON_LENGTH, mayActFor, type RequestInFull } from "../desk.ts";
import { reviewPage } from "./review-page.ts";
import { fieldOf, isSigned, ROOT, type Routes, refuse, type Site, show, type Visit } from "./site.ts";
import { kindOf } from "./words.ts";

const ID = "/:id{[\\w-]{1,64}}";
const NOT_FOUND = "None of your customers has that request.";
const REFRESH_SECONDS = "3";
const PROBLEMS: Partial<Record<Decided["outcome"], string>> = {
  changed: "This request changed after you opened it, so it was not approved. Read it again.",
  not_waiting: "This request was no longer waiting, so your answer changed nothing.",
  own_request: "It was not approved.",
  stopped: "It was not approved.",
};

/** One request's page, and approving or declining it. */
export function addDecisions(routes: Routes, site: Site): void {
  const { desk, passkeys, apps } = site;
  const purposeOf = (c: Context<Visit>, id: string): string[] => ["approve", id, fieldOf(c, "digest")];

  async function own(c: Context<Visit>): Promise<RequestInFull> {
    const request = await desk.read(c.req.param("id") as string);
    return request && mayActFor(c.var.approver, request.customer) ? request : refuse(404, NOT_FOUND);
  }

  async function review(
    c: Context<Visit>,
    request: RequestInFull,
    problem?: string,
    status?: ContentfulStatusCode,
  ): Promise<Response> {
    const { id, type, rows, requester, delivery } = request;
    const index = type === "batch" ? Number(c.req.query("row")) : 0;
    const row = rows[index];
    const [app, bankDetails] = await Promise.all([
      requester.grantId ? apps.get(requester.grantId) : undefined,
      row && request.status === "waiting" ? desk.bankDetails(id, index) : undefined,
    ]);
    if (delivery?.state === "sending") c.header("refresh", `${REFRESH_SECONDS}; url=${ROOT}/${id}`);
    const { approver, isGuest } = c.var;
    const isOwn = approver.userId === requester.userId;
    const body = reviewPage({ request, row, app, bankDetails, isOwn, isGuest, problem });
    return show(c, site, { title: kindOf(request), body, status });
  }

  function answer(c: Context<Visit>, decided: Decided): Response | Promise<Response> {
    if (decided.outcome === "not_found") refuse(404, NOT_FOUND);
    const problem = PROBLEMS[decided.outcome];
    return problem ? review(c, decided.request, problem, 409) : c.redirect(`${ROOT}/${decided.request.id}`, 303);
  }

  routes.get(ID, async (c) => review(c, await own(c)));

  routes.post(`${ID}/approve/options`, async (c) => {
    const { id } = await own(c);
    return c.json(await passkeys.signingOptions(purposeOf(c, id), c.var.approver));
  });

  routes.post(`${ID}/approve`, async (c) => {
    const request = await own(c);
    const { approver } = c.var;
    if (await isSigned(c, site, purposeOf(c, request.id))) {
      return answer(c, await desk.approve(request.id, fieldOf(c, "digest"), approver));
    }
    desk.audit(approver, { action: "approval.decide", outcome: "not_signed", subject: request.id });
    const problem = "Your passkey's answer was not for this review, or had expired or been used. It approved nothing.";
    return review(c, request, problem, 403);
  });

  routes.post(`${ID}/decline`, async (c) => {
    const request = await own(c);
    const reason = fieldOf(c, "reason").replace(/\s+/g, " ").trim();
    if (!reason || reason.length > MAX_REASON_LENGTH) {
      return review(c, request, `To decline, give a reason of up to ${MAX_REASON_LENGTH} characters.`, 400);
    }
    return answer(c, await desk.decline(request.id, reason, c.var.approver));
  });
}
