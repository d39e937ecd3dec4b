import { hash } from "node:crypto";
import type { RedisClient } from "./redis-client.ts";
import { storeErrorOf } from "./redis-errors.ts";

const shaOf = new Map<string, string>();

/** Runs one of a program's fixed Lua scripts, and sends its text only to a Redis that lacks it. Rejects with a `StoreError`. */
export async function runScript<Reply>(
  redis: Pick<RedisClient, "eval" | "evalsha">,
  source: string,
  keys: string[],
  args: (string | number)[],
): Promise<Reply> {
  const sha = shaOf.get(source) ?? hash("sha1", source);
  shaOf.set(source, sha);
  try {
    return (await redis.evalsha(sha, keys.length, ...keys, ...args).catch((error: Error) => {
      if (!error.message.startsWith("NOSCRIPT")) throw error;
      return redis.eval(source, keys.length, ...keys, ...args);
    })) as Reply;
  } catch (cause) {
    throw storeErrorOf(cause);
  }
}
