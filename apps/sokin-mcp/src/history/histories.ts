import { keyedFingerprint, runScript } from "@fintech-mcp/draft-gate/store";
import { DAY_MS } from "@fintech-mcp/ledger";
import type { Runtime } from "@fintech-mcp/mcp-core";
import { memoryTable, RememberedList, type RunScript, redisTable, type Table } from "@fintech-mcp/pagination";
import { LRUCache } from "lru-cache";
import type { InstructionOwner } from "../provider/instructions.ts";
import { FORMAT_VERSION, INSTRUCTION_FORMAT, type KeptInstruction } from "./kept-instruction.ts";

/** After its last change. It outlasts the gap between two quarterly runs. */
const LIFETIME_MS = 100 * DAY_MS;
const MAX_OPEN_LISTS = 1000;
const MAX_ROWS_IN_MEMORY = 200_000;

export interface StoredHistory {
  list: RememberedList<KeptInstruction>;
  /** Reads of a detail that are under way in this process, by instruction. Each resolves once its result is kept. */
  reading: Map<string, Promise<unknown>>;
}

export interface Histories {
  /** In Redis, where there is one. */
  shared(owner: InstructionOwner): StoredHistory;
  /** In this process. */
  local(owner: InstructionOwner): StoredHistory;
}

const stored = (table: Table): StoredHistory => ({
  list: new RememberedList(table, INSTRUCTION_FORMAT),
  reading: new Map(),
});

export function createHistories({
  redis,
  keyPrefix,
  secrets,
}: Pick<Runtime, "redis" | "keyPrefix" | "secrets">): Histories {
  // A history holds hashes under the secret, so a new secret starts a new history.
  const nameOf = (owner: InstructionOwner): string => keyedFingerprint(secrets[0], ["history", owner]).slice(0, 22);
  const inMemory = new LRUCache<string, StoredHistory & { size(): number }>({
    max: MAX_OPEN_LISTS,
    maxSize: MAX_ROWS_IN_MEMORY,
    sizeCalculation: ({ size }) => Math.min(size() + 1, MAX_ROWS_IN_MEMORY),
  });

  function local(owner: InstructionOwner): StoredHistory {
    const name = nameOf(owner);
    const table = memoryTable();
    // A copy, since the cache weighs only a value that is new to it.
    const history = { ...(inMemory.get(name) ?? { ...stored(table), size: table.size }) };
    inMemory.set(name, history);
    return history;
  }
  if (!redis) return { shared: local, local };

  const run: RunScript = (source, keys, args) => runScript(redis, source, keys, args);
  const inRedis = new LRUCache<string, StoredHistory>({
    max: MAX_OPEN_LISTS,
    memoMethod: (name) => stored(redisTable(run, `${keyPrefix}history:v${FORMAT_VERSION}:{${name}}`, LIFETIME_MS)),
  });
  return { shared: (owner) => inRedis.memo(nameOf(owner)), local };
}
