import "./batch.css";
import { Amount, figure, money, Notice, Row, Rows, SmallPrint, type Tone, UntrustedText } from "@fintech-mcp/cards";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { linesLabel, type RowState } from "../../src/batches/batch-schema.ts";
import type { Batch } from "./batch.ts";
import type { Selection } from "./selection.ts";

interface Props {
  batch: Batch;
  selection?: Selection;
}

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

/** No row is paid, may be paid or can still be sent. */
const isVoid = ({ batch: { submitted, counts }, selection }: Props): boolean =>
  !selection && !submitted?.count && !counts.unknown;

/** Before approval, what the button would send. After it, what was reviewed. */
export function Headline({ batch, selection }: Props): VNode | null {
  const { reviewed, currency, account, accountIdentifier, rows, state } = batch;
  if (!reviewed?.count) return null;
  const offer = state === "ready" ? selection : undefined;
  const { amount, count } = offer?.totals ?? reviewed;
  const held = offer?.heldLines.length ?? 0;
  const leftOut = rows.length - count - held;
  const without = [held > 0 && `the ${held} held`, leftOut > 0 && `the ${leftOut} left out`].filter(Boolean);
  return (
    <div class="headline">
      <Amount value={amount} currency={currency} isVoid={isVoid({ batch, selection })} />
      <p>
        {payments(count)}
        {offer ? "" : " reviewed,"} from{" "}
        <UntrustedText text={accountIdentifier ? `${currency} ${accountIdentifier}` : account} />
        {without.length > 0 && `, without ${without.join(" and ")}`}
      </p>
    </div>
  );
}

/** Every row, in a box that scrolls: nothing that is approved is behind a "show more". */
export function PaymentList({ batch: { rows, currency, state: batchState }, selection }: Props): VNode | null {
  const box = useRef<HTMLElement>(null);
  const [overflows, setOverflows] = useState(false);
  // Many systems show no scroll bar until it moves, and the box may end just between two rows.
  useLayoutEffect(() => {
    const measure = (): void =>
      setOverflows(Boolean(box.current && box.current.scrollHeight > box.current.clientHeight));
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  });
  if (rows.length === 0) return null;
  return (
    <div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={box} class="panel payments" aria-label="Payments" tabIndex={0}>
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
                  {selection?.heldLines.includes(line) ? (
                    <small data-tone="warning">Held</small>
                  ) : (
                    (batchState !== "ready" || !selection || state !== "pending") && (
                      <small data-tone={ROW_STATES[state].tone}>{ROW_STATES[state].label}</small>
                    )
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {overflows && <SmallPrint>Scroll the list to see all {rows.length} rows</SmallPrint>}
    </div>
  );
}

export function Totals({ batch, selection, isCurrent }: Props & { isCurrent: boolean }): VNode | null {
  const { reviewed, submitted, availableBalance, currency, state, counts } = batch;
  if (!reviewed?.count) return null;
  const orUnknown = (value: string | null): string => (value === null ? "Not known" : money(value, currency));
  if (state === "ready" && selection) {
    return (
      <Rows>
        <Row label="Available at review">{orUnknown(availableBalance)}</Row>
        <Row label="Fees">{orUnknown(selection.totals.fees)}</Row>
        <Row label={isCurrent ? "Total debit" : "Total reviewed"} total>
          {orUnknown(selection.totals.debit)}
        </Row>
      </Rows>
    );
  }
  // The server's `submitted` leaves out rows that failed, so nothing here counts their fees.
  const label = counts.paid === submitted?.count ? "paid" : counts.failed ? "paid or under way" : "submitted";
  return (
    <Rows>
      {isVoid({ batch, selection }) ? (
        <Row label="Total debit" total>
          Not paid by this batch
        </Row>
      ) : (
        !submitted?.count && <Row label="Total reviewed">{orUnknown(reviewed.debit)}</Row>
      )}
      {submitted && submitted.count > 0 && (
        <>
          <Row label={`${payments(submitted.count)} ${label}`}>{money(submitted.amount, currency)}</Row>
          <Row label="Their fees">{orUnknown(submitted.fees)}</Row>
          <Row label="With fees, as reviewed" total>
            {orUnknown(submitted.debit)}
          </Row>
        </>
      )}
      {selection && selection.totals.count > 0 && (
        <Row label={`Debit for ${selection.totals.count} more`} total>
          {orUnknown(selection.totals.debit)}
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

/** How the file was read, and what must be asked about it. */
export function Columns({ batch: { columns = [], questions = [] } }: { batch: Batch }): VNode {
  const list = (isUsed: boolean): string =>
    columns
      .filter(({ meaning }) => (meaning !== "ignore") === isUsed)
      .map(({ column, meaning }) => (isUsed ? `${column} as ${meaning.replaceAll("_", " ")}` : column))
      .join(", ");
  return (
    <>
      {questions.map(({ column, question, cells }) => (
        <Notice key={column} tone="warning" title="A question about a column">
          <UntrustedText text={`${column} (${cells.join(", ")}): ${question}`} />
        </Notice>
      ))}
      {columns.length > 0 && (
        <SmallPrint>
          <UntrustedText text={`Read ${list(true)}.${list(false) && ` Not used: ${list(false)}.`}`} />
        </SmallPrint>
      )}
    </>
  );
}
