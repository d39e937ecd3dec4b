import { principalOf } from "./access.ts";
import { schedule } from "./agenda.ts";
import { book } from "./ledger.ts";
import { destinationIn, QUOTE_EXPIRED } from "./orders.ts";
import { wireDate } from "./wire.ts";
import type { Instruction, InstructionList, InstructionRequest, LedgerRow, Terms, User, World } from "./world.ts";

export const REJECTION_PREFIX = "Approval rejected: ";

export function recordRequest(world: World, fields: Omit<InstructionRequest, "reference">): InstructionRequest {
  const request = { ...fields, reference: `IR-${fields.type}-${10_001 + world.requests.size}` };
  world.requests.set(request.reference, request);
  return request;
}

/** Turns a request into an instruction that waits for approval, and reserves its money. */
export function acceptRequest(world: World, request: InstructionRequest, terms: Terms, at: number): Instruction {
  const instruction: Instruction = {
    ...terms,
    reference: `INS-${10_001 + world.instructions.size}`,
    requestReference: request.reference,
    status: "ApprovalInitiated",
    failureReason: null,
    createdAt: at,
    updatedAt: at,
    version: 1,
  };
  copyDestination(instruction);
  if (terms.quote) terms.quote.used = true;
  terms.account.reserved += terms.totalDebit;
  for (const list of listsOf(instruction)) {
    list.all.push(instruction);
    list.open.add(instruction);
  }
  world.instructions.set(instruction.reference, instruction);
  world.payments.push(instruction);
  request.outcome = { status: "Accepted", instruction, referenceAt: at + world.settings.referenceLagMs };
  return instruction;
}

/** An instruction made outside the API, which no idempotency key protects. */
export function instructInPortal(world: World, user: User, terms: Terms, at: number): Instruction {
  const { type, account } = terms;
  const request = recordRequest(world, {
    type,
    account,
    user,
    idempotencyKey: "",
    body: null,
    posts: 0,
    readableAt: at,
  });
  return acceptRequest(world, request, terms, at);
}

/** With no `approver`, the corporate has no approval rule. */
export function approve(world: World, instruction: Instruction, at: number, approver?: User): void {
  if (instruction.quote && instruction.quote.expiresAt <= at) {
    fail(instruction, REJECTION_PREFIX + QUOTE_EXPIRED, at);
    return;
  }
  if (approver) instruction.decision = { decision: "Approved", decidedBy: principalOf(approver), comment: null };
  move(instruction, "PaymentInstructed", at);
  schedule(world, at + world.settings.payoutMs, (dueAt) => {
    if (instruction.status !== "PaymentInstructed") return;
    if (world.settings.payeeResolved === "at_payout") copyDestination(instruction);
    if (instruction.payee && !instruction.destination) fail(instruction, "The beneficiary cannot be paid", dueAt);
    else payOut(instruction, dueAt);
  });
}

export function reject(instruction: Instruction, approver: User, comment: string, at: number): void {
  instruction.decision = { decision: "Rejected", decidedBy: principalOf(approver), comment };
  fail(instruction, REJECTION_PREFIX + comment, at);
}

export function fail(instruction: Instruction, reason: string, at: number): void {
  instruction.failureReason = reason;
  close(instruction, "Failed", at);
}

export function payOut(instruction: Instruction, at: number): void {
  close(instruction, "Processed", at);
  const { account, destinationAccount, payee, type } = instruction;
  const [sent, arrived] = type === "FX" ? ["FX Trade", "FX Trade"] : ["sokin_direct_send", "sokin_direct_receive"];
  const conversion = `${account.currency} to ${instruction.receivedCurrency} conversion`;
  const fees = instruction.sokinFee + instruction.resellerFee;
  const debit: LedgerRow = {
    amount: instruction.totalDebit - fees,
    direction: "debit",
    type: destinationAccount ? sent : "withdrawal",
    effectiveDate: wireDate(at),
    counterparty: payee?.displayName ?? null,
    description: type === "FX" ? conversion : (instruction.senderReference ?? null),
    transactionReference: transactionReferenceOf(instruction),
  };
  book(account, [debit]);
  if (fees > 0n)
    book(account, [{ ...debit, amount: fees, type: "withdrawal", counterparty: "Sokin", description: "Fees" }]);
  if (!destinationAccount) return;
  const counterparty = payee ? account.corporate.name : null;
  book(destinationAccount, [
    { ...debit, amount: instruction.received, direction: "credit", type: arrived, counterparty },
  ]);
}

export function transactionReferenceOf(instruction: Instruction): string {
  return instruction.reference.replace("INS", "TXN");
}

function copyDestination(instruction: Instruction): void {
  const payee = instruction.payee && instruction.account.corporate.payees.get(instruction.payee.externalReference);
  instruction.destination = payee && structuredClone(destinationIn(payee, instruction.receivedCurrency));
}

function close(instruction: Instruction, status: "Processed" | "Failed", at: number): void {
  instruction.account.reserved -= instruction.totalDebit;
  for (const list of listsOf(instruction)) list.open.delete(instruction);
  move(instruction, status, at);
}

function move(instruction: Instruction, status: Instruction["status"], at: number): void {
  instruction.status = status;
  instruction.updatedAt = at;
  instruction.version += 1;
}

function listsOf({ account }: Instruction): InstructionList[] {
  return [account.instructions, account.corporate.instructions];
}
