import { counted, defineTool, inline, paragraphs, READS, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { fieldsTable } from "../payees/fields-table.ts";
import * as provider from "../provider/beneficiary-checks.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { structured } from "../provider/response-mode.ts";
import { CORPORATE_HINT } from "../wording/refusals.ts";
import { corporateReference, entityType, isoCode } from "./payee-parameters.ts";

const CORRIDOR = ["currency_code", "country_code", "entity_type"] as const;

export const getBeneficiarySchema = defineTool({
  name: "get_beneficiary_schema",
  title: "Get Beneficiary Schema",
  description:
    "Lists the fields that a new payee needs, as dot-paths. Call it before asking the user for details. Currency, " +
    "country and entity type are required except for sokin_internal. Crypto has no schema: create with USDC or USDT, " +
    "the network as the rail, and crypto.walletAddress.",
  annotations: READS,
  referenceHint: CORPORATE_HINT,
  input: {
    payment_method: z
      .enum(["bank_account", "e_transfer", "virtual_account", "sokin_internal"])
      .describe("Not a rail: pix is virtual_account, internal is sokin_internal, bank rails are bank_account"),
    currency_code: isoCode.optional().describe("ISO 4217"),
    country_code: isoCode.optional().describe("ISO alpha-2, of the account"),
    entity_type: entityType.optional().describe("Of the payee"),
    autodeposit_enrolled: z
      .preprocess((value) => (typeof value === "boolean" ? `${value}` : value), z.enum(["true", "false", "unknown"]))
      .optional()
      .describe("e_transfer only. Omitting it means true, so pass unknown if unchecked"),
    corporate_reference: corporateReference,
  },
  output: provider.payeeSchema,
  async run(args, context: SokinContext) {
    const missing = CORRIDOR.filter((name) => !args[name]);
    if (missing.length > 0 && args.payment_method !== "sokin_internal") {
      throw new ToolError(
        `Error: ${missing.join(", ")} required for payment_method '${args.payment_method}' (only sokin_internal can omit them).`,
      );
    }
    const schema = await provider.getBeneficiarySchema(context, {
      corporateReference: await resolveCorporate(context, args.corporate_reference),
      paymentMethod: args.payment_method,
      currencyCode: args.currency_code || undefined,
      countryCode: args.country_code || undefined,
      entityType: args.entity_type,
      autodepositEnrolled: args.autodeposit_enrolled,
    });
    const { condition, fields } = schema.data;
    const corridor = [condition.paymentMethod, condition.currencyCode, condition.countryCode, condition.entityType];
    const text = paragraphs(
      `Beneficiary schema for ${inline(corridor.filter(Boolean).join(" / "))} -- ${counted(fields.length, "field")}:`,
      fieldsTable(fields),
      "In create_beneficiary the first part of each name is a snake_case parameter, and inner keys stay camelCase.",
    );
    return { text, data: structured(context, schema) };
  },
});
