import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { cancelPaymentDraft } from "./cancel-payment-draft.ts";
import { createPaymentInstruction } from "./create-payment-instruction.ts";
import { createRepeatPayment } from "./create-repeat-payment.ts";
import { getPaymentStatus } from "./get-payment-status.ts";
import { listPaymentDrafts } from "./list-payment-drafts.ts";
import { submitPaymentInstruction } from "./submit-payment-instruction.ts";
import { validatePaymentInstruction } from "./validate-payment-instruction.ts";

export const paymentTools: Tool<SokinContext>[] = [
  validatePaymentInstruction,
  createPaymentInstruction,
  submitPaymentInstruction,
  getPaymentStatus,
  listPaymentDrafts,
  cancelPaymentDraft,
  createRepeatPayment,
];
