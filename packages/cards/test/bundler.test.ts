import { mkdir, mkdtemp, readdir, rm, symlink, utimes, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, it, onTestFinished, vi } from "vitest";
import { cachedBuild } from "../src/bundler/cached-build.ts";
import { defineCards } from "../src/server.ts";

vi.mock("esbuild", async (original) => {
  const esbuild = await original<typeof import("esbuild")>();
  return { ...esbuild, build: vi.fn(esbuild.build) };
});

async function project() {
  vi.mocked(build).mockClear();
  const folder = await mkdtemp(join(tmpdir(), "cards-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await mkdir(join(folder, "node_modules/@fintech-mcp"), { recursive: true });
  await symlink(fileURLToPath(new URL("..", import.meta.url)), join(folder, "node_modules/@fintech-mcp/cards"));
  await mkdir(join(folder, "hello"));
  let seconds = 1000;
  async function save(name, text, at = seconds++) {
    await writeFile(join(folder, name), text);
    await utimes(join(folder, name), at, at);
  }
  await save("hello/main.ts", 'import { word } from "./word.ts"; console.log(word);');
  await save("hello/word.ts", 'export const word = "first";');
  return { folder, save, bundle: async () => (await cachedBuild(folder, { entryPoints: ["hello/main.ts"] })).js };
}

it("builds nothing until a card is read", async () => {
  const { folder } = await project();
  const { resources } = defineCards("bank", pathToFileURL(folder), { hello: { title: "Hello", description: "" } });
  expect(build).not.toHaveBeenCalled();
  expect(await resources[0].read()).toMatch(/default-src 'none'.*--surface.*"first"/s);
  expect(build).toHaveBeenCalledOnce();
});

it("builds again only after an imported file or the lockfile has changed", async () => {
  const { save, bundle } = await project();
  expect(await bundle()).toBe(await bundle());
  expect(build).toHaveBeenCalledTimes(1);
  await save("hello/word.ts", 'export const word = "later";');
  expect(await bundle()).toContain("later");
  await save("pnpm-lock.yaml", "");
  await bundle();
  await bundle();
  expect(build).toHaveBeenCalledTimes(3);
});

it("keeps no bundle whose source was saved after the build began", async () => {
  const { save, bundle } = await project();
  await save("hello/word.ts", 'export const word = "later";', Date.now() / 1000 + 3600);
  await bundle();
  await bundle();
  expect(build).toHaveBeenCalledTimes(2);
});

it("builds again when the kept bundle is cut short", async () => {
  const { folder, save, bundle } = await project();
  await bundle();
  const [kept] = await readdir(join(folder, "node_modules/.cache/cards"));
  await save(`node_modules/.cache/cards/${kept}`, '{"js":"');
  expect(await bundle()).toContain("first");
});
