import { batchResubmits } from "./batch-resubmits.ts";
import type { SoakCase } from "./case.ts";
import { redisGrowth } from "./redis-growth.ts";
import { resourceReads } from "./resource-reads.ts";
import { stalledDownloads } from "./stalled-downloads.ts";
import { steadyCalls } from "./steady-calls.ts";

export const CASES: SoakCase[] = [
  // Each has a file of its own.
  steadyCalls,
  stalledDownloads,
  resourceReads,
  batchResubmits,
  redisGrowth,
];
