import { quote, sentences, table, unescaped } from "@fintech-mcp/mcp-core";
import { type BatchView, linesLabel, type ShownNote } from "./batch-schema.ts";

export function columnsText(columns: BatchView["columns"] = []): string {
  const used = columns.flatMap(({ column, meaning }) => (meaning === "ignore" ? [] : `${quote(column)} as ${meaning}`));
  const unused = columns.flatMap(({ column, meaning }) => (meaning === "ignore" ? quote(column) : []));
  return sentences(
    used.length > 0 && `Columns read: ${used.join(", ")}.`,
    unused.length > 0 && `Not used: ${unused.join(", ")}.`,
  );
}

export function notesText(notes: ShownNote[]): string {
  return notes.map(({ lines, message }) => `- ${lines ? `${linesLabel(lines)}: ` : ""}${message}`).join("\n");
}

export function rowsText(rows: BatchView["rows"]): string {
  return table(
    ["Line", "Payee", "Name", "Amount", "Reference", "State", "Destination or request"],
    rows.map(({ line, payee, name, amount, ref, state, to, request }) => [
      line,
      payee,
      { quote: name },
      amount,
      { quote: ref },
      state,
      [to, request].filter(Boolean).join(", "),
    ]),
  );
}

export const plainNotes = (notes: ShownNote[]): ShownNote[] =>
  notes.map((note) => ({ ...note, message: unescaped(note.message) }));
