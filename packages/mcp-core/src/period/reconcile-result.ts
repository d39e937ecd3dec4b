import { z } from "zod";
import type { ResourceLink, ToolResult } from "../tool/define-tool.ts";
import { inline, table } from "../tool/untrusted-text.ts";
import { counted, paragraphs, sentences } from "../tool/wording.ts";

const [text, count] = [z.string(), z.int()];

export const reconciledOutput = z.object({
  account: text,
  currency: text,
  from: text,
  to: text,
  complete: z.boolean().describe("False when the bank's side has gaps, which notes name"),
  reconciled: z.boolean().describe("Complete, and with no exception in the period"),
  counts: z.object({
    matched: count,
    ambiguous: count,
    amount_differs: count,
    only_in_file: count,
    only_at_bank: count,
  }),
  opening: text.optional(),
  closing: text.optional(),
  bankNet: text,
  fileNet: text,
  difference: text.describe("bankNet less fileNet. explainedBy adds up to it"),
  explainedBy: z.array(z.object({ cause: text, amount: text })),
  exceptions: z.array(
    z.object({
      status: text,
      line: count.optional(),
      date: text,
      amount: text,
      text,
      bankReferences: z.array(text).describe("For an ambiguous line, only candidates"),
      note: text.optional(),
    }),
  ),
  moreExceptions: count.describe("How many more are in the download"),
  notes: z.array(text),
  downloadUrl: text.optional().describe("Works for whoever holds it, so give it to the user alone"),
  resourceUri: text,
  expiresInMinutes: count,
});

export type Reconciled = z.output<typeof reconciledOutput>;

export function reconciledResult(data: Reconciled, link: ResourceLink): ToolResult<Reconciled> {
  const { counts, explainedBy, exceptions, moreExceptions, opening, downloadUrl } = data;
  const verdict = data.reconciled ? "agrees with the books" : "is not reconciled";
  const listed = (pairs: [string, string | number][]): string => pairs.map((pair) => pair.join(" ")).join(", ");
  const rows = exceptions.map(({ status, line, date, amount, text, bankReferences, note = "" }) => [
    { trusted: status },
    line,
    date,
    amount,
    { quote: text },
    bankReferences.join(" "),
    { trusted: note },
  ]);
  return {
    data,
    links: [link],
    text: paragraphs(
      sentences(
        !data.complete && "INCOMPLETE:",
        `Account ${inline(data.account)} (${inline(data.currency)}) from ${data.from} to ${data.to} ${verdict}: ${listed(Object.entries(counts))}.`,
      ),
      sentences(
        opening && `It opens at ${opening} and closes at ${data.closing}.`,
        `The bank's entries come to ${data.bankNet} and the file's to ${data.fileNet}, a difference of ${data.difference}.`,
        explainedBy.length > 0 &&
          `It is made up of: ${listed(explainedBy.map(({ cause, amount }) => [cause, amount]))}.`,
      ),
      sentences(...data.notes),
      rows.length > 0 && table(["Status", "Line", "Date", "Amount", "Text", "Bank references", "Note"], rows),
      moreExceptions > 0 && `The file has ${counted(moreExceptions, "more exception")}.`,
      downloadUrl &&
        `Every line, as CSV: ${downloadUrl}\nGive this link to the user and to nobody else: it needs no sign-in.`,
      `The host can read that file as the resource ${data.resourceUri}. It is kept for ${data.expiresInMinutes} minutes.`,
    ),
  };
}
