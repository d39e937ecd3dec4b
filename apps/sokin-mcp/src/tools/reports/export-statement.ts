import { counted, defineTool, inline, paragraphs, READS } from "@fintech-mcp/mcp-core";
import { checkPeriod, isInPeriod, longWalker, periodInput } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SokinContext } from "../../context.ts";
import { currencyOf } from "../../provider/accounts.ts";
import { CSV_TYPE, downloadPath, statementUri } from "../../statements/delivery.ts";
import { StatementCsv } from "../../statements/statement-csv.ts";
import { STATEMENT_MINUTES } from "../../statements/statement-store.ts";
import { ACCOUNT_HINT, refuseBlank } from "../../wording/refusals.ts";
import { accountReference } from "../parameters.ts";
import { dayOf, ledgerSource } from "./sources.ts";
import { continuationParameter, incomplete, walkPart } from "./walk-in-parts.ts";

/** A longer period comes in several files. */
const MAX_ROWS = 100_000;

const output = z.object({
  fileName: z.string(),
  rows: z.int(),
  complete: z.boolean().describe("Whether this one file holds the whole period"),
  incomplete: incomplete.optional(),
  resourceUri: z.string(),
  downloadUrl: z.string().optional().describe("Works for whoever holds it, so give it to the user alone"),
  expiresInMinutes: z.int(),
});

export const exportStatement = defineTool({
  name: "export_statement",
  title: "Export Statement",
  toolset: "plus",
  description:
    "Exports an account's ledger for a period as a CSV file for a spreadsheet. Returns a short-lived link for the user, not the rows.",
  annotations: READS,
  referenceHint: ACCOUNT_HINT,
  input: {
    account_reference: accountReference,
    from: periodInput.from,
    to: periodInput.to,
    continuation: continuationParameter,
  },
  output,
  async run({ account_reference: account, continuation, ...period }, context: SokinContext) {
    refuseBlank("account_reference", account);
    checkPeriod(period);
    const longWalk = longWalker(context, Date.now());
    const currency = await currencyOf(context, account);
    const statement = new StatementCsv(currency);
    const rest = await walkPart(longWalk, ledgerSource(context, account, period), {
      query: [account, period.from, period.to],
      continuation,
      limit: MAX_ROWS,
      filter: (entry) => isInPeriod(dayOf(entry.effectiveDate), period),
      visit: (entry) => statement.add(entry),
    });
    const lastPart = { nextStep: "This is the last part. Together with the earlier files it covers the period." };
    const gap = rest ?? (continuation ? lastPart : undefined);
    const covers = `${inline(account)} (${inline(currency)}) from ${period.from} to ${period.to}`;
    const csv = statement.finish(gap && `INCOMPLETE: this file holds only part of the ledger of ${covers}.`);
    const nameParts = [
      context.mode === "sandbox" && "sample",
      "statement",
      account,
      period.from,
      period.to,
      gap && "incomplete",
    ];
    const fileName = `${nameParts
      .filter(Boolean)
      .join("_")
      .replace(/[^\w-]/g, "-")}.csv`;

    const { id, downloadToken } = await context.statements.save({ userId: context.caller.userId, fileName, csv });
    const data = {
      fileName,
      rows: statement.rows,
      complete: !gap,
      incomplete: gap,
      resourceUri: statementUri(id),
      downloadUrl: context.publicUrl && context.publicUrl + downloadPath(downloadToken),
      expiresInMinutes: STATEMENT_MINUTES,
    };
    return {
      text: describe(data, covers),
      data,
      links: [{ uri: data.resourceUri, name: fileName, mimeType: CSV_TYPE }],
    };
  },
});

function describe(
  { fileName, rows, incomplete, downloadUrl, resourceUri }: z.output<typeof output>,
  covers: string,
): string {
  const entries = counted(rows, "ledger entry", "ledger entries");
  return paragraphs(
    incomplete
      ? `INCOMPLETE: ${fileName} holds ${entries}, only part of ${covers}. ${incomplete.nextStep}`
      : `Exported ${entries} to ${fileName}: all of ${covers}, both days included.`,
    downloadUrl &&
      `Download: ${downloadUrl}\nGive this link to the user and to nobody else: it needs no sign-in. Do not open it yourself.`,
    `The host can read the file as the resource ${resourceUri}. It is kept for ${STATEMENT_MINUTES} minutes.`,
  );
}
