import { StoreError } from "./store.ts";

/** Our scripts' own error code for a refused command, which it precedes. Each version of Redis words that differently. */
export const DENIED_IN_SCRIPT = "SCRIPTNOPERM";

/** Classifies an error of the Redis client by the code that opens a reply. The message holds no key and no data. */
export function storeErrorOf(cause: unknown): StoreError {
  const { message = "", command } = cause as { message?: string; command?: { name: string } };
  const [code, inScript] = message.split(" ", 2);
  if (code === "OOM") return new StoreError("full", "Redis is full: it has reached its maxmemory.", { cause });
  if (code !== "NOPERM" && code !== DENIED_IN_SCRIPT) {
    return new StoreError("unavailable", "Redis did not complete the step.", { cause });
  }
  const denied = code === "NOPERM" ? `${command?.name.toUpperCase() ?? "a command"}, or for its keys` : inScript;
  return new StoreError("no_permission", `The Redis user lacks permission for ${denied}.`, { cause });
}
