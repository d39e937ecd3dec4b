import { defineTool, READS } from "@fintech-mcp/mcp-core";
import type { SorenPayContext } from "../context.ts";
import {
  type Listing,
  type ListResult,
  listInput,
  listOutput,
  listResult,
  search,
  thirdPartyNote,
} from "../lists/listing.ts";
import { hasFailed, isPaid, type Payment, payment, payments, readPayment, shownPayment } from "../provider/payments.ts";
import { recordId, text } from "./write-parameters.ts";

export const listIntlPayments = defineTool({
  name: "list_intl_payments",
  title: "List international payments",
  description:
    'Lists international payments, newest first, with status, final rate and the reason for a failure. For "has that payment arrived?", pass its id.',
  annotations: READS,
  toolset: "plus",
  scope: "read:treasury",
  referenceHint: "Leave out id to list the payments.",
  input: { id: text(100).pipe(recordId).optional().describe("Only this payment"), ...listInput },
  output: listOutput(payment),
  async run({ id, limit, cursor }, context: SorenPayContext) {
    if (!id) return (await search(payments, context, { limit, cursor, query: ["payments"] })).show(render);
    return render({ rows: [await readPayment(context.request, id)], paging: { complete: true }, notes: [] });
  },
});

function render(listing: Listing<Payment>): ListResult<ReturnType<typeof shownPayment>> {
  const { rows } = listing;
  const [paid, failed] = [rows.filter(isPaid).length, rows.filter(hasFailed).length];
  return listResult(`Found ${rows.length} payments.`, { ...listing, rows: rows.map(shownPayment) }, [
    rows.length > 0 &&
      `Of those shown, ${paid} completed, ${failed} failed, and ${rows.length - paid - failed} are not known to have arrived.`,
    thirdPartyNote(rows, "beneficiaryName, description and failureReason"),
  ]);
}
