import { z } from "zod";
import { oncePer } from "../process/once.ts";
import type { Tool } from "./define-tool.ts";
import { withRoomForFillers } from "./fillers.ts";

export interface JsonSchema {
  type?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  enum?: unknown[];
  [keyword: string]: unknown;
}

/** Converted on first use and never again: conversion is most of what a stock server spends on `tools/list`. */
export const declaredInputOf: (tool: Tool) => JsonSchema = oncePer((tool) => convert(tool.input, "input"));

/** The input schema that clients are shown. */
export function inputSchemaOf(tool: Tool): JsonSchema {
  return withRoomForFillers(declaredInputOf(tool));
}

export function outputSchemaOf(output: z.ZodObject, markedAsSample: boolean): JsonSchema {
  const schema = convert(output, "output");
  if (markedAsSample) schema.properties = { ...schema.properties, sampleData: { type: "boolean", const: true } };
  return schema;
}

function convert(schema: z.ZodObject, io: "input" | "output"): JsonSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io,
    // These say nothing to a model and cost it tokens.
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.format) delete jsonSchema.pattern;
      delete jsonSchema.propertyNames;
      // google-genai for Python loads no tool that has a boolean here. Unknown keys are refused all the same.
      if (io === "input" && typeof jsonSchema.additionalProperties === "boolean")
        delete jsonSchema.additionalProperties;
    },
  });
  return converted as JsonSchema;
}
