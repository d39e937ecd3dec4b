import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { createPaymentBatch } from "./create-payment-batch.ts";
import { getPaymentBatch } from "./get-payment-batch.ts";
import { submitPaymentBatch } from "./submit-payment-batch.ts";

export const batchTools: Tool<SokinContext>[] = [createPaymentBatch, submitPaymentBatch, getPaymentBatch];
