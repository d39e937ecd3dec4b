import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { connect, signIn } from "@fintech-mcp/mcp-core/testing";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { ROOT } from "../release/workspace.ts";
import { blocks, read } from "./pages.ts";

const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: ROOT, encoding: "utf8" }).trim().split("\n");

describe("every page", () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)$/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

  it.each(pages)("%s links only to files and headings that exist, and runs only scripts that do", (page) => {
    const prose = read(page).replace(/```.*?```|`[^`\n]*`/gs, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor));
    });
    const { scripts } = JSON.parse(read("package.json"));
    const unknown = [...read(page).matchAll(/npm run ([\w:-]+)/g)].filter(([, name]) => !(name in scripts));
    expect([...broken, ...unknown].map(([text]) => text)).toEqual([]);
  });

  it("mcp-core's README names every export", async () => {
    const folder = "packages/mcp-core";
    const entries = Object.values(JSON.parse(read(`${folder}/package.json`)).exports);
    const modules = await Promise.all(entries.map((entry) => import(join(ROOT, folder, entry))));
    const readme = read(`${folder}/README.md`);
    expect(modules.flatMap(Object.keys).filter((name) => !readme.includes(`\`${name}\``))).toEqual([]);
  });

  it("is in the README's table", () => {
    expect(pages.filter((page) => page.startsWith("docs/") && !read("README.md").includes(`(${page})`))).toEqual([]);
  });
});

describe("with the servers of `npm start` running", () => {
  let child;
  let banner = "";
  /** The docs' text, with the ports that this run was given. */
  const here = (text) =>
    text.replace(/http:\/\/127\.0\.0\.1:840([123])/g, (_url, n) => banner.match(/http:[^/]*\/\/[^/]+/g)[n - 1]);
  const shell = async (command) =>
    (await promisify(execFile)("sh", ["-c", command], { env: { PATH: process.env.PATH } })).stdout;

  beforeAll(async () => {
    const args = ["--import", "tsx", "tools/scripts/serve-sandboxes.ts"];
    child = spawn(process.execPath, args, { cwd: ROOT, env: { PORT: "0" }, stdio: ["ignore", "pipe", "inherit"] });
    while (!banner.includes("/_sim/")) banner += await once(child.stdout, "data");
  });
  afterAll(async () => {
    child.kill();
    await once(child, "exit");
  });

  it("the README's first call works, and is the one that is printed", async () => {
    const command = here(blocks("README.md", "sh").find((code) => code.startsWith("curl")));
    expect(JSON.parse(await shell(command)).result.structuredContent.data.snapshot.fiatUsdCents).toBeGreaterThan(0);
    expect(banner.replace(/\s+/g, " ")).toContain(command.replace(/\s+/g, " "));
  });

  it("the printed pages open", async () => {
    for (const page of [/http:\S+\/preview/, /http:\S+\/_sim\//]) {
      const response = await fetch(page.exec(banner)[0]);
      expect([response.status, response.headers.get("content-type")]).toEqual([200, expect.stringContaining("html")]);
    }
  });

  const hosts = blocks("docs/connecting.md", "json").flatMap((code) =>
    Object.entries(Object.values(JSON.parse(code))[0]),
  );

  it.each(hosts)("the host settings for %s reach that server", async (name, { url, command, args }) => {
    let client = new Client({ name: "host", version: "1" });
    if (url) {
      const { origin } = new URL(here(url));
      client = (await connect(origin, { token: (await signIn(origin)).accessToken })).sdk;
    } else {
      await client.connect(
        new StdioClientTransport({ command, args: args.map((arg) => arg.replace("/path/to/fintech-mcp", ROOT)) }),
      );
    }
    expect(client.getServerVersion().name).toBe(`${name}-mcp`);
    await client.close();
  });
});
