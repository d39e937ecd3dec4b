// Installs the programs that the tests run, where they are missing, with the system's package manager.
// Arguments narrow it to those programs.
import { execFileSync } from "node:child_process";
import { findChromium, findProgram } from "@fintech-mcp/test-support/programs";

const wanted = process.argv.slice(2);
const missing = [
  { apt: "redis-server", brew: "redis", path: findProgram("redis-server") },
  { apt: "chromium", brew: "chromium", path: findChromium() },
  { apt: "curl", brew: "curl", path: findProgram("curl") },
  { apt: "openssl", brew: "openssl", path: findProgram("openssl") },
].filter(({ apt, path }) => !path && (wanted.length === 0 || wanted.includes(apt)));

function run(...words: string[]): void {
  console.log(`> ${words.join(" ")}`);
  execFileSync("env", ["DEBIAN_FRONTEND=noninteractive", ...words], { stdio: "inherit" });
}

if (missing.length > 0) {
  const names = missing.map(({ apt }) => apt);
  console.log(`The tests need ${names.join(", ")}. Installing what is missing.`);
  if (findProgram("apt-get")) {
    const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
    run(...asRoot, "apt-get", "update", "-qq");
    run(...asRoot, "apt-get", "install", "-y", "-qq", ...names);
  } else if (findProgram("brew")) {
    run("brew", "install", ...missing.map(({ brew }) => brew));
  } else {
    console.error("Neither apt-get nor brew is here. Put those programs on PATH, then run the tests again.");
    process.exitCode = 1;
  }
}
