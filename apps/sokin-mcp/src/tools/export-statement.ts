import { isInPeriod, StatementCsv } from "@fintech-mcp/ledger";
import { counted, defineTool, inline, paragraphs, READS } from "@fintech-mcp/mcp-core";
import { DOWNLOAD_MINUTES } from "@fintech-mcp/mcp-core/downloads";
import {
  checkPeriod,
  longWalker,
  partContinuation,
  partIncomplete,
  periodInput,
  walkPart,
} from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { currencyOf } from "../provider/accounts.ts";
import { dayOf, entryOf, ledgerSource } from "../reports/ledgers.ts";
import { ACCOUNT_HINT, refuseBlank } from "../wording/refusals.ts";
import { accountReference } from "./parameters.ts";

/** A longer period comes in several files. */
const MAX_ROWS = 100_000;

const output = z.object({
  fileName: z.string(),
  rows: z.int(),
  complete: z.boolean().describe("Whether this one file holds the whole period"),
  incomplete: partIncomplete.optional(),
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
    continuation: partContinuation,
  },
  output,
  async run({ account_reference: account, continuation, ...period }, context: SokinContext) {
    refuseBlank("account_reference", account);
    checkPeriod(period);
    const longWalk = longWalker(context, Date.now());
    const currency = await currencyOf(context, account);
    const statement = new StatementCsv();
    const part = { longWalk, query: [account, period.from, period.to], continuation, limit: MAX_ROWS };
    const rest = await walkPart(
      ledgerSource(context, account, period),
      { ...part, filter: (row) => isInPeriod(dayOf(row.effectiveDate), period) },
      (row) => statement.add(entryOf(row, { id: account, currency })),
    );
    const lastPart = { nextStep: "This is the last part. Together with the earlier files it covers the period." };
    const gap = rest ?? (continuation ? lastPart : undefined);
    const covers = `${inline(account)} (${inline(currency)}) from ${period.from} to ${period.to}`;
    const bytes = statement.finish(gap && `INCOMPLETE: this file holds only part of the ledger of ${covers}.`);
    const name = `${context.mode === "sandbox" ? "sample_" : ""}statement_${account}_${period.from}_${period.to}`;
    const { userId, grantId } = context.caller;
    const file = { userId, grantId, fileName: `${name}${gap ? "_incomplete" : ""}.csv`, bytes };
    const { link, url } = await context.statements.save(file);
    const data = {
      fileName: link.name,
      rows: statement.rows,
      complete: !gap,
      incomplete: gap,
      resourceUri: link.uri,
      downloadUrl: url,
      expiresInMinutes: DOWNLOAD_MINUTES,
    };
    return { text: describe(data, covers), data, links: [link] };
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
    `The host can read the file as the resource ${resourceUri}. It is kept for ${DOWNLOAD_MINUTES} minutes.`,
  );
}
