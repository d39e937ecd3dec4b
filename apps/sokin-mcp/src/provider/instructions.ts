import { z } from "zod";
import type { Connection } from "./connection.ts";
import {
  decimal,
  type Fetched,
  isoDated,
  message,
  optionalText,
  type Paging,
  pagination,
  reply,
  wireObject,
} from "./envelope.ts";
import { routes } from "./routes.ts";
import { hasFailed, rejectionIn } from "./statuses.ts";

const shared = {
  corporateReference: z.string(),
  instructionType: z.string(),
  amount: decimal,
  displayStatus: z.string(),
  createdAt: z.string(),
  updatedAt: z.string(),
};

const instructionSummary = wireObject({
  instructionReference: z.string(),
  ccaReference: z.string(),
  currency: z.string(),
  ...shared,
  createdAt: isoDated,
  updatedAt: isoDated,
});
export type InstructionSummary = z.output<typeof instructionSummary>;

export const instruction = wireObject({
  externalReference: z.string(),
  ...shared,
  failureReason: optionalText,
  corporateCurrencyAccount: z.string(),
  destinationAmount: decimal.nullish(),
  sourceCurrency: z.string(),
  destinationCurrency: z.string(),
  beneficiaryReference: optionalText,
  senderReference: optionalText,
  paymentPurpose: optionalText,
  paymentReference: optionalText,
  sokinFxFee: decimal,
  sokinTransactionFee: decimal,
  resellerTransactionFee: decimal,
  destinationCorporateReference: optionalText,
  destinationCorporateCurrencyAccount: optionalText,
  instructionRequestReference: optionalText,
});
export type Instruction = z.output<typeof instruction>;

export const instructionPage = wireObject({ message, data: z.array(instructionSummary), pagination });
const instructionDetail = wireObject({ message, data: instruction });
const [pageReply, detailReply] = [reply(instructionPage), reply(instructionDetail)];

const approval = z.object({
  data: z.object({
    decisions: z.array(z.object({ decision: z.string(), decidedBy: z.string(), comment: optionalText })),
  }),
});

export type InstructionOwner = { corporateReference: string } | { ccaReference: string };

export function listInstructions(
  { request }: Connection,
  query: InstructionOwner & Paging & { completed?: boolean },
  signal?: AbortSignal,
): Fetched<typeof instructionPage> {
  return request(routes.listInstructions, { query: { ...query }, schema: pageReply, signal });
}

export function getInstruction(
  { request }: Connection,
  reference: string,
  signal?: AbortSignal,
): Fetched<typeof instructionDetail> {
  return request(routes.getInstruction, { params: { reference }, schema: detailReply, signal });
}

/** Sokin has no status for a declined approval: it is `Failed`, and the reason says so. */
export function wasRejected(instruction: Instruction): boolean {
  return hasFailed(instruction) && rejectionIn(instruction.failureReason ?? "") !== undefined;
}

/** Who declined an instruction. A cancellation also counts as rejected, and has no such decision. */
export async function findRejection(
  { request }: Connection,
  reference: string,
): Promise<{ rejectedBy: string; rejectionComment: string } | undefined> {
  const { data } = await request(routes.getApproval, { params: { reference }, schema: approval });
  const rejection = data.decisions.find(({ decision }) => decision === "Rejected");
  return rejection && { rejectedBy: rejection.decidedBy, rejectionComment: rejection.comment ?? "" };
}
