import { readdirSync } from "node:fs";
import type { Plugin } from "esbuild";
import { loadPage } from "./pages.ts";

export { bundledFiles, loadPage } from "./pages.ts";

/** Puts each page of `folder` into a server's bundle as a chunk of its own, loaded only when a host asks for it. */
export const inlinePages = (folder: URL): Plugin => ({
  name: "inline-pages",
  setup(build): void {
    build.onResolve({ filter: /^@fintech-mcp\/cards\/bundler$/ }, () => ({ path: "pages", namespace: "page-index" }));
    build.onLoad({ filter: /./, namespace: "page-index" }, () => {
      const imports = readdirSync(folder, { recursive: true, encoding: "utf8" })
        .flatMap((path) => /^([^/\\]+)[/\\]main\.tsx?$/.exec(path)?.[1] ?? [])
        .map((name) => `"${name}": () => import("page:${name}")`);
      return {
        contents: `const pages = { ${imports.join(", ")} };
          export const loadPage = async (_folder, name) => (await pages[name]()).default;`,
      };
    });
    build.onResolve({ filter: /^page:/ }, ({ path }) => ({ path: path.slice("page:".length), namespace: "page" }));
    build.onLoad({ filter: /./, namespace: "page" }, async ({ path }) => ({
      contents: await loadPage(folder, path),
      loader: "text",
    }));
  },
});
