import {
  type ProvedStatement,
  readStatementPart,
  type SavedParts,
  type StatementPart,
  statementCamt,
  statementCsv,
  statementOfx,
} from "@fintech-mcp/ledger";
import { toDecimal } from "@fintech-mcp/money";
import { z } from "zod";
import { DOWNLOAD_MINUTES } from "../downloads/index.ts";
import type { Call } from "../tool/call.ts";
import type { Tool } from "../tool/define-tool.ts";
import { ToolError } from "../tool/tool-error.ts";
import { inline } from "../tool/untrusted-text.ts";
import { counted, paragraphs, sentences } from "../tool/wording.ts";
import type { StatementStore } from "./bookkeeping.ts";
import { type BooksStyle, defineBooksTool } from "./books-tool.ts";
import type { Continuations } from "./continuations.ts";
import { nextStepAfter, partContinuation, partIncomplete } from "./long-walk.ts";
import { periodInput } from "./period-input.ts";

/** A longer period comes in several files. An entry takes about four times the bytes in XML. */
const FORMATS = {
  csv: { extension: "csv", maxEntries: 100_000, write: statementCsv },
  ofx: { extension: "ofx", maxEntries: 25_000, write: statementOfx },
  camt053: { extension: "xml", maxEntries: 25_000, write: statementCamt },
};

const LAST_PART = "This is the last part. Together with the earlier files it covers the period.";

const output = z.object({
  fileName: z.string().optional(),
  rows: z.int(),
  from: z.string().describe("The days in this file. Neighbouring parts may share one"),
  to: z.string(),
  currency: z.string(),
  opening: z.string().optional(),
  closing: z.string().optional(),
  complete: z.boolean().describe("Whether this one file holds the whole period"),
  incomplete: partIncomplete.optional(),
  resourceUri: z.string().optional(),
  downloadUrl: z.string().optional().describe("Works for whoever holds it, so give it to the user alone"),
  expiresInMinutes: z.int(),
  notes: z.array(z.string()),
});

type Exported = z.output<typeof output>;

/** `provider` is the name that a camt.053 file gives as the account's servicer. */
export function exportStatement<
  Context extends { call: Call; continuations: Continuations; statements: StatementStore },
>(style: BooksStyle<Context>, provider: string): Tool<Context> {
  return defineBooksTool(style, {
    name: "export_statement",
    title: "Export statement",
    description:
      "Exports an account's entries and balances for a period. Returns a short-lived link for the user, not the rows.",
    accounts: "one",
    isLarge: true,
    input: {
      from: periodInput.from,
      to: periodInput.to,
      format: z.enum(["csv", "ofx", "camt053"]).default("csv").describe("File format"),
      continuation: partContinuation,
    },
    output,
    async run({ from, to, format, continuation }, { books, longWalk }, { call, continuations, statements }) {
      const { extension, maxEntries, write } = FORMATS[format];
      const [account] = books.accounts;
      const checkpoints = continuations<SavedParts>(call.caller, ["statement", account?.id, from, to, format]);
      const saved = await checkpoints.load(continuation);
      const part = await readStatementPart(books, { from, to }, { longWalk, maxEntries, saved });
      const { entries, balances, number } = part;
      const stop = part.stop && (await checkpoints.keep(part.stop, () => part.next));
      const missing = missingText(part);
      const nextStep = sentences(stop ? nextStepAfter(stop) : number > 1 && LAST_PART, missing);
      const notes = [
        part.unproved && `There are no balances. ${part.unproved}`,
        balances && account?.assumes,
        part.unrecognised > 0 && `It leaves out ${counted(part.unrecognised, "row")} not known to have moved money.`,
        books.textWithheld,
      ].filter((note) => typeof note === "string");
      const data: Exported = {
        rows: entries.length,
        from: part.from,
        to: part.to,
        currency: part.currency,
        opening: balances && toDecimal(balances.opening),
        closing: balances && toDecimal(balances.closing),
        complete: !nextStep,
        incomplete: nextStep ? { nextStep, continuation: stop?.continuation } : undefined,
        expiresInMinutes: DOWNLOAD_MINUTES,
        notes,
      };
      if (format !== "csv" && !part.addsUp) {
        if (stop?.continuation && entries.length === 0)
          return { text: `INCOMPLETE: there is no file yet. ${nextStep}`, data };
        const why = sentences(
          part.unproved ?? missing ?? "An entry's direction is unknown.",
          stop && !stop.continuation && nextStepAfter(stop),
        );
        throw new ToolError(
          `Error: a statement in ${format} needs entries that lead to proved balances. ${why} A csv statement does not.`,
        );
      }

      const held = entries.length > 0 ? `the days ${part.from} to ${part.to}` : "no entries";
      const covers = `${inline(part.account)} (${inline(part.currency)}) from ${from} to ${to}`;
      const isPart = stop || number > 1;
      const warning =
        nextStep &&
        sentences(
          "INCOMPLETE:",
          isPart && `this file is part ${number} of the ledger of ${covers}, and holds ${held}.`,
          missing,
        );
      const name = `${call.mode === "sandbox" ? "sample_" : ""}statement_${part.account}_${part.from}_${part.to}`;
      const { userId, clientId, grantId } = call.caller;
      const { link, url } = await (format === "csv" ? statements : statements.xml).save({
        userId,
        clientId,
        grantId,
        fileName: `${name}${isPart ? `_part${number}` : ""}${warning && "_incomplete"}.${extension}`,
        bytes: write({ ...part, provider, warning } as ProvedStatement, new Date()),
      });
      const exported = { fileName: link.name, ...data, resourceUri: link.uri, downloadUrl: url };
      return { text: exportedText(exported, covers, held), data: exported, links: [link] };
    },
  });
}

function missingText({ unlisted }: StatementPart): string | undefined {
  return (
    unlisted &&
    `The balance also moved by ${toDecimal(unlisted)} in charges that could not be traced to their entries. A shorter period can show them.`
  );
}

function exportedText(file: Exported, covers: string, held: string): string {
  const { fileName, incomplete, opening, closing, downloadUrl } = file;
  const entries = counted(file.rows, "ledger entry", "ledger entries");
  return paragraphs(
    incomplete
      ? `INCOMPLETE: ${fileName} holds ${entries}, only part of ${covers}: ${held}. ${incomplete.nextStep}`
      : `Exported ${entries} to ${fileName}: all of ${covers}, both days included.`,
    sentences(opening && `It opens at ${opening} and closes at ${closing}.`, ...file.notes),
    downloadUrl &&
      `Download: ${downloadUrl}\nGive this link to the user and to nobody else: it needs no sign-in. Do not open it yourself.`,
    `The host can read the file as the resource ${file.resourceUri}. It is kept for ${DOWNLOAD_MINUTES} minutes.`,
  );
}
