import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { listBeneficiaries } from "./list-beneficiaries.ts";

export const beneficiaryTools: Tool<SokinContext>[] = [listBeneficiaries];
