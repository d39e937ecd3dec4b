import type { z } from "zod";
import { exceededLimit } from "../limits/message-limits.ts";
import { parseJson } from "../process/parse-json.ts";
import type { Tool } from "./define-tool.ts";
import type { ArgumentIssue } from "./dialect.ts";
import { isFiller } from "./fillers.ts";
import { declaredInputOf, type JsonSchema } from "./json-schemas.ts";
import { inline } from "./untrusted-text.ts";
import { counted } from "./wording.ts";

/** What n8n adds to every call. */
const BOOKKEEPING_KEYS = new Set(["toolCallId", "sessionId", "chatInput", "action"]);
const MAX_ISSUES = 10;
const MAX_ISSUE_LENGTH = 600;
const UNITS: Record<string, string> = { string: "character", array: "item" };

/** Zod's own words for these hold quotes, bars and angle brackets, which would reach a model escaped. */
const PLAIN_WORDS: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue): string | undefined {
    if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
    if (issue.code !== "too_big" && issue.code !== "too_small") return undefined;
    const [limit, included, excluded] =
      issue.code === "too_big" ? [issue.maximum, "at most", "less than"] : [issue.minimum, "at least", "more than"];
    const bound = issue.exact ? "exactly" : issue.inclusive ? included : excluded;
    const unit = UNITS[issue.origin];
    return unit ? `must have ${bound} ${counted(Number(limit), unit)}` : `must be ${bound} ${limit}`;
  },
};

type ParsedArguments = { ok: true; args: unknown } | { ok: false; issues: ArgumentIssue[] };

/** Undoes what hosts do to arguments, then validates them. */
export function parseArguments(tool: Tool, given: Record<string, unknown>, convertTypes: boolean): ParsedArguments {
  const schema = declaredInputOf(tool);
  const normalised = normaliseObject(given, schema, convertTypes, true);
  const parsed = tool.input.safeParse(normalised);
  if (parsed.success) return { ok: true, args: parsed.data };
  // Only now with our words, because any option makes a parse ten times slower.
  const { issues } = tool.input.safeParse(normalised, PLAIN_WORDS).error ?? parsed.error;
  return { ok: false, issues: issues.slice(0, MAX_ISSUES).map((issue) => describe(issue, schema)) };
}

export function issuesText(issues: ArgumentIssue[]): string {
  return issues.map(({ path, message }) => inline(path.length ? `${path.join(".")}: ${message}` : message)).join("; ");
}

function describe(issue: z.core.$ZodIssue, schema: JsonSchema): ArgumentIssue {
  const path = issue.path as (string | number)[];
  let { message } = issue;
  if (issue.code === "unrecognized_keys") {
    message = `unknown argument ${issue.keys.map((key) => `'${key.slice(0, 60)}'`).join(", ")}`;
    if (path.length === 0) message += ` (this tool takes ${Object.keys(schema.properties ?? {}).join(", ") || "none"})`;
  } else if (message.endsWith("received undefined")) {
    message = "is required";
  }
  return { path, message: message.slice(0, MAX_ISSUE_LENGTH) };
}

function normaliseObject(given: object, schema: JsonSchema, convertTypes: boolean, isRoot: boolean): object {
  const { properties = {}, required } = schema;
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(properties, key)) {
      if (!(isRoot && BOOKKEEPING_KEYS.has(key))) entries.push([key, value]);
      continue;
    }
    const property = properties[key] as JsonSchema;
    const typed = convert(value, property, convertTypes);
    if (required?.includes(key) || !isFiller(typed, property, convertTypes)) {
      entries.push([key, normaliseInside(typed, property, convertTypes)]);
    }
  }
  return Object.fromEntries(entries);
}

function normaliseInside(value: unknown, schema: JsonSchema, convertTypes: boolean): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (!Array.isArray(value)) return schema.properties ? normaliseObject(value, schema, convertTypes, false) : value;
  const { items } = schema;
  return items ? value.map((item) => normaliseInside(convert(item, items, convertTypes), items, convertTypes)) : value;
}

function convert(value: unknown, { type }: JsonSchema, convertTypes: boolean): unknown {
  return convertTypes && typeof value === "string" ? fromString(value, type) : value;
}

// Nothing is converted to or from a fraction: an amount of money is taken only as it was written.
function fromString(text: string, type: string | undefined): unknown {
  if (type === "integer") return /^(0|-?[1-9]\d{0,14})$/.test(text.trim()) ? Number(text) : text;
  if (type === "boolean") return /^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text;
  if (type !== "object" && type !== "array") return text;
  const parsed = parseJson(text);
  // Left as text, it fails validation by its type.
  return parsed === undefined || exceededLimit(parsed) ? text : parsed;
}
