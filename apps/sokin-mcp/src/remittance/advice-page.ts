import { hash } from "node:crypto";
import { dayText, timeText } from "@fintech-mcp/ledger";
import type { Html } from "@fintech-mcp/mcp-core/pages";
import { formatMoney, totalsByCurrency } from "@fintech-mcp/money";
import { html, raw } from "hono/html";
import { fold } from "../provider/canonical.ts";
import type { AdvisedPayment, AdvisedState } from "./advised-payment.ts";
import type { Advice } from "./read-advice.ts";

const STATES: Record<AdvisedState, string> = {
  paid: "Paid",
  awaiting_approval: "Not paid: awaiting approval",
  in_progress: "Not paid yet: in progress",
  failed: "Not paid: failed or rejected",
  not_sent: "Not sent in this batch",
  unconfirmed: "Not confirmed",
};

// Nothing depends on colour or a background, which a printer may leave out.
const STYLE = `
@page { margin: 16mm; }
body { margin: 0; color: #111; background: #fff; font: 14px/1.45 system-ui, sans-serif; }
section { max-width: 50rem; margin: 0 auto; padding: 2rem 1rem; }
section + section { break-before: page; border-top: 1px dashed #888; }
h1 { margin: 0 0 1rem; font-size: 1.6rem; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .25rem 1.5rem; }
dt, small, footer { color: #444; }
dd { margin: 0; }
small { display: block; }
bdi { display: inline-block; max-width: 100%; overflow: clip; overflow-wrap: anywhere; vertical-align: top; }
.verdict, .sample { padding: .6rem .8rem; border: 2px solid; font-weight: 700; }
.sample { border-style: dashed; }
table { width: 100%; margin: 1rem 0; border-collapse: collapse; }
th, td { padding: .5rem .6rem .5rem 0; border-bottom: 1px solid #bbb; text-align: left; vertical-align: top; }
tr { break-inside: avoid; }
.sum { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.total > * { border: 0; font-weight: 700; }
footer { font-size: .8rem; }
@media print { body { font-size: 10pt; } section { padding: 0; } section + section { border: 0; } }
`;
/** It is in the page itself, because the page is saved and passed on without its headers. */
const POLICY = `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'; base-uri 'none'; form-action 'none'`;

interface Making {
  madeAt: number;
  isSample: boolean;
}

/** A sheet for each payee, so that none is shown what another was paid. */
export async function advicePage({ payer, payments }: Advice, making: Making): Promise<string> {
  const payees = [...new Set(payments.map(({ payee }) => fold(payee)))];
  const theirs = (id: string): AdvisedPayment[] => payments.filter(({ payee }) => fold(payee) === id);
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Remittance advice</title>
<style>${raw(STYLE)}</style>
</head>
<body><main>${payees.map((id) => sheet(payer, theirs(id), making))}</main></body>
</html>`;
  return page.toString();
}

export function verdictOf(payments: AdvisedPayment[]): string {
  const [only] = payments;
  const paid = payments.filter(isPaid).length;
  if (only && payments.length === 1) return `${STATES[only.state]}.${paid ? "" : " This is not proof of payment."}`;
  if (paid === payments.length) return `All ${paid} payments are paid.`;
  if (paid === 0) return `None of the ${payments.length} payments is confirmed as paid. This is not proof of payment.`;
  return `Confirmed as paid: ${paid} of ${payments.length} payments. This is no proof of the rest.`;
}

const isPaid = ({ state }: AdvisedPayment): boolean => state === "paid";

function sheet(payer: string | undefined, payments: AdvisedPayment[], { madeAt, isSample }: Making): Html {
  const [{ payee, payeeName }] = payments as [AdvisedPayment];
  const paid = payments.filter(isPaid);
  const totals = totalsByCurrency(paid.map(({ amount }) => amount)).map(
    (total) =>
      html`<tr class="total"><th scope="row" colspan="4">Total paid</th><td class="sum">${formatMoney(total)}${paid.some(({ isBeforeFees }) => isBeforeFees) && "*"}</td></tr>`,
  );
  return html`<section>
${isSample && html`<p class="sample">Sample data from a sandbox. No real money moved.</p>`}
<h1>Remittance advice</h1>
<dl>
${payer && html`<dt>From</dt><dd>${text(payer)}</dd>`}
<dt>To</dt><dd>${text(payeeName ?? payee)}</dd>
<dt>Made</dt><dd>${timeText(madeAt)}</dd>
</dl>
<p class="verdict">${verdictOf(payments)}</p>
<table>
<thead><tr><th>Reference</th><th>Ordered</th><th>Sokin's reference</th><th>Status</th><th class="sum">Amount</th></tr></thead>
<tbody>${payments.map(row)}${totals}</tbody>
</table>
<footer>
${payments.some(({ isBeforeFees }) => isBeforeFees) && html`<p>* As ordered. Sokin does not say whether its fees were taken from this amount, so less may arrive.</p>`}
<p>Each status is as it stood when this page was made. Paid means that Sokin has processed the payment, and does not confirm that the payee's bank has credited it. This page was made for the payer, and was not issued by Sokin.</p>
</footer>
</section>`;
}

function row({ reference, orderedAt, sokinReferences, state, amount, isBeforeFees }: AdvisedPayment): Html {
  return html`<tr>
<td>${text(reference ?? "")}</td>
<td>${orderedAt ? dayText(orderedAt) : ""}</td>
<td>${sokinReferences.map((each) => html`<small>${text(each)}</small>`)}</td>
<td><strong>${STATES[state]}</strong></td>
<td class="sum">${formatMoney(amount)}${isBeforeFees && "*"}</td>
</tr>`;
}

/** A third party's words, which can neither reorder nor draw over what stands beside them. */
function text(words: string): Html {
  return html`<bdi>${words.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ")}</bdi>`;
}
