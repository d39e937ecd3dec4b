export { addClientCredentials } from "./client-credentials.ts";
export { createSimulator, type Simulator, type SimulatorClock } from "./create-simulator.ts";
export type { Fault } from "./faults.ts";
export { addIdentityProvider } from "./identity-provider.ts";
export { perMinuteLimit } from "./rate-limit.ts";
export type { LoggedRequest } from "./request-log.ts";
export { type SeededRandom, seededRandom } from "./seeded-random.ts";
