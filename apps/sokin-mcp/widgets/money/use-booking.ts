import { type Host, readAmount, usePolledStage } from "@fintech-mcp/cards";
import { add, subtract, toDecimal } from "@fintech-mcp/money";
import * as z from "zod";
import { decimal, optionalText } from "../../src/provider/envelope.ts";
import type { FeeBreakdown } from "../../src/provider/validation.ts";
import type { Progress } from "./use-progress.ts";

const booking = z.object({
  amount: decimal,
  destinationAmount: decimal.nullish(),
  sourceCurrency: z.string(),
  sokinTransactionFee: decimal,
  resellerTransactionFee: decimal,
  destinationCorporateCurrencyAccount: optionalText,
});
export type Booking = z.output<typeof booking>;

/** Sokin's own figures for a payment that it has processed. A fee may have fallen since the review. */
export function useBooking(host: Host, { stage, instructionReference }: Progress): Booking | undefined {
  return usePolledStage<{ stage: string; booking?: Booking }>(
    stage === "paid" ? (instructionReference ?? undefined) : undefined,
    { stage: "unread" },
    (reading) => reading === "done",
    async (instruction_reference) => {
      const reply = await host.call("get_instruction", { instruction_reference }, z.object({ data: booking }));
      if (reply.ok) return { ok: true, value: { stage: "done", booking: reply.value.data } };
      // A login that may not read instructions would be refused for ever.
      return reply.code === "refused" ? { ok: true, value: { stage: "done" } } : reply;
    },
  ).booking;
}

/** An instruction gives the amount as ordered and each fee, but no total, and what arrives only for a conversion. */
export function chargesIn(booking: Booking, areFeesInside?: boolean): FeeBreakdown | undefined {
  const { sourceCurrency, sokinTransactionFee: sokinFee, resellerTransactionFee: resellerFee } = booking;
  const [amount, sokin, reseller] = [booking.amount, sokinFee, resellerFee].map((each) =>
    readAmount(each, sourceCurrency),
  );
  if (!amount || !sokin || !reseller) return undefined;
  const fees = add(sokin, reseller);
  const [debit, received] = areFeesInside ? [amount, subtract(amount, fees)] : [add(amount, fees), amount];
  return {
    amount: toDecimal(debit),
    destinationAmount: booking.destinationAmount ?? toDecimal(received),
    sokinFee,
    resellerFee,
  };
}
