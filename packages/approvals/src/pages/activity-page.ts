import type { Html } from "@fintech-mcp/mcp-core/pages";
import { DAY_MS, utcDay } from "@fintech-mcp/mcp-core/period";
import type { Context } from "hono";
import { html } from "hono/html";
import { z } from "zod";
import type { Activity, ActivityEntry, Days } from "../activity.ts";
import { activityCsv } from "./activity-csv.ts";
import { alert, list, ownCustomer, ROOT, type Routes, refuse, type Site, show, type Visit } from "./site.ts";
import { customerName, figureOf, kindName, payeeName, stateBadge, statusBadge, text, time } from "./words.ts";

const DEFAULT_DAYS = 30;
const MAX_SHOWN = 200;
const daysSchema = z.object({ from: z.iso.date(), to: z.iso.date() });

type Query = Days & { customer: string };

function queryOf(c: Context<Visit>): Query {
  const from = c.req.query("from") || utcDay(Date.now() - (DEFAULT_DAYS - 1) * DAY_MS);
  return { customer: ownCustomer(c, c.req.query("customer")), from, to: c.req.query("to") || utcDay(Date.now()) };
}

export function addActivity(routes: Routes, site: Site): void {
  /** A string says what is wrong with the period. */
  async function read(query: Query): Promise<Activity | string> {
    if (!daysSchema.safeParse(query).success) return "Give both days as real dates, written as YYYY-MM-DD.";
    return site.desk.activity(query.customer, query).catch((error) => {
      if (error instanceof RangeError) return error.message;
      throw error;
    });
  }

  routes.get("/activity", async (c) => {
    const query = queryOf(c);
    const activity = await read(query);
    const isWrong = typeof activity === "string";
    const body = html`<h1>Activity</h1>
<p class="soft">What assistants sent, or asked approval for, through this server. Days are in UTC.</p>
${filter(query, c.var.approver.customers)}
${isWrong ? alert(activity) : entries(activity, query)}`;
    return show(c, site, { title: "Activity", tab: "Activity", body, status: isWrong ? 400 : 200 });
  });

  routes.get("/activity.csv", async (c) => {
    const query = queryOf(c);
    const activity = await read(query);
    if (typeof activity === "string") refuse(400, activity);
    const { customer, from, to } = query;
    const sample = site.runtime.mode === "sandbox" && "sample";
    const parts = [sample, "activity", customerName(customer), from, to, !activity.complete && "incomplete"];
    const name = parts
      .filter(Boolean)
      .join("_")
      .replace(/[^\w-]/g, "-");
    site.desk.audit(c.var.approver, {
      action: "activity.export",
      outcome: activity.complete ? "complete" : "incomplete",
      subject: customer,
      details: { from, to, rows: activity.entries.length },
      keep: "access",
    });
    return c.body(new Uint8Array(activityCsv(activity)), 200, {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename="${name}.csv"`,
      "x-content-type-options": "nosniff",
    });
  });
}

function filter({ customer, from, to }: Query, customers: readonly string[]): Html {
  const options = customers.map(
    (id) => html`<option value="${id}" ${id === customer && "selected"}>${customerName(id)}</option>`,
  );
  return html`<form class="filter" action="${ROOT}/activity">
${customers.length > 1 && html`<div class="field"><label for="customer">Customer</label><select id="customer" name="customer">${options}</select></div>`}
<div class="field"><label for="from">From</label><input id="from" name="from" type="date" value="${from}"></div>
<div class="field"><label for="to">To</label><input id="to" name="to" type="date" value="${to}"></div>
<div class="actions"><button>Show</button><button formaction="${ROOT}/activity.csv">Download CSV</button></div>
</form>`;
}

function entries({ entries, complete }: Activity, { customer }: Query): Html {
  const rest = complete ? `The download has all ${entries.length}.` : "Choose a shorter period to get them all.";
  const shown = entries.slice(0, MAX_SHOWN);
  return html`<h2>${text(customerName(customer))}</h2>
${(!complete || entries.length > MAX_SHOWN) && html`<p class="note">Only ${shown.length} of this period's actions are shown. ${rest}</p>`}
${list(shown.map(row), "Nothing was sent or put to an approver in this period.")}`;
}

function row({ at, review, state, approval }: ActivityEntry): Html {
  const name = text(payeeName(review) || kindName(review));
  const about = [kindName(review), review.reference, review.requester.userId].filter(Boolean).join(" · ");
  const { decision } = approval ?? {};
  const isUnsent = state === "not_sent" || state === "closed";
  return html`<li><div>${approval ? html`<a href="${ROOT}/${approval.id}">${name}</a>` : name}
<small>${text(about)}</small><small>${time(at)}${decision && html` · ${decision.verdict} by ${text(decision.by.name)}`}</small></div>
<span class="figure">${figureOf(review)}${approval && approval.status !== "approved" && isUnsent ? statusBadge(approval.status) : stateBadge(state)}</span></li>`;
}
