import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { post, rpc, startProcess, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { freePort } from "@fintech-mcp/test-support/ports";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { expect, it, onTestFinished } from "vitest";
import { parse } from "yaml";

const run = promisify(execFile);
const repository = join(import.meta.dirname, "../..");
const read = (name) => readFile(join(repository, name), "utf8");

/** Carries out the Dockerfile with a folder for each stage's file system, since there may be no Docker engine. */
async function buildImage(folder, APP) {
  const ignored = (await read(".dockerignore")).split("\n").map((pattern) => basename(pattern));
  const stages = {};
  let image;
  for (const [, instruction, text] of (await read("Dockerfile")).matchAll(/^([A-Z]+) (.*)$/gm)) {
    const words = text.replaceAll("$APP", APP).split(" ");
    if (instruction === "FROM") {
      const name = words[2] ?? "final";
      image = stages[name] = { root: join(folder, name) };
    } else if (instruction === "WORKDIR") {
      image.cwd = join(image.root, text);
      await mkdir(image.cwd, { recursive: true });
    } else if (instruction === "COPY") {
      const stage = stages[words[0].replace("--from=", "")];
      const filter = (path) => Boolean(stage) || !ignored.includes(basename(path));
      const from = join(stage?.root ?? repository, words.at(-2));
      await cp(from, join(image.cwd, words.at(-1)), { recursive: true, filter });
    } else if (instruction === "RUN") {
      await run("sh", ["-c", text], { cwd: image.cwd, env: { ...process.env, APP } });
    } else {
      image[instruction] = text;
    }
  }
  return image;
}

it("the Dockerfile's steps make a server that starts live with the compose file's Redis", async () => {
  const folder = await mkdtemp(join(tmpdir(), "image-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { server, redis } = parse(await read("compose.yaml")).services;
  const image = await buildImage(folder, "sokin-mcp");
  await rm(join(folder, "build"), { recursive: true });
  expect(image.USER).toBe("node");
  expect([server.ports, redis.ports]).toEqual([[expect.stringMatching(/^127\.0\.0\.1:.*:8400$/)], undefined]);

  const cli = join(image.cwd, JSON.parse(image.ENTRYPOINT)[1]);
  const [store, provider] = await Promise.all([startRedis(redis.command.slice(1)), startSimulator(cli)]);
  onTestFinished(() => Promise.all([store.stop(), provider.close()]));
  const env = {
    ...Object.fromEntries(image.ENV.split(" ").map((pair) => pair.split("="))),
    ...server.environment,
    // What a container's own network would make harmless.
    HOST: "127.0.0.1",
    PORT: String(await freePort()),
    REDIS_URL: store.url,
    // What .env would hold.
    MCP_SECRET: "s".repeat(32),
    PROVIDER_URL: provider.url,
    OIDC_ISSUER: provider.url,
    OIDC_CLIENT_ID: "client",
    OIDC_AUDIENCE: "audience",
  };
  const running = await startProcess([cli, ...JSON.parse(image.CMD)], env);
  onTestFinished(running.close);
  expect((await fetch(`${running.url}/readyz`)).status).toBe(200);
  expect((await post(`${running.url}/mcp`, rpc("ping"))).status).toBe(401);

  const checkHealth = () => run(process.execPath, JSON.parse(image.HEALTHCHECK.slice(4)).slice(1), { env });
  await checkHealth();
  await running.close();
  await expect(checkHealth()).rejects.toThrow();
}, 600_000);
