import type { Question } from "@fintech-mcp/ledger/payment-files";
import { counted, paragraphs, quote, sentences, type ToolResult, unescaped } from "@fintech-mcp/mcp-core";
import type { Batch } from "./batch-record.ts";
import type { PreparedView, ShownQuestion } from "./batch-schema.ts";
import { shorten } from "./batch-view.ts";
import { groupNotes, type Note } from "./notes.ts";
import { fitResult } from "./result-room.ts";
import { columnsText, notesText, plainNotes } from "./result-text.ts";

const MAX_QUESTIONS = 12;
const MAX_CELL_BYTES = 40;

/** Everything that keeps a file from being ready. */
export interface Refused {
  /** Absent when a corporate was given and no row came as far as an account. */
  source?: Pick<Batch, "account" | "currency" | "availableBalance">;
  columns: Batch["columns"];
  questions: Question[];
  notes: Note[];
}

export function refusedResult({ source, columns, questions: asked, notes: all }: Refused): ToolResult<PreparedView> {
  const { account = "", currency = "", availableBalance = null } = source ?? {};
  const questions = asked.slice(0, MAX_QUESTIONS).map(questionView);
  const count = new Set(all.flatMap(({ kind, line }) => (kind === "refusal" && line) || [])).size;
  const needs = [
    count > 0 && `${counted(count, "row")} must be put right`,
    asked.length > 0 && `${counted(asked.length, "question")} must be answered`,
  ];
  const why = needs.filter(Boolean).join(" and ");
  const summary = `No batch was prepared, and nothing was submitted${why && `: ${why} first`}.`;
  return fitResult(({ detailBytes }) => {
    const { notes, isAbridged } = groupNotes(all, detailBytes);
    const nextStep = sentences(
      "Show the user all of this at once. Never guess an amount or a payee, and never drop a row without their word. Then call create_payment_batch again with every row.",
      questions.length > 0 &&
        "Give their answers in columns, each as a column and its meaning, with any earlier answers. Until then, the other findings rest on the columns as they are read now.",
      (isAbridged || asked.length > questions.length) && "That call gives what there was no room for.",
    );
    const nothing = { batchId: null, reviewed: null, submitted: null, counts: {}, rows: [] };
    return {
      text: paragraphs(
        summary,
        columnsText(columns),
        questions.map(questionText).join("\n"),
        notesText(notes),
        nextStep,
      ),
      data: {
        ...nothing,
        state: "refused",
        summary,
        account,
        currency,
        availableBalance,
        columns,
        questions:
          questions.length > 0 ? questions.map((each) => ({ ...each, question: unescaped(each.question) })) : undefined,
        notes: plainNotes(notes),
        nextStep,
      },
    };
  });
}

function questionView({ column, doubt, cells, answers: [proposed, ...alternatives] }: Question): ShownQuestion {
  return { column, question: doubt, cells: cells.map((cell) => shorten(cell, MAX_CELL_BYTES)), proposed, alternatives };
}

function questionText({ column, question, cells, proposed, alternatives }: ShownQuestion): string {
  return sentences(
    `- Column ${quote(column)} (${cells.map((cell) => quote(cell)).join(", ")}): ${question}`,
    proposed && `Proposed: ${proposed}.`,
    alternatives.length > 0 && `Or: ${alternatives.join(", ")}.`,
  );
}
