import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../../release/workspace.ts";
import { run } from "./projects.ts";

/** A page's code by file name, which a block gives in a comment on its first line. */
export function filesIn(markdown) {
  const blocks = [...markdown.matchAll(/^```[jt]s\n(.*?)^```$/gms)].map(([, code]) => code);
  return Object.fromEntries(blocks.map((code) => [/^\/\/ (\S+\.ts)\n/.exec(code)?.[1] ?? "example.ts", code]));
}

/** Type-checks the files strictly under NodeNext, and leaves their JavaScript beside them. */
export async function compile(folder, files, compilerOptions = {}) {
  await mkdir(folder, { recursive: true });
  for (const [name, code] of Object.entries(files)) await writeFile(join(folder, name), code);
  const tsconfig = {
    files: Object.keys(files),
    compilerOptions: {
      strict: true,
      skipDefaultLibCheck: true,
      module: "NodeNext",
      lib: ["ES2023"],
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules/@types")],
      rewriteRelativeImportExtensions: true,
      ...compilerOptions,
    },
  };
  await writeFile(join(folder, "tsconfig.json"), JSON.stringify(tsconfig));
  await run(folder, process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"));
}
