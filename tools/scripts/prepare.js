// npm runs this when it installs the repository from a git URL, and packs whatever has been built when it ends.
import { execSync } from "node:child_process";

const installer = process.env.npm_execpath ?? "";

// pnpm runs it too, after each install. It must not build then: `npm start` and `npm test` do that themselves.
if (!/pnpm[^/\\]*$/.test(installer)) {
  // pnpm would obey the settings that npm passes down: where to install, what to leave out and `--force`.
  const passedDown = /^(npm_config_(.*prefix|global|force|omit|include)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !passedDown.test(name)));
  execSync("npm run bundle", { env, stdio: "inherit" });
}
