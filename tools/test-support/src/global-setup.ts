import type {} from "vitest";
import type { TestProject } from "vitest/node";
import { DURABLE, startRedis } from "./redis-server.ts";

declare module "vitest" {
  interface ProvidedContext {
    redisUrl: string;
  }
}

/**
 * One Redis for the whole run, at `inject("redisUrl")`. Test files share it, so a test that flushes, dumps or stops
 * Redis starts its own.
 */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const redis = await startRedis(DURABLE);
  project.provide("redisUrl", redis.url);
  return redis.stop;
}
