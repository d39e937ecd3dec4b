import { type Call, inline } from "@fintech-mcp/mcp-core";
import type { Connection } from "../provider/connection.ts";
import { listCorporates } from "../provider/corporates.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import { getInstructionRequest } from "../provider/instruction-requests.ts";
import { getInstruction, type InstructionSummary, listInstructions } from "../provider/instructions.ts";
import { readTime } from "../provider/times.ts";
import { moneyText } from "./figures.ts";
import { misspeltText } from "./refusals.ts";

const MAX_CHOICES = 10;
/** Each corporate's instructions cost a request. */
const MAX_CORPORATES_READ = 5;

/** The argument that names a payment, by tool. `reference` takes a request's or an instruction's. */
export const PAYMENT_ARGUMENTS: Record<string, string> = {
  get_instruction: "instruction_reference",
  get_instruction_request: "instruction_request_reference",
  get_payment_status: "reference",
  create_repeat_payment: "reference",
};

/** What to give instead of a payment's reference that Sokin would not show. Every read is made as the caller. */
export async function checkPaymentReference(
  connection: Connection & Pick<Call, "hasTool">,
  argument: string,
  given: string,
): Promise<string | undefined> {
  if (!connection.hasTool("list_instructions")) return undefined;
  // Only an instruction's reference is all in capitals.
  const [asRequest, asInstruction] = [given.trim(), given.trim().toUpperCase()];
  const [request, instruction] = await Promise.all([
    unlessUnavailable(getInstructionRequest(connection, asRequest)),
    unlessUnavailable(getInstruction(connection, asInstruction)),
  ]);
  const tidied = request ? asRequest : asInstruction;
  if (request && argument === "instruction_reference") {
    const made = request.data.createdInstructionReference;
    return made
      ? `${argument} is a request's reference. Retry with its instruction's, ${inline(made)}.`
      : `${argument} is a request that has made no instruction. Give ${inline(tidied)} to get_instruction_request.`;
  }
  if (instruction && argument === "instruction_request_reference") {
    return `${argument} is an instruction's reference. Give ${inline(tidied)} to get_instruction.`;
  }
  if (request || instruction) return tidied === given ? undefined : misspeltText(argument, tidied);
  // Sokin lists no requests, and one that is moments old must not seem to be missing from a list.
  if (argument === "instruction_request_reference") return undefined;

  const choices = await someInstructions(connection);
  if (choices.length === 0) return undefined;
  return `${argument} names nothing that this login can read, which does not show that a payment was not made. These are some of its instructions, and list_instructions has the rest: ${choices.map(choiceText).join(", ")}.`;
}

async function someInstructions(connection: Connection): Promise<InstructionSummary[]> {
  const corporates = (await listCorporates(connection)).data.items.slice(0, MAX_CORPORATES_READ);
  const pages = await Promise.all(
    corporates.map(({ corporateReference }) =>
      listInstructions(connection, { corporateReference, limit: MAX_CHOICES }),
    ),
  );
  return pages
    .flatMap(({ data }) => data)
    .sort((a, b) => readTime(b.createdAt) - readTime(a.createdAt))
    .slice(0, MAX_CHOICES);
}

function choiceText({ instructionReference, amount, currency, createdAt }: InstructionSummary): string {
  return `${inline(instructionReference)} (${moneyText(amount, currency)}, ${inline(createdAt.slice(0, 10))})`;
}
