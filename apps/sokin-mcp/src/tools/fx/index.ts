import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";

export const fxTools: Tool<SokinContext>[] = [];
