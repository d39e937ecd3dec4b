import { counted } from "@fintech-mcp/mcp-core";
import type { Html } from "@fintech-mcp/mcp-core/pages";
import { html } from "hono/html";
import type { ApprovalRequest } from "../requests/request-view.ts";
import { list, ROOT, type Routes, type Site, show } from "./site.ts";
import { customerName, kindOf, payeeName, text, time, totalOf } from "./words.ts";

export function addQueue(routes: Routes, site: Site): void {
  async function section(customer: string): Promise<Html> {
    const [{ requests, complete }, stop] = await Promise.all([site.desk.waiting(customer), site.desk.stopOf(customer)]);
    return html`<h2>${text(customerName(customer))}</h2>
${stop && html`<p class="note bad">All writes are stopped. <a href="${ROOT}/connections">See the switch</a></p>`}
${list(requests.map(row), "Nothing is waiting.")}
${!complete && html`<p class="note">More requests are waiting than are shown. They appear as you decide on these.</p>`}`;
  }

  routes.get("/", async (c) => {
    const title = "Waiting for approval";
    const body = html`<h1>${title}</h1>
<p class="soft">Nothing here is sent until an approver agrees to it.</p>
${await Promise.all(c.var.approver.customers.map(section))}`;
    return show(c, site, { title, tab: "Waiting", body });
  });
}

function row(request: ApprovalRequest): Html {
  const { id, type, rows, askedAt } = request;
  const payee = type !== "batch" && rows[0] && payeeName(rows[0].review);
  const holds = rows.flatMap(({ review }) => review.holds ?? []).length;
  return html`<li><div><a href="${ROOT}/${id}">${payee ? text(payee) : kindOf(request)}</a>
<small>${payee && `${kindOf(request)} · `}${time(askedAt)}</small></div>
<span class="figure">${totalOf(request)}${holds > 0 && html`<span class="badge">${counted(holds, "hold")}</span>`}</span></li>`;
}
