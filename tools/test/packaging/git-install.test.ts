import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { packagesIn, ROOT } from "../../release/workspace.ts";
import { expectWorkingServer } from "./installed-server.ts";
import { copyRepository, install, readJson, run, SLOW_MS } from "./projects.ts";

test("npm installs every server from a git URL", { timeout: SLOW_MS }, async () => {
  const scratch = await mkdtemp(join(tmpdir(), "git-install-"));
  onTestFinished(() => rm(scratch, { recursive: true }));
  const repository = await copyRepository(join(scratch, "repository"));
  const project = await install(join(scratch, "project"), `git+${pathToFileURL(repository)}`);
  for (const app of packagesIn("apps")) await expectWorkingServer(project, app);
});

test("`prepare` builds nothing under pnpm, so that `npm start` and `npm test` build once", async () => {
  const { packageManager } = await readJson(ROOT, "package.json");
  expect(await run(ROOT, "npx", "--yes", packageManager, "--silent", "run", "prepare")).toBe("");
});
