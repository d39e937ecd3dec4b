export interface Schema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: unknown[];
  [keyword: string]: unknown;
}

export interface Row {
  /** As in `cards[].limit`. A map's keys are `*`. */
  path: string;
  type: string;
  /** Within its parent, if that is present. */
  required: boolean;
  /** Markdown. */
  notes: string;
}

const BOUNDS = {
  minimum: "at least",
  exclusiveMinimum: "over",
  maximum: "at most",
  exclusiveMaximum: "under",
  minLength: "min length",
  maxLength: "max length",
  minItems: "min items",
  maxItems: "max items",
  format: "format",
  pattern: "pattern",
  default: "default",
};

/** Keeps a description as text where Markdown would take it for markup. Its code spans stay. */
export function prose(text: string): string {
  return text.replace(/`[^`]*`|[<*\\]/g, (found) => (found.length > 1 ? found : `\\${found}`));
}

/** One row for each field of an object schema, at every depth. */
export function rowsOf(schema: Schema, path = ""): Row[] {
  const { properties = {}, required = [], items, additionalProperties } = schema;
  const prefix = path && `${path}.`;
  return [
    ...Object.entries(properties).flatMap(([name, field]) => [
      { path: prefix + name, type: typeOf(field), required: required.includes(name), notes: notesOf(field) },
      ...rowsOf(field, prefix + name),
    ]),
    ...(items ? rowsOf(items, `${path}[]`) : []),
    ...(typeof additionalProperties === "object" ? rowsOf(additionalProperties, `${prefix}*`) : []),
    ...branchesOf(schema).flatMap((branch) => rowsOf(branch, path)),
  ];
}

const branchesOf = (schema: Schema): Schema[] => schema.anyOf ?? schema.oneOf ?? [];
const literal = (value: unknown): string => `\`${typeof value === "string" && value ? value : JSON.stringify(value)}\``;

function typeOf(schema: Schema): string {
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map(literal).join(", ");
  if (schema.items) return `array of ${typeOf(schema.items)}`;
  const types = [schema.type ?? branchesOf(schema).map(typeOf)].flat();
  return [...new Set(types)].join(" or ") || "any";
}

function notesOf(schema: Schema): string {
  const parts = [schema, ...branchesOf(schema)];
  const bounds = parts.flatMap((part) =>
    Object.entries(BOUNDS).flatMap(([keyword, words]) => (keyword in part ? `${words} ${literal(part[keyword])}` : [])),
  );
  const description = parts.find((part) => part.description)?.description ?? "";
  return `${prose(description)}${bounds.length > 0 ? ` (${bounds.join(", ")})` : ""}`.trim();
}
