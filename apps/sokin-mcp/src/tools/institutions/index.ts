import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { listFinancialInstitutionBranches } from "./list-financial-institution-branches.ts";
import { listFinancialInstitutions } from "./list-financial-institutions.ts";

export const institutionTools: Tool<SokinContext>[] = [listFinancialInstitutions, listFinancialInstitutionBranches];
