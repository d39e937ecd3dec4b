import type { JsonSchema } from "../tool/json-schemas.ts";
import type { TestClient } from "./clients.ts";

/**
 * `client` as one that must send every argument and never null, and whose model can write only what the schema allows.
 * It throws where the schema leaves it no way to say nothing.
 */
export function sendingEveryArgument(client: TestClient): TestClient {
  return {
    ...client,
    call(name, args = {}, options = {}) {
      const schema = client.tools.find((tool) => tool.name === name)?.inputSchema as JsonSchema;
      return client.call(name, filled(args, schema, name) as Record<string, unknown>, options);
    },
  };
}

function filled(value: unknown, schema: JsonSchema, path: string): unknown {
  if (value === undefined || value === null) return fillerFor(schema, path);
  const { items, properties } = schema;
  if (items) return (value as unknown[]).map((item) => filled(item, items, `${path}[]`));
  if (!properties) return value;
  const given = value as Record<string, unknown>;
  const all = Object.entries(properties).map(([key, inner]) => [key, filled(given[key], inner, `${path}.${key}`)]);
  return { ...given, ...Object.fromEntries(all) };
}

function fillerFor(schema: JsonSchema, path: string): unknown {
  const { type, format, minLength, minimum = 0, pattern = "" } = schema;
  if (schema.enum) return schema.enum[0];
  if (type === "boolean") return false;
  if (type === "array") return [];
  if (type === "object") return filled({}, schema, path);
  if (type === "string" && !format && !minLength && new RegExp(pattern as string).test("")) return "";
  if (type !== "string" && (minimum as number) <= 0) return 0;
  if (schema.default !== undefined) return schema.default;
  throw new Error(`${path} allows no value that leaves it unset`);
}
