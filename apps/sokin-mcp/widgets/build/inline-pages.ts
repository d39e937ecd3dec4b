import { existsSync, readdirSync } from "node:fs";
import type { Plugin } from "esbuild";
import { loadPage } from "./pages.ts";

const WIDGETS = new URL("../", import.meta.url);

/** Puts each page into the server's bundle as a chunk of its own, which is loaded only when a host asks for it. */
export const inlinePages: Plugin = {
  name: "inline-pages",
  setup(build): void {
    build.onResolve({ filter: /\/widgets\/build\/pages\.ts$/ }, () => ({ path: "pages", namespace: "page-index" }));
    build.onLoad({ filter: /./, namespace: "page-index" }, () => {
      const imports = readdirSync(WIDGETS)
        .filter((name) => existsSync(new URL(`${name}/main.tsx`, WIDGETS)))
        .map((name) => `"${name}": () => import("page:${name}")`);
      return {
        contents: `const pages = { ${imports.join(", ")} };
          export const loadPage = async (name) => (await pages[name]()).default;`,
      };
    });
    build.onResolve({ filter: /^page:/ }, ({ path }) => ({ path: path.slice("page:".length), namespace: "page" }));
    build.onLoad({ filter: /./, namespace: "page" }, async ({ path }) => ({
      contents: await loadPage(path),
      loader: "text",
    }));
  },
};
