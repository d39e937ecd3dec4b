import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third.?party)/i;
const PREFACE = "This program is bundled with code from the packages below, each under its own licence.";

/** Writes `dist/THIRD-PARTY-NOTICES.txt`, with the licence of every package that the build read a file from. */
export function licenceNotices(alsoBundled: Iterable<string>): Plugin {
  return {
    name: "licence-notices",
    setup(build): void {
      build.onEnd(({ metafile }) => {
        if (!metafile) return;
        const files = [...Object.keys(metafile.inputs), ...alsoBundled];
        const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []));
        const notices = [...new Set([...folders].map(noticeOf))].sort();
        mkdirSync("dist", { recursive: true });
        writeFileSync("dist/THIRD-PARTY-NOTICES.txt", `${[PREFACE, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`);
      });
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, repository } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, so it cannot be bundled`);
  return [
    `Package: ${name} ${version}`,
    ...(license ? [`Licence: ${license}`] : []),
    ...(repository ? [`Source: ${repository.url ?? repository}`] : []),
    "",
    texts.join("\n\n") || "The package holds no licence file.",
  ].join("\n");
}
