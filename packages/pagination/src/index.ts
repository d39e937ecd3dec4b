export { type LongWalk, type LongWalkOptions, longWalks, type WalkBounds, type WalkStop } from "./long-walk.ts";
export { decodePosition, encodePosition, type Position } from "./position.ts";
export { isRateLimit, type RateLimitWait, rateLimitWait, type WaitOptions } from "./rate-limit-wait.ts";
export { type CatchUpOptions, catchUp } from "./remembered/catch-up.ts";
export { memoryTable } from "./remembered/memory-table.ts";
export { type RunScript, redisTable } from "./remembered/redis-table.ts";
export { type KeptRows, ListLostError, RememberedList, type RowFormat } from "./remembered/remembered-list.ts";
export { type Entry, LAST_KEY, type Range, startingWith, type Table } from "./remembered/table.ts";
export {
  type CursorPage,
  cursorSource,
  describePage,
  type NumberedPage,
  numberedSource,
  type Source,
} from "./sources.ts";
export {
  collect,
  type FailureReason,
  type PauseReason,
  type WalkOptions,
  type WalkProgress,
  type WalkResult,
  walk,
} from "./walk.ts";
