import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { getInstruction } from "./get-instruction.ts";
import { getInstructionRequest } from "./get-instruction-request.ts";
import { listInstructions } from "./list-instructions.ts";

export const instructionTools: Tool<SokinContext>[] = [listInstructions, getInstruction, getInstructionRequest];
