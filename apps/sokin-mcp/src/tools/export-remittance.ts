import { defineTool, paragraphs, READS, sentences } from "@fintech-mcp/mcp-core";
import { DOWNLOAD_MINUTES } from "@fintech-mcp/mcp-core/downloads";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { fold } from "../provider/canonical.ts";
import { writeTime } from "../provider/times.ts";
import { advicePage, verdictOf } from "../remittance/advice-page.ts";
import { ADVICE_HINT, readAdvice } from "../remittance/read-advice.ts";
import { required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";

export const exportRemittance = defineTool({
  name: "export_remittance",
  title: "Export Remittance Advice",
  toolset: "plus",
  description: "Links to a printable remittance advice or proof of payment.",
  annotations: READS,
  referenceHint: ADVICE_HINT,
  input: {
    reference: cappedText().describe("A payment's reference or key, or a batch_id"),
    payee: cappedText().optional().describe("Only this beneficiary id"),
  },
  output: z.object({
    payments: z.int(),
    paid: z.int().describe("Those that Sokin shows as processed"),
    unconfirmed: z.int().describe("Those whose state is unknown"),
    madeAt: z.string(),
    fileName: z.string(),
    resourceUri: z.string(),
    downloadUrl: z.string().optional().describe("Works for whoever holds it, so give it to the user alone"),
    expiresInMinutes: z.int(),
  }),
  async run(args, context: SokinContext) {
    const reference = required("reference", args.reference).trim();
    // Taken first, so that no status is older than the time on the page.
    const madeAt = Date.now();
    const advice = await readAdvice(context, reference, args.payee?.trim());
    const { payments } = advice;
    const isSample = context.mode === "sandbox";
    const bytes = Buffer.from(await advicePage(advice, { madeAt, isSample }));
    // A key or a batch's id can submit, so it stays out of a file that is passed on.
    const fileName = `${isSample ? "sample_" : ""}remittance_${writeTime(madeAt).slice(0, 19)}.html`;
    const { userId, grantId } = context.caller;
    const { link, url } = await context.advices.save({ userId, grantId, fileName, bytes });
    const data = {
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
      sentences(
        `Made ${link.name}, as of ${data.madeAt}. ${verdictOf(payments)}`,
        data.unconfirmed > 0 &&
          `The state of ${data.unconfirmed} could not be confirmed: do not pay again, and check with get_payment_batch.`,
        new Set(payments.map(({ payee }) => fold(payee))).size > 1 &&
          "Each payee has its own sheet. For a file to send to one of them, pass payee.",
      ),
      url &&
        `Download: ${url}\nGive this link to the user alone: it needs no sign-in. They can open the file and print it.`,
      `The host can read the page as the resource ${link.uri}. It is kept for ${DOWNLOAD_MINUTES} minutes.`,
    );
    return { text, data, links: [link] };
  },
});
