import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { getDocumentationLinks } from "./get-documentation-links.ts";
import { playCheetahDash } from "./play-cheetah-dash.ts";
import { visualize } from "./visualize.ts";

export const extraTools: Tool<SokinContext>[] = [getDocumentationLinks, visualize, playCheetahDash];
