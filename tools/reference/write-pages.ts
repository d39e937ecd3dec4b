// `npm run docs:tools`
import { writeFileSync } from "node:fs";
import { packagesIn } from "../release/workspace.ts";
import { pagePath, referencePage } from "./reference-page.ts";

for (const app of packagesIn("apps")) {
  writeFileSync(pagePath(app), await referencePage(app));
  console.log(`Wrote ${pagePath(app)}`);
}
