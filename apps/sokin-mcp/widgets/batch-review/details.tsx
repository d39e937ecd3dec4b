import "./batch.css";
import { Amount, figure, money, Notice, Row, Rows, type Tone, UntrustedText } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { linesLabel, type RowState } from "../../src/batches/batch-schema.ts";
import type { Batch } from "./batch.ts";

const ROW_STATES: Record<RowState, { label: string; tone: Tone }> = {
  unchecked: { label: "Not checked", tone: "neutral" },
  pending: { label: "Not sent", tone: "neutral" },
  unknown: { label: "Outcome unknown", tone: "warning" },
  submitted: { label: "Submitted", tone: "info" },
  awaiting_approval: { label: "Awaiting approval", tone: "warning" },
  paid: { label: "Paid", tone: "good" },
  failed: { label: "Failed", tone: "bad" },
  left_out: { label: "Left out", tone: "warning" },
  closed: { label: "Closed", tone: "neutral" },
};

const NOTE_TONES: Record<string, Tone> = { refusal: "bad", info: "neutral" };

const payments = (count: number): string => `${count} payment${count === 1 ? "" : "s"}`;

export function tally({ counts }: Batch): string {
  const parts = Object.entries(ROW_STATES).map(([state, { label }]) => [
    counts[state as RowState],
    label.toLowerCase(),
  ]);
  return parts.flatMap(([count, label]) => (count ? `${count} ${label}` : [])).join(", ");
}

export function Headline({ batch }: { batch: Batch }): VNode | null {
  const { reviewed, currency, account, accountIdentifier, rows } = batch;
  if (!reviewed?.count) return null;
  const leftOut = rows.length - reviewed.count;
  return (
    <div class="headline">
      <Amount value={reviewed.amount} currency={currency} />
      <p>
        {payments(reviewed.count)} from{" "}
        <UntrustedText text={accountIdentifier ? `${currency} ${accountIdentifier}` : account} />
        {leftOut > 0 && `, without the ${leftOut} left out`}
      </p>
    </div>
  );
}

/** Every row, in a box that scrolls: nothing that is approved is behind a "show more". */
export function PaymentList({ batch: { rows, currency, state: batchState } }: { batch: Batch }): VNode | null {
  if (rows.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="panel payments" aria-label="Payments" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Line</th>
            <th scope="col">Payee</th>
            <th scope="col">{currency}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, payee, name, to, amount, ref, state }) => (
            <tr key={line} data-state={state}>
              <td>{line}</td>
              <th scope="row">
                <UntrustedText text={name ?? payee} />
                <small>
                  {[ref, name && payee, to].map((each) => each && <UntrustedText key={each} text={each} />)}
                </small>
              </th>
              <td>
                <span>{figure(amount, currency)}</span>
                {(batchState !== "ready" || state !== "pending") && (
                  <small data-tone={ROW_STATES[state].tone}>{ROW_STATES[state].label}</small>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The totals are the server's: a card adds nothing up. */
export function Totals({ batch }: { batch: Batch }): VNode | null {
  const { reviewed, submitted, availableBalance, currency, state } = batch;
  if (!reviewed?.count) return null;
  const orUnknown = (value: string | null): string => (value === null ? "Not known" : money(value, currency));
  return (
    <Rows>
      {state === "ready" && <Row label="Available at review">{orUnknown(availableBalance)}</Row>}
      <Row label="Fees">{orUnknown(reviewed.fees)}</Row>
      <Row label={state === "ready" ? "Total debit" : "Total debit reviewed"} total={state === "ready"}>
        {orUnknown(reviewed.debit)}
      </Row>
      {submitted && (
        <Row label={`${submitted.count} of ${reviewed.count} submitted`} total>
          {orUnknown(submitted.debit)}
        </Row>
      )}
    </Rows>
  );
}

export function Notes({ batch: { notes } }: { batch: Batch }): VNode {
  return (
    <div class="cautions">
      {notes.map(({ kind, lines, message }) => (
        <Notice key={message} tone={NOTE_TONES[kind] ?? "warning"} title={lines && linesLabel(lines)}>
          <UntrustedText text={message} />
        </Notice>
      ))}
    </div>
  );
}
