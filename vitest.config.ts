import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { defineConfig } from "vitest/config";
import { packagesIn, ROOT } from "./tools/release/workspace.ts";

/** These need a build or a browser, start many processes, or take long. */
const SLOW_BY_NAME = [
  "{apps,packages}/*/test/**/{*.slow,long-lists,needed-routes,replicas,simulation,tokens}.test.ts",
  "apps/*/test/{cards,reports}/**/*.test.ts",
  "packages/*/test/operating/**/*.test.ts",
  "tools/test/**/*.test.ts",
];

/** Whatever it is called, an app's test is slow if it runs the build, starts a Redis or holds the provider's replies. */
const SLOW_SET_UP = /\b(CLI|startDeployment|startRedis|start\w+OnRedis|delayMs)\b/;

const slowBySetUp = packagesIn("apps").flatMap(({ folder }) =>
  readdirSync(join(folder, "test"), { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, "test", name))
    .filter((file) => file.endsWith(".test.ts") && SLOW_SET_UP.test(readFileSync(file, "utf8")))
    .map((file) => relative(ROOT, file)),
);

const slow = [...SLOW_BY_NAME, ...slowBySetUp];

// Many tests start real processes. The limits only catch hangs.
const project = (name: string, options: object) => ({
  test: { name, testTimeout: 90_000, hookTimeout: 90_000, ...options },
});

export default defineConfig({
  test: {
    globalSetup: "tools/test-support/src/global-setup.ts",
    maxWorkers: 2,
    projects: [
      project("quick-libraries", {
        include: ["packages/*/test/**/*.test.ts"],
        exclude: [...slow, "packages/mcp-core/**"],
      }),
      project("quick-servers", {
        include: ["{apps/*,packages/mcp-core}/test/**/*.test.ts"],
        exclude: slow,
        // Loading a server costs more than most files' tests, so each worker does it once.
        isolate: false,
        setupFiles: "tools/test-support/src/reset-globals.ts",
      }),
      project("slow", { include: slow }),
    ],
  },
});
