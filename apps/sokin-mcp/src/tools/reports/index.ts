import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { exportStatement } from "./export-statement.ts";
import { searchPayments } from "./search-payments.ts";
import { summarizePeriod } from "./summarize-period.ts";

export const reportTools: Tool<SokinContext>[] = [summarizePeriod, searchPayments, exportStatement];
