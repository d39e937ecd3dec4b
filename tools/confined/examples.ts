import { join } from "node:path";
import { cliOf } from "./server.ts";

export type Arguments = Record<string, unknown>;
export type Call = (name: string, args?: Arguments) => Promise<{ data: unknown }>;

/** Arguments with which a tool succeeds. A function first calls other tools for what it needs. */
export type Example = Arguments | ((client: { call: Call }) => Promise<Arguments>);

export interface AppExamples {
  /** The contract suite's, by tool. */
  examples: Record<string, Example>;
  /** For tools whose work grows with something other than a `limit`. */
  largeExamples?: { name: string; size: string; example: Example }[];
}

export function loadExamples(app: string): Promise<AppExamples> {
  return import(join(cliOf(app), "../../test/examples.ts"));
}
