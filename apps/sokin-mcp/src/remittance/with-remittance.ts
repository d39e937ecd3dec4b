import { paragraphs, sentences, type ToolResult } from "@fintech-mcp/mcp-core";
import { DOWNLOAD_MINUTES } from "@fintech-mcp/mcp-core/downloads";
import { z } from "zod";
import type { Batch } from "../batches/batch-record.ts";
import type { SokinContext } from "../context.ts";
import { fold } from "../provider/canonical.ts";
import { writeTime } from "../provider/times.ts";
import { advicePage, verdictOf } from "./advice-page.ts";
import { readAdvice } from "./read-advice.ts";

export const remittanceParameter = z
  .boolean()
  .optional()
  .describe("true adds a link to a printable remittance advice or proof of payment");

export const remittanceOutput = z
  .object({
    payments: z.int(),
    paid: z.int().describe("Those that Sokin shows as processed"),
    unconfirmed: z.int().describe("Those whose state is unknown"),
    madeAt: z.string(),
    fileName: z.string(),
    resourceUri: z.string(),
    downloadUrl: z.string().optional().describe("Works for whoever holds it, so give it to the user alone"),
    expiresInMinutes: z.int(),
  })
  .optional();

/** Adds a remittance advice to the result that says where a payment or a batch stands. */
export async function withRemittance<Data>(
  context: SokinContext,
  standing: ToolResult<Data>,
  subject: Batch | string,
  payee?: string,
): Promise<ToolResult<Data & { remittance: z.output<typeof remittanceOutput> }>> {
  // Taken first, so that no status is older than the time on the page.
  const madeAt = Date.now();
  const advice = await readAdvice(context, subject, payee);
  const { payments } = advice;
  const isSample = context.mode === "sandbox";
  const bytes = Buffer.from(await advicePage(advice, { madeAt, isSample }));
  // A key or a batch's id can submit, so it stays out of a file that is passed on.
  const fileName = `${isSample ? "sample_" : ""}remittance_${writeTime(madeAt).slice(0, 19)}.html`;
  const { userId, clientId, grantId } = context.caller;
  const { link, url } = await context.advices.save({ userId, clientId, grantId, fileName, bytes });
  const remittance = {
    payments: payments.length,
    paid: payments.filter(({ state }) => state === "paid").length,
    unconfirmed: payments.filter(({ state }) => state === "unconfirmed").length,
    madeAt: writeTime(madeAt),
    fileName: link.name,
    resourceUri: link.uri,
    downloadUrl: url,
    expiresInMinutes: DOWNLOAD_MINUTES,
  };
  const text = paragraphs(
    standing.text,
    sentences(
      `Made ${link.name}, as of ${remittance.madeAt}. ${verdictOf(payments)}`,
      remittance.unconfirmed > 0 && `The state of ${remittance.unconfirmed} could not be confirmed: do not pay again.`,
      new Set(payments.map((each) => fold(each.payee))).size > 1 &&
        "Each payee has its own sheet. For a file to send to one of them, pass payee.",
    ),
    url &&
      `Download: ${url}\nGive this link to the user alone: it needs no sign-in. They can open the file and print it.`,
    `The host can read the page as the resource ${link.uri}. It is kept for ${DOWNLOAD_MINUTES} minutes.`,
  );
  return { text, data: { ...standing.data, remittance }, links: [link] };
}
