import type { SoakCase } from "./case.ts";
import { steadyCalls } from "./steady-calls.ts";

export const CASES: SoakCase[] = [
  // Each has a file of its own.
  steadyCalls,
];
