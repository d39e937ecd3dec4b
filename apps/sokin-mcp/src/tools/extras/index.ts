import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { getDocumentationLinks } from "./get-documentation-links.ts";

export const extraTools: Tool<SokinContext>[] = [getDocumentationLinks];
