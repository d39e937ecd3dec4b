import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { createFxPaymentInstruction } from "./create-fx-payment-instruction.ts";
import { createFxQuote } from "./create-fx-quote.ts";
import { getFxQuote } from "./get-fx-quote.ts";
import { settleFxQuote } from "./settle-fx-quote.ts";
import { submitFxPaymentInstruction } from "./submit-fx-payment-instruction.ts";

export const fxTools: Tool<SokinContext>[] = [
  getFxQuote,
  createFxQuote,
  settleFxQuote,
  createFxPaymentInstruction,
  submitFxPaymentInstruction,
];
