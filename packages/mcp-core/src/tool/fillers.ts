/**
 * Some clients must send every argument and may never send null, and their model can write only what the schema
 * allows. So each optional parameter is published with a value that means "left out", and that value is dropped again.
 */
import type { JsonSchema } from "./json-schemas.ts";

/** An enum's filler. It cannot be `""`, because Gemini refuses a tool that lists an empty value. */
const UNSET = "unset";
const DAY_OR_NOTHING = "^(\\d{4}-\\d\\d-\\d\\d)?$";

const startsAboveZero = ({ type, minimum }: JsonSchema): boolean => type === "integer" && Number(minimum) > 0;

/** `schema` as it is published, with room for a filler in each optional parameter. */
export function withRoomForFillers(schema: JsonSchema): JsonSchema {
  const { properties, required, items } = schema;
  if (items) return { ...schema, items: withRoomForFillers(items) };
  if (!properties) return schema;
  const widened = Object.entries(properties).map(([name, property]) => [
    name,
    withRoomForFillers(required?.includes(name) ? property : widen(property)),
  ]);
  return { ...schema, properties: Object.fromEntries(widened) };
}

function widen(schema: JsonSchema): JsonSchema {
  // A model with nothing to say picks the first value, and some clients strip `default` before it sees the schema.
  if (schema.type === "string" && schema.enum) {
    return { ...schema, enum: [...new Set([schema.default ?? UNSET, ...schema.enum])] };
  }
  if (schema.default !== undefined) return schema;
  if (startsAboveZero(schema)) return { ...schema, minimum: 0, description: `${schema.description} (0: unset)` };
  const { format, ...rest } = schema;
  return format === "date" ? { ...rest, pattern: DAY_OR_NOTHING } : schema;
}

/**
 * Whether the value of an optional parameter stands for nothing. `false` and an allowed 0 never do.
 * @param schema As the tool declared it.
 * @param lenient Also takes 0 where the published schema does not offer it.
 */
export function isFiller(value: unknown, schema: JsonSchema, lenient: boolean): boolean {
  if (value === null || value === "") return true;
  if (value === UNSET) return schema.enum !== undefined && schema.default === undefined;
  if (value === 0) return startsAboveZero(schema) && (lenient || schema.default === undefined);
  if (typeof value !== "object") return false;
  return schema.type === (Array.isArray(value) ? "array" : "object") && holdsOnlyFillers(value);
}

/** A lone `{ enrolled: false }` was meant. Beside blank text, and with nothing else, it is padding. */
function holdsOnlyFillers(container: object): boolean {
  const leaves = leavesOf(container);
  return leaves.length === 0 || (leaves.includes("") && leaves.every((leaf) => !leaf || leaf === UNSET));
}

function leavesOf(value: unknown): unknown[] {
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(leavesOf) : [value];
}
