import { type Cell, inline, quote, table } from "@fintech-mcp/mcp-core";
import { type Field, railConditionsOf } from "../provider/beneficiary-checks.ts";

const list = (values: string[]): string => inline(values.join(", "));
const asText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export function fieldsTable(fields: Field[]): string {
  return table(["Field", "Type", "Required", "Notes"], fields.map(row));
}

function row(field: Field): Cell[] {
  const conditions = railConditionsOf(field);
  const gates = field.isRequired ? conditions?.flatMap(({ oneOf, value }) => (value ? [] : oneOf)) : [];
  const rails = field.requiredForPaymentRails?.length ? field.requiredForPaymentRails : gates;
  const required = rails?.length ? `only for ${rails.join(", ")}` : field.isRequired ? "yes" : "no";
  const notes = [
    bounds(field),
    field.allowedValues?.length && `one of: ${list(field.allowedValues)}`,
    ...(conditions?.map(({ oneOf, value }) => value && `${inline(value)} only with ${list(oneOf)}`) ?? [
      `conditions: ${quote(asText(field.conditions), 400)}`,
    ]),
    field.conditionalOn != null && `conditional on ${inline(asText(field.conditionalOn))}`,
    field.fixedValue != null && `fixed value: ${quote(asText(field.fixedValue))}`,
  ];
  return [field.name, field.fieldType, required, { trusted: notes.filter(Boolean).join("; ") }];
}

function bounds({ fieldType, min, max }: Field): string | undefined {
  const measure = fieldType === "integer" ? "value" : "length";
  if (min != null && max != null) return `${measure} ${min === max ? min : `${min}-${max}`}`;
  if (min != null) return `${measure} at least ${min}`;
  return max == null ? undefined : `${measure} at most ${max}`;
}
