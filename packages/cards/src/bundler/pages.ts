import { fileURLToPath } from "node:url";
import { cachedBuild } from "./cached-build.ts";

/** A card reaches nothing outside itself, whatever its host would allow. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

const built = new Map<string, Promise<string>>();

/** Every source file of the pages built so far, for the licence notices. */
export const bundledFiles = new Set<string>();

/**
 * `<folder>/<name>/main.tsx` (or `.ts`) as one HTML file, bundled on first use. In a built server, `inlinePages` has
 * replaced this module with the finished pages.
 */
export function loadPage(folder: URL, name: string): Promise<string> {
  const main = `${fileURLToPath(folder)}/${name}/main`;
  const page = built.get(main) ?? bundle(fileURLToPath(folder), name);
  built.set(main, page);
  return page;
}

async function bundle(folder: string, name: string): Promise<string> {
  const sheets = ["theme", "card", name === "preview" ? "preview" : "figures"];
  const imports = [...sheets.map((sheet) => `@fintech-mcp/cards/${sheet}.css`), `./${name}/main`];
  const { js, css, inputs } = await cachedBuild(folder, {
    stdin: { contents: imports.map((path) => `import ${JSON.stringify(path)};`).join(""), resolveDir: folder },
    minify: true,
    format: "esm",
    jsx: "automatic",
    jsxImportSource: "preact",
    target: ["chrome111", "firefox120", "safari17.5"],
  });
  for (const file of inputs) bundledFiles.add(file);
  // esbuild escapes "</script", but "<!--" also changes where an HTML parser ends a script.
  const script = js.replaceAll("<!--", "<!\\x2D-");
  // The preview is a host: it talks to the server that serves it.
  const policy = name === "preview" ? `${POLICY}; connect-src 'self'` : POLICY;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${name.replaceAll("-", " ")}</title>
<style>${css}</style>
</head>
<body><script type="module">${script}</script></body>
</html>
`;
}
