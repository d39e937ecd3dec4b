import type { ApprovalOptions } from "@fintech-mcp/approvals";
import type { SorenPayContext } from "../context.ts";
import type { PaymentOrder } from "../provider/payments.ts";
import { readWhose } from "./workspace.ts";

export const approvalOptions: Omit<ApprovalOptions<SorenPayContext>, "writes"> = {
  customersOf: async (context) => [(await readWhose(context)).customer],
  async bankDetails({ details }) {
    const { beneficiary } = (details as { order: Partial<PaymentOrder> }).order;
    if (!beneficiary) return undefined;
    const { name, iban, swiftBic, countryCode } = beneficiary;
    const fields = { Holder: name, "IBAN or account": iban, BIC: swiftBic, Country: countryCode };
    return Object.entries(fields).flatMap(([label, value]) => (value ? { label, value } : []));
  },
};
