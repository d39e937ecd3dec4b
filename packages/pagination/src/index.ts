export { type LongWalk, type LongWalkOptions, longWalks, type WalkBounds, type WalkStop } from "./long-walk.ts";
export { decodePosition, encodePosition, type Position } from "./position.ts";
export { type RateLimitWait, rateLimitWait, type WaitOptions } from "./rate-limit-wait.ts";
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
