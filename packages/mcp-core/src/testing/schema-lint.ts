import type { JsonSchema } from "../tool/json-schemas.ts";

const REFUSED_KEYWORDS = [
  "$ref",
  "$schema",
  "$defs",
  "anyOf",
  "oneOf",
  "allOf",
  "exclusiveMinimum",
  "exclusiveMaximum",
];

/** What in an input schema would make some host hide or refuse the tool, or leave a model guessing. */
export function* schemaProblems(schema: JsonSchema, path: string): Generator<string> {
  for (const keyword of REFUSED_KEYWORDS) if (keyword in schema) yield `${path} uses ${keyword}`;
  if (typeof schema.type !== "string") yield `${path} has no single type`;
  const { additionalProperties = {} } = schema;
  if (typeof additionalProperties === "boolean") yield `${path} has a boolean additionalProperties`;
  else if (Object.keys(additionalProperties as JsonSchema).length > 0)
    yield* schemaProblems(additionalProperties as JsonSchema, `${path}.*`);
  if (schema.items) yield* schemaProblems(schema.items, `${path}[]`);
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    if (!property.description) yield `${path}.${name} has no description`;
    yield* schemaProblems(property, `${path}.${name}`);
  }
}
