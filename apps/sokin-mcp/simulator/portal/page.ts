import type { Hono } from "hono";
import { html, raw } from "hono/html";
import { formatCents } from "../amounts.ts";
import { wireTime } from "../wire.ts";
import type { Instruction, World } from "../world.ts";

type Html = ReturnType<typeof html>;

const ROWS_AT_A_TIME = 200;

const STYLE = `
:root { color-scheme: light dark; --line: light-dark(#dfe3e8, #333a45); --soft: light-dark(#566070, #a3adbb); }
body { font: 15px/1.5 system-ui, sans-serif; margin: 0; background: light-dark(#f4f6f8, #12151a); }
header, main { max-width: 820px; margin: auto; padding: 0 16px; }
h1 { font-size: 24px; margin: 32px 0 4px; }
h2 { font-size: 16px; margin: 0; padding: 14px 18px; }
p { margin: 0; }
.soft { color: var(--soft); font-size: 13.5px; }
section { margin: 20px 0; border: 1px solid var(--line); border-radius: 12px; background: light-dark(#fff, #1b2028); }
ul { list-style: none; margin: 0; padding: 0; }
li { display: flex; flex-wrap: wrap; gap: 8px 12px; align-items: center; padding: 12px 18px; border-top: 1px solid var(--line); }
li > div { flex: 1 1 260px; overflow-wrap: anywhere; }
strong { font-variant-numeric: tabular-nums; }
code { font: 600 20px ui-monospace, monospace; letter-spacing: 3px; user-select: all; }
button { font: inherit; padding: 6px 14px; border: 1px solid var(--line); border-radius: 8px; background: none; cursor: pointer; }
button[data-action$="approve"] { background: #1558d6; border-color: #1558d6; color: #fff; }`;

// The page is replaced only when it has changed, so that a code being copied stays selected. The second half of a
// double click is ignored, because the next payment's button has by then moved under the pointer.
const SCRIPT = `
const main = document.querySelector("main");
async function refresh() {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  const fresh = page.querySelector("main").innerHTML;
  if (fresh !== main.innerHTML) main.innerHTML = fresh;
}
main.addEventListener("click", ({ target, detail: clicks }) => {
  if (target.dataset.action && clicks < 2) fetch(target.dataset.action, { method: "POST" }).then(refresh);
});
setInterval(refresh, 1500);`;

/** Stands in for the portal and the user's inbox, so that a person can finish every flow in the sandbox. */
export function addPortalPage(app: Hono, world: World): void {
  app.get("/_sim/mail", (c) => c.json(world.mail.toReversed()));
  app.on("GET", ["/_sim", "/_sim/"], (c) => {
    const waiting = [...world.corporates.values()]
      .flatMap(({ instructions }) => [...instructions.open])
      .filter(({ status }) => status === "ApprovalInitiated")
      .sort((a, b) => b.createdAt - a.createdAt);
    const decided = world.payments.filter(({ status }) => status !== "ApprovalInitiated").reverse();
    const shown = Math.max(Number(c.req.query("rows")) || 0, ROWS_AT_A_TIME);
    return c.html(html`<!doctype html>
      <html lang="en">
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Sokin simulator</title>
        <style>${raw(STYLE)}</style>
        <header>
          <h1>Sokin simulator</h1>
          <p class="soft">Sample data. No real money moves and no email is sent.</p>
        </header>
        <main>
          ${section(shown, "Waiting for approval", "Nothing is waiting.", waiting, (each) => payment(each, buttons(each)))}
          ${section(shown, "Mailbox", "One-time codes arrive here, newest first.", world.mail.toReversed(), ({ to, code }) => html`<div>To ${to}</div><code>${code}</code>`)}
          ${section(shown, "Decided", "Payments made since start-up appear here once approved or rejected.", decided, (each) => payment(each, outcome(each)))}
        </main>
        <script>${raw(SCRIPT)}</script>
      </html>`);
  });
}

function section<Row>(shown: number, title: string, whenEmpty: string, rows: Row[], render: (row: Row) => Html): Html {
  const older = html`<a href="?rows=${shown + ROWS_AT_A_TIME}">Show more (${rows.length - shown} older)</a>`;
  const note = rows.length > shown ? older : rows.length === 0 && whenEmpty;
  return html`<section>
    <h2>${title} <span class="soft">${rows.length}</span></h2>
    <ul>
      ${rows.slice(0, shown).map((row) => html`<li>${render(row)}</li>`)}
      ${note && html`<li class="soft">${note}</li>`}
    </ul>
  </section>`;
}

function payment(instruction: Instruction, ending: Html): Html {
  const { account, quote, payee, receivedCurrency } = instruction;
  const details = [
    instruction.reference,
    `${account.corporate.name}, ${account.reference}`,
    instruction.senderReference,
    `total debit ${formatCents(instruction.totalDebit, account.currency)} ${account.currency}`,
    quote && `quote valid until ${wireTime(quote.expiresAt).slice(11, 19)} UTC`,
  ];
  return html`<div>
      <p>
        <strong>${formatCents(instruction.received, receivedCurrency)} ${receivedCurrency}</strong> to
        <bdi>${payee?.displayName ?? `own account ${instruction.destinationAccount?.reference}`}</bdi>
      </p>
      <p class="soft">${details.filter(Boolean).join(" · ")}</p>
    </div>
    ${ending}`;
}

function buttons({ reference }: Instruction): Html {
  const button = (label: string): Html =>
    html`<button aria-label="${label} ${reference}" data-action="/_sim/instructions/${reference}/${label.toLowerCase()}">${label}</button>`;
  return html`${button("Reject")}${button("Approve")}`;
}

function outcome({ status, failureReason }: Instruction): Html {
  return html`<span>${failureReason ?? (status === "Processed" ? "Paid" : "On its way")}</span>`;
}
