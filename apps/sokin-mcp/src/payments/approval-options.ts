import type { ApprovalOptions } from "@fintech-mcp/approvals";
import { bankDetailsOf } from "../payees/bank-details.ts";
import { getBeneficiary } from "../provider/beneficiaries.ts";
import { listCorporates } from "../provider/corporates.ts";
import { hashDestinations } from "../provider/destinations.ts";
import type { PaymentContext } from "./context.ts";
import type { Details } from "./draft.ts";
import { type SubmittedOrder, WRITES } from "./payment-write.ts";
import { setbackOf } from "./submit-refusals.ts";

export const approvalOptions: ApprovalOptions<PaymentContext> = {
  writes: Object.values(WRITES),
  async customersOf(context) {
    return (await listCorporates(context)).data.items.map(({ corporateReference }) => corporateReference);
  },
  async bankDetails(draft, context) {
    const { order, reviewed } = draft.details as Details;
    if (order.type === "FX" || !reviewed.corporate || !reviewed.destinations) return undefined;
    const { currency, hash } = reviewed.destinations;
    const { data: payee } = await getBeneficiary(context, reviewed.corporate, order.payee);
    if (!context.secrets.some((secret) => hashDestinations(secret, payee, currency) === hash)) return undefined;
    return bankDetailsOf(payee.destinations.filter(({ currencyCode }) => currencyCode === currency));
  },
  explain: (submitted) => setbackOf(submitted as SubmittedOrder),
};
