import type { Hono } from "hono";
import { z } from "zod";
import { requireAccount, requireCorporate, requireUser } from "../access.ts";
import { envelope, page, pageQuery, refuse } from "../envelope.ts";
import { transactionReferenceOf } from "../lifecycle.ts";
import { wireDecimal, wireTime } from "../wire.ts";
import type { Instruction, User, World } from "../world.ts";
import { inListOrder } from "./instruction-order.ts";

const listQuery = z.strictObject({
  corporateReference: z.string().optional(),
  ccaReference: z.string().optional(),
  completed: z.stringbool({ truthy: ["true"], falsy: ["false"] }).optional(),
  ...pageQuery,
  limit: pageQuery.limit.unwrap().default(20),
});

const DISPLAY_STATUS = {
  ApprovalInitiated: "Approval Initiated",
  PaymentInstructed: "Pending Settlement",
  Processed: "Processed",
  Failed: "Failed",
};

export function addInstructionRoutes(app: Hono, world: World): void {
  app.get("/instructions", (c) => {
    const user = requireUser(world, c, "instruction_read");
    const { corporateReference, ccaReference, completed, ...paging } = listQuery.parse(c.req.query());
    if (corporateReference && ccaReference) refuse(400, "Give corporateReference or ccaReference, not both");
    const owner = ccaReference
      ? requireAccount(world, user, ccaReference)
      : requireCorporate(world, user, corporateReference);
    const { all, open } = owner.instructions;
    const filter = {
      keep: (instruction: Instruction) => open.has(instruction) !== completed,
      total: completed ? all.length - open.size : open.size,
    };
    const { rows, newestFirst } = inListOrder(all, world.settings);
    const { instructionRepeats, instructionTotals } = world.settings;
    const pageOf = (limit: number) =>
      page(rows, {
        ...paging,
        limit,
        scope: `instructions/${owner.reference}/${completed ?? ""}`,
        newestFirst,
        filter: completed === undefined ? undefined : filter,
        view: (instruction) => viewSummary(world, instruction),
      });
    const { pagination, ...listed } = pageOf(paging.limit);
    const overlaps = pagination.hasMore && instructionRepeats > 0 && instructionRepeats < paging.limit;
    const { nextToken } = overlaps ? pageOf(paging.limit - instructionRepeats).pagination : pagination;
    const totalItems = instructionTotals ? pagination.totalItems : undefined;
    return c.json({ ...listed, pagination: { ...pagination, nextToken, totalItems } });
  });

  app.get("/instructions/:reference", (c) => {
    const user = requireUser(world, c, "instruction_read");
    return c.json(envelope(viewInstruction(world, requireInstruction(world, user, c.req.param("reference")))));
  });

  app.get("/approval-evaluations/by-instruction/:reference", (c) => {
    const user = requireUser(world, c, "instruction_read");
    const { decision, reference } = requireInstruction(world, user, c.req.param("reference"));
    if (!decision) refuse(404, "Approval evaluation not found");
    return c.json(envelope({ instructionReference: reference, decisions: [decision] }));
  });
}

function requireInstruction(world: World, user: User, reference: string): Instruction {
  const instruction = world.instructions.get(reference) ?? refuse(404, "Instruction not found");
  requireAccount(world, user, instruction.account.reference);
  return instruction;
}

function viewShared(world: World, instruction: Instruction): object {
  return {
    corporateReference: instruction.account.corporate.reference,
    instructionType: instruction.type,
    amount: wireDecimal(world, instruction.amount, instruction.account.currency),
    status: instruction.status,
    displayStatus: DISPLAY_STATUS[instruction.status],
    createdAt: wireTime(instruction.createdAt),
    updatedAt: wireTime(instruction.updatedAt),
  };
}

function viewSummary(world: World, instruction: Instruction): object {
  return {
    instructionReference: instruction.reference,
    ccaReference: instruction.account.reference,
    currency: instruction.account.currency,
    ...viewShared(world, instruction),
  };
}

export function viewInstruction(world: World, instruction: Instruction): object {
  const { account, quote, destinationAccount } = instruction;
  const otherCorporate =
    destinationAccount?.corporate === account.corporate ? undefined : destinationAccount?.corporate;
  return {
    externalReference: instruction.reference,
    ...viewShared(world, instruction),
    failureReason: instruction.failureReason,
    corporateCurrencyAccount: account.reference,
    destinationAmount: quote ? wireDecimal(world, quote.buyAmount, quote.buyCurrency) : null,
    sourceCurrency: account.currency,
    destinationCurrency: instruction.receivedCurrency,
    beneficiaryReference: instruction.payee?.externalReference ?? null,
    senderReference: instruction.senderReference ?? null,
    paymentPurpose: instruction.purpose ?? null,
    paymentReference: instruction.status === "Processed" ? transactionReferenceOf(instruction) : null,
    sokinFxFee: wireDecimal(world, quote?.fee ?? 0n, account.currency),
    sokinTransactionFee: wireDecimal(world, instruction.sokinFee, account.currency),
    resellerTransactionFee: wireDecimal(world, instruction.resellerFee, account.currency),
    destinationCorporateReference: otherCorporate?.reference ?? null,
    destinationCorporateCurrencyAccount: destinationAccount?.reference ?? null,
    instructionRequestReference: instruction.requestReference,
    quoteId: quote?.id ?? null,
    version: instruction.version,
  };
}
