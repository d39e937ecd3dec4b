import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";

export const paymentTools: Tool<SokinContext>[] = [];
