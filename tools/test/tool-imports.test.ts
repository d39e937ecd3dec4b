import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { ROOT } from "../release/workspace.ts";
import { read } from "./pages.ts";

// The linter cannot check this rule, because a tool's file is named like its neighbours'.
it("only app.ts imports a tool", () => {
  const sources = execFileSync("git", ["ls-files", "apps/*/src/*.ts"], { cwd: ROOT, encoding: "utf8" })
    .trim()
    .split("\n");
  const tools = sources.filter((file) => /define\w*Tool\(\{/.test(read(file)));
  const importers = sources.filter((file) =>
    [...read(file).matchAll(/from "(\.[^"]+)"/g)].some(([, path]) => tools.includes(join(dirname(file), path))),
  );
  expect(importers).toContain("apps/satchel-mcp/src/app.ts");
  expect(importers.filter((file) => !/\/app\.ts$/.test(file))).toEqual([]);
});
