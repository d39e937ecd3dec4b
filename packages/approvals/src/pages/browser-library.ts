import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

// A build replaces this module with the file's text, so that a bundled server needs nothing beside it.
const main = createRequire(import.meta.url).resolve("@simplewebauthn/browser");

/** Defines `SimpleWebAuthnBrowser` in a page. */
export const BROWSER_LIBRARY: string = readFileSync(join(main, "../../dist/bundle/index.umd.min.js"), "utf8");
