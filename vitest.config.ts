import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "tools/test/**/*.test.ts"],
    globalSetup: "tools/test-support/src/global-setup.ts",
    maxWorkers: 2,
    // Many tests start real processes. The limits only catch hangs.
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
