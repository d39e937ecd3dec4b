import { type Browser, chromium } from "playwright-core";
import { findChromium } from "./programs.ts";

/** The system's Chromium, headless, and unable to look up any name but `localhost`. */
export function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not on PATH. Run `npm test` to get it, or set CHROMIUM_PATH.");
  const loopbackOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1";
  // Clicks reach a frame in another process by its last drawn size, so one made just as a card grows would miss it.
  const oneProcessPerPage = "--disable-site-isolation-trials";
  const args = ["--disable-gpu", "--disable-quic", loopbackOnly, oneProcessPerPage];
  return chromium.launch({ executablePath, args });
}
