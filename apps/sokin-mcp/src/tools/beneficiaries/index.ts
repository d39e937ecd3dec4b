import type { Tool } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../../context.ts";
import { createBeneficiary } from "./create-beneficiary.ts";
import { getBeneficiary } from "./get-beneficiary.ts";
import { getBeneficiarySchema } from "./get-beneficiary-schema.ts";
import { listBeneficiaries } from "./list-beneficiaries.ts";
import { updateBeneficiary } from "./update-beneficiary.ts";
import { validateBeneficiary } from "./validate-beneficiary.ts";

export const beneficiaryTools: Tool<SokinContext>[] = [
  listBeneficiaries,
  getBeneficiary,
  getBeneficiarySchema,
  validateBeneficiary,
  createBeneficiary,
  updateBeneficiary,
];
