import { afterAll, vi } from "vitest";

// For files that share a worker: none leaves its clock, spies or environment to the next.
afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
});
