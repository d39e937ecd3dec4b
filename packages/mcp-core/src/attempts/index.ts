export { attemptsCommand } from "./attempts-command.ts";
export { auditGate, type DescribeDraft } from "./audit-gate.ts";
export { gateStore } from "./gate-store.ts";
export { defineGatedWrite, type GateContext, type GatedWrite, startGate } from "./gated-write.ts";
