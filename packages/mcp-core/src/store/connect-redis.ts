import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { UsageError } from "../app/usage-error.ts";

/** Connects, and from then on reconnects by itself. While Redis is away, commands fail at once and are never queued. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const { default: ioredis } = await import("ioredis");
  const redis = new ioredis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 1500,
    connectTimeout: 1500,
    retryStrategy: (attempt) => Math.min(attempt * 50, 500),
  });
  let lastProblem = "no answer";
  redis.on("error", (error: Error) => {
    if (error.message !== lastProblem) log.warn({ problem: error.message }, "redis");
    lastProblem = error.message;
  });
  try {
    await redis.connect();
  } catch {
    redis.disconnect();
    throw new UsageError(`REDIS_URL: cannot connect to Redis (${lastProblem})`);
  }
  return redis;
}
