import { fileURLToPath } from "node:url";
import { build } from "esbuild";

/** A card reaches nothing outside itself, whatever its host would allow. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const built = new Map<string, Promise<string>>();

/** Every source file of the pages built so far, for the licence notices. */
export const bundledFiles = new Set<string>();

/**
 * The folder `widgets/<name>` as one HTML file. Run from source, it is bundled on first use. In the built server,
 * `inlinePages` has replaced this module with the finished pages.
 */
export function loadPage(name: string): Promise<string> {
  const page = built.get(name) ?? bundle(name);
  built.set(name, page);
  return page;
}

async function bundle(name: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL(`../${name}/main.tsx`, import.meta.url))],
    outdir: name,
    write: false,
    metafile: true,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox120", "safari17.5"],
  });
  for (const file of Object.keys(metafile.inputs)) bundledFiles.add(file);
  const output = (extension: string): string => outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? "";
  // esbuild escapes "</script", but "<!--" also changes where an HTML parser ends a script.
  const script = output(".js").replaceAll("<!--", "<!\\x2D-");
  // The preview is a host: it talks to the server that serves it.
  const policy = name === "preview" ? `${POLICY}; connect-src 'self'` : POLICY;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sokin: ${name.replaceAll("-", " ")}</title>
<style>${output(".css")}</style>
</head>
<body><script type="module">${script}</script></body>
</html>
`;
}
