import { mkdtemp, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { packagesIn, ROOT } from "../../release/workspace.ts";
import { copyRepository, readJson, run } from "./projects.ts";

const everything = (root) => [...packagesIn("apps", root), ...packagesIn("packages", root)];

/** Versions a copy of the repository with one changeset, and says which part of which versions moved. */
async function release(name, bump, { withPending = false } = {}) {
  const scratch = await mkdtemp(join(tmpdir(), "release-"));
  onTestFinished(() => rm(scratch, { recursive: true }));
  const copy = await copyRepository(join(scratch, "repository"));
  await symlink(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const pending = (await readdir(join(copy, ".changeset"))).filter((file) => file.endsWith(".md"));
  if (!withPending) for (const file of pending) await rm(join(copy, ".changeset", file));
  await writeFile(join(copy, ".changeset/change.md"), `---\n"${name}": ${bump}\n---\n\nA change.\n`);
  await run(copy, join(ROOT, "node_modules/.bin/tsx"), join(ROOT, "tools/release/version-packages.ts"));

  const before = new Map(everything(ROOT).map(({ name, version }) => [name, version.split(".")]));
  const bumps = everything(copy).flatMap(({ name, version }) => {
    const place = version.split(".").findIndex((part, index) => part !== before.get(name)[index]);
    return place < 0 ? [] : [[name, ["major", "minor", "patch"][place]]];
  });
  return { copy, bumps: Object.fromEntries(bumps) };
}

test("a server is versioned by itself, and its server.json follows", async () => {
  const { copy, bumps } = await release("satchel-mcp", "minor");
  expect(bumps).toEqual({ "satchel-mcp": "minor" });
  const { version } = await readJson(copy, "apps/satchel-mcp/package.json");
  expect(await readJson(copy, "apps/satchel-mcp/server.json")).toMatchObject({ version, packages: [{ version }] });
});

test("the changesets that are waiting can be released", async () => {
  const { bumps } = await release("satchel-mcp", "major", { withPending: true });
  expect(bumps).toMatchObject({ "satchel-mcp": "major" });
});

test.each(["ledger", "otp-gate"])(
  "a fix to %s also releases mcp-core, which bundles it, and so every server",
  async (folder) => {
    const library = `@fintech-mcp/${folder}`;
    const { copy, bumps } = await release(library, "patch");
    const released = [
      library,
      "@fintech-mcp/mcp-core",
      "@fintech-mcp/approvals",
      "satchel-mcp",
      "sokin-mcp",
      "sorenpay-mcp",
    ];
    expect(bumps).toEqual(Object.fromEntries(released.map((name) => [name, "patch"])));
    expect(await readFile(join(copy, "packages/mcp-core/CHANGELOG.md"), "utf8")).toContain(`Bundle ${library}`);
  },
);

test("a fix to cards also releases the servers that bundle it, and nothing else", async () => {
  const { bumps } = await release("@fintech-mcp/cards", "patch");
  expect(bumps).toEqual({
    "@fintech-mcp/cards": "patch",
    "satchel-mcp": "patch",
    "sokin-mcp": "patch",
    "sorenpay-mcp": "patch",
  });
});

test("a breaking change also releases the libraries whose range it leaves, and servers that bundle it indirectly", async () => {
  const { bumps } = await release("@fintech-mcp/draft-gate", "major");
  expect(bumps).toEqual({
    "@fintech-mcp/approvals": "patch",
    "@fintech-mcp/draft-gate": "major",
    "@fintech-mcp/mcp-core": "patch",
    "@fintech-mcp/otp-gate": "patch",
    "satchel-mcp": "patch",
    "sokin-mcp": "patch",
    "sorenpay-mcp": "patch",
  });
});
