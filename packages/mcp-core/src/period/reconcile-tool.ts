import { type Account, type AccountPeriod, type IdentifiedEntry, readAccount, signedAmount } from "@fintech-mcp/ledger";
import type { Finding, ReferenceOf } from "@fintech-mcp/ledger/reconcile";
import { toDecimal } from "@fintech-mcp/money";
import { z } from "zod";
import { DOWNLOAD_MINUTES, type FileStore } from "../downloads/index.ts";
import type { Call } from "../tool/call.ts";
import type { Tool } from "../tool/define-tool.ts";
import { fitPage } from "../tool/result-budget.ts";
import { ArgumentError, ToolError } from "../tool/tool-error.ts";
import { quote } from "../tool/untrusted-text.ts";
import { counted, sentences } from "../tool/wording.ts";
import { fileIdParameter, type Uploads } from "../uploads/index.ts";
import { type BooksStyle, defineBooksTool } from "./books-tool.ts";
import { wholeReadingAfter } from "./long-walk.ts";
import { periodInput } from "./period-input.ts";
import { type Reconciled, reconciledOutput, reconciledResult } from "./reconcile-result.ts";

const MAX_ENTRIES = 100_000;
const MAX_EXCEPTIONS = 100;
const MAX_TEXT_LENGTH = 80;
const MAX_LINES_NAMED = 10;
/** A fault in the books matters more than a list of what they lack. */
const FIRST_TO_LAST = ["amount_differs", "ambiguous", "only_in_file", "only_at_bank"];

const isInNoTotal = ({ line, isOutside }: Finding): boolean => Boolean(isOutside || line?.isVoid);
const firstOf = (lines: number[]): string =>
  lines.slice(0, MAX_LINES_NAMED).join(", ") + (lines.length > MAX_LINES_NAMED ? " and more" : "");

