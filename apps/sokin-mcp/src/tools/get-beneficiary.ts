import { defineTool, paragraphs, READS } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { orNameAsId } from "../payees/find-payee.ts";
import { withOwnChecks } from "../payees/name-checks.ts";
import { describePayeeChange } from "../payees/payee-changes.ts";
import { payeeText, paymentBlocks } from "../payees/payee-text.ts";
import * as provider from "../provider/beneficiaries.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { structured } from "../provider/response-mode.ts";
import { PAYEE_HINT, required } from "../wording/refusals.ts";
import { beneficiaryId, corporateReference } from "./payee-parameters.ts";

export const getBeneficiary = defineTool({
  name: "get_beneficiary",
  title: "Get Beneficiary",
  description: "Reads one payee, with each destination's account details and validation status.",
  annotations: READS,
  referenceHint: PAYEE_HINT,
  input: { beneficiary_id: beneficiaryId, corporate_reference: corporateReference },
  output: z.looseObject({ data: provider.payee, warnings: z.array(z.string()).optional() }),
  async run({ beneficiary_id, corporate_reference }, context: SokinContext) {
    required("beneficiary_id", beneficiary_id);
    const corporate = await resolveCorporate(context, corporate_reference);
    const found = await provider
      .getBeneficiary(context, corporate, beneficiary_id)
      .catch(orNameAsId(context, corporate, beneficiary_id));
    const changes = await context.payeeChanges.recent(found.data.externalReference).then(
      (change) => (change ? [describePayeeChange(change)] : []),
      () => ["Whether this payee was changed recently could not be checked."],
    );
    const warnings = [...changes, ...paymentBlocks(found.data)];
    const shown = await withOwnChecks(context, corporate, found);
    return {
      text: paragraphs(payeeText(shown.data), ...warnings),
      data: { ...structured(context, shown), ...(warnings.length > 0 && { warnings }) },
    };
  },
});
