import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { type BuildOptions, build, version } from "esbuild";

/** These change what an import means without changing any file that was imported. */
const SETTINGS = ["package.json", "tsconfig.json", "pnpm-lock.yaml", "package-lock.json", "yarn.lock"];

type Bundle = { js: string; css: string; inputs: string[] };

const upFrom = (folder: string): string[] => (dirname(folder) === folder ? [] : [folder, ...upFrom(dirname(folder))]);
const changedAt = (file: string): number => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Bundles with esbuild, unless `node_modules/.cache` holds this bundle and nothing that it was made from has changed. */
export async function cachedBuild(folder: string, options: BuildOptions): Promise<Bundle> {
  const folders = upFrom(resolve(folder));
  const settings = folders.flatMap((each) => SETTINGS.map((name) => join(each, name)));
  const timesOf = ({ inputs }: Bundle): number[] => [...inputs, ...settings].map(changedAt);
  const key = createHash("sha256").update(JSON.stringify([version, options]));
  const modules = folders.map((each) => join(each, "node_modules")).find(existsSync) ?? folder;
  const file = join(modules, ".cache/cards", `${key.digest("hex")}.json`);
  const kept = await readFile(file, "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
  if (kept && String(kept.times) === String(timesOf(kept))) return kept;

  const startedAt = Date.now();
  const fixed = { absWorkingDir: folder, outdir: "page", bundle: true, write: false, metafile: true } as const;
  const { outputFiles, metafile } = await build({ ...options, ...fixed });
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  const inputs = Object.keys(metafile.inputs).map((input) => resolve(folder, input));
  const bundle = { js: output(".js"), css: output(".css"), inputs };
  const times = timesOf(bundle);
  // A file that was saved during the build may be in it as it was before. A disk that is read-only only costs time.
  if (times.every((time) => time < startedAt)) {
    await mkdir(dirname(file), { recursive: true })
      .then(() => writeFile(file, JSON.stringify({ ...bundle, times })))
      .catch(() => {});
  }
  return bundle;
}