/** `referenceOf` gives what this provider's users know an entry by. Default: its id. */
export function reconcileAccount<Context extends { call: Call; uploads: Uploads; statements: FileStore }>(
  style: BooksStyle<Context>,
  referenceOf: ReferenceOf = ({ id }) => id,
): Tool<Context> {
  return defineBooksTool(style, {
    name: "reconcile_account",
    title: "Reconcile account",
    description: "Matches the user's books to an account's entries, never guessing, and explains the difference.",
    accounts: "one",
    isLarge: true,
    input: {
      from: periodInput.from,
      to: periodInput.to,
      csv: z
        .string()
        .optional()
        .describe("The books unchanged: date, signed amount or debit and credit, name, reference"),
      file_id: fileIdParameter.describe(`From ${style.prefix ?? ""}upload_file, in place of csv`),
      sheet: z.string().max(100).optional().describe("Only when asked"),
    },
    output: reconciledOutput,
    async run({ from, to, csv, file_id, sheet }, { books, longWalk }, { call, uploads, statements }) {
      if (!csv === !file_id) throw new ArgumentError("csv", "give the books as either csv or file_id.");
      // Loaded on first use, so that no server starts slower for it.
      const { findingsCsv, noteOn, readBooksFile, reconcile, TableError } = await import(
        "@fintech-mcp/ledger/reconcile"
      );
      const { id: account, currency, assumes } = books.accounts[0] as Account;
      const { userId, clientId, grantId } = call.caller;
      const period = { from, to };

      async function compare() {
        const written = csv || (await uploads.read(userId, file_id as string)).bytes;
        const file = await uploads.inTurn(userId, () => readBooksFile(written, { currency, period, sheet, quote }));
        const bank = await readAccount(books, period, { longWalk, maxEntries: MAX_ENTRIES });
        // An entry that was not read could be any line's real match, so no part of the answer would be safe.
        if (bank.stop) {
          throw new ToolError(
            `Error: nothing was reconciled, because not every entry could be read: ${wholeReadingAfter(bank.stop)}`,
          );
        }
        // A turn of its own, so that the wait for the provider is not counted as the file's time.
        const options = { currency, period, withoutText: Boolean(books.textWithheld) };
        return { file, bank, ...(await uploads.inTurn(userId, () => reconcile(file, bank.entries, options))) };
      }
      const { file, bank, findings, explained, isReversed, ...nets } = await compare().catch((error) => {
        if (!(error instanceof TableError)) throw error;
        const { code, message } = error;
        const hint = code === "which_sheet" && "Give its name as sheet.";
        throw new ToolError(sentences("Error:", message, hint, "Nothing was reconciled."), { code, message });
      });

      const counts = { matched: 0, ambiguous: 0, amount_differs: 0, only_in_file: 0, only_at_bank: 0 };
      for (const { status, line } of findings) if (line || status === "only_at_bank") counts[status]++;
      const count = (test: (finding: Finding) => unknown): number => findings.filter(test).length;
      const [weak, outside] = [count(({ basis }) => basis === "amount_and_date"), count(({ isOutside }) => isOutside)];
      const { passedOver } = file;
      const voided = file.lines.flatMap(({ line, isVoid }) => (isVoid ? line : []));
      const voidedAtBank = count(({ voidLine }) => voidLine);
      const gaps = gapsIn(bank);
      const notes = [
        gaps,
        bank.unrecognised > 0 &&
          addsUp(bank) &&
          `The balances add up without ${counted(bank.unrecognised, "row")} of an unknown state.`,
        file.signs === "debit_and_credit"
          ? `Debits were read as money ${isReversed ? "out" : "in"}.`
          : isReversed && "Positive amounts were read as money out, since that is how they are found at the bank.",
        weak > 0 && `${counted(weak, "line")} matched by amount and date alone.`,
        books.textWithheld && `Names and references were not compared. ${books.textWithheld}`,
        outside > 0 && `The totals leave out ${counted(outside, "unmatched line")} dated outside the period.`,
        voided.length > 0 &&
          `The totals leave out ${counted(voided.length, "line")} that the books mark as void, deleted or cancelled: ${firstOf(voided)}.`,
        voidedAtBank > 0 &&
          `The bank shows ${counted(voidedAtBank, "entry", "entries")} that only a void line fits. Check whether the books are right.`,
        passedOver.length > 0 &&
          `Passed over ${counted(passedOver.length, "line")} with a total, a balance, a hidden row, a void mark or no amount: ${firstOf(passedOver)}.`,
        bank.balance.unproved ? `There are no balances. ${bank.balance.unproved}` : assumes,
      ].filter((note) => typeof note === "string");

      const { link, url } = await statements.save({
        userId,
        clientId,
        grantId,
        fileName: `${call.mode === "sandbox" ? "sample_" : ""}reconciliation_${account}_${from}_${to}${gaps ? "_incomplete" : ""}.csv`,
        bytes: findingsCsv(findings, referenceOf, gaps && `INCOMPLETE: ${gaps}`),
      });
      const { opening, closing } = bank.balance;
      const summary = {
        account,
        currency,
        from,
        to,
        complete: !gaps,
        reconciled: !gaps && count((finding) => finding.status !== "matched" && !isInNoTotal(finding)) === 0,
        counts,
        opening: opening && toDecimal(opening),
        closing: closing && toDecimal(closing),
        bankNet: toDecimal(nets.bankNet),
        fileNet: toDecimal(nets.fileNet),
        difference: toDecimal(nets.difference),
        explainedBy: Object.entries(explained).flatMap(([cause, amount]) =>
          amount.units === 0n ? [] : { cause, amount: toDecimal(amount) },
        ),
        notes,
        downloadUrl: url,
        resourceUri: link.uri,
        expiresInMinutes: DOWNLOAD_MINUTES,
      };
      const all = findings.filter(({ status }) => status !== "matched");
      const rank = (finding: Finding): number =>
        finding.voidLine ? -1 : FIRST_TO_LAST.indexOf(finding.status) + (isInNoTotal(finding) ? 10 : 0);
      const exceptions = all
        .sort((a, b) => rank(a) - rank(b))
        .slice(0, MAX_EXCEPTIONS)
        .map((finding) => exceptionOf(finding, referenceOf, noteOn(finding)));
      const render = (shown: Reconciled["exceptions"]) =>
        reconciledResult({ ...summary, exceptions: shown, moreExceptions: all.length - shown.length }, link);
      return fitPage(exceptions, render).result;
    },
  });
}

/** Whether the entries lead from one proved balance to the other, so that no row that was left out moved money. */
function addsUp({ balance }: AccountPeriod): boolean {
  return balance.unproved === undefined && balance.unlisted.units === 0n;
}

/** What the bank's side lacks, although its list was read to the end. */
function gapsIn(bank: AccountPeriod): string | undefined {
  const { entries, balance, unrecognised } = bank;
  const undirected = entries.filter((entry) => !signedAmount(entry)).length;
  const unlisted = balance.unproved === undefined && balance.unlisted.units !== 0n && toDecimal(balance.unlisted);
  const gaps = sentences(
    unrecognised > 0 &&
      !addsUp(bank) &&
      `The bank's side leaves out ${counted(unrecognised, "row")} not known to have moved money.`,
    undirected > 0 && `The direction of ${counted(undirected, "entry", "entries")} is unknown.`,
    unlisted && `The balance also moved by ${unlisted} that no entry shows. A shorter period may show it.`,
  );
  return gaps || undefined;
}

function exceptionOf(
  { status, line, entries }: Finding,
  referenceOf: ReferenceOf,
  note: string,
): Reconciled["exceptions"][number] {
  const entry = entries[0] as IdentifiedEntry;
  const { date, amount, reference } = line ?? { ...entry, amount: signedAmount(entry) ?? entry.amount, reference: "" };
  const words = line ? [line.party, reference, line.description] : [entry.counterparty, entry.description];
  const written = words.filter(Boolean).join(", ");
  const text = [...written.slice(0, MAX_TEXT_LENGTH * 2)];
  return {
    status,
    line: line?.line,
    date,
    amount: toDecimal(amount),
    text: text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH).join("")}…` : text.join(""),
    bankReferences: entries.map(referenceOf),
    note: note || undefined,
  };
}
