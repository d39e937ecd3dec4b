import { batchResubmits } from "./batch-resubmits.ts";
import type { SoakCase } from "./case.ts";
import { hungReads } from "./hung-reads.ts";
import { manyExports } from "./many-exports.ts";
import { manyPrepares } from "./many-prepares.ts";
import { manyUsers } from "./many-users.ts";
import { redisGrowth } from "./redis-growth.ts";
import { resourceReads } from "./resource-reads.ts";
import { slowProvider } from "./slow-provider.ts";
import { stalledDownloads } from "./stalled-downloads.ts";
import { steadyCalls } from "./steady-calls.ts";

export const CASES: SoakCase[] = [
  // Each has a file of its own.
  steadyCalls,
  stalledDownloads,
  resourceReads,
  batchResubmits,
  redisGrowth,
  manyUsers,
  manyPrepares,
  manyExports,
  hungReads,
  slowProvider,
];
