export { createMemoryStore, createRedisStore, type Store, StoreError } from "@fintech-mcp/draft-gate/store";
export { type Change, createOtpGate, type OtpGate, type OtpGateOptions, type Transition } from "./gate.ts";
export { DEFAULT_LIMITS, type Limits } from "./limits.ts";
export type { Denial, Finding, Outcome, Refusal, Replay, Reply, Sent, Wait } from "./outcomes.ts";
