import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../release/workspace.ts";

export const read = (page) => readFileSync(join(ROOT, page), "utf8");

/** A page's fenced code in one language. */
export const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);
