// One file, so that everything is packed once. It packs what `npm test` has built.
import { existsSync } from "node:fs";
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { connect, simulatorControls, startProcess, startServer } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { publint } from "publint";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { librariesUnder, packagesIn, ROOT } from "../../release/workspace.ts";
import { blocks, read } from "../pages.ts";
import { compile, filesIn } from "./examples.ts";
import { expectWorkingServer } from "./installed-server.ts";
import { install, readJson, run, SLOW_MS } from "./projects.ts";

vi.setConfig({ testTimeout: SLOW_MS, hookTimeout: SLOW_MS });

const apps = packagesIn("apps");
const libraries = packagesIn("packages");
const core = libraries.find(({ name }) => name === "@fintech-mcp/mcp-core");
const approvals = libraries.find(({ name }) => name === "@fintech-mcp/approvals");
const scratch = await mkdtemp(join(tmpdir(), "tarballs-"));

const slug = ({ name }) => name.replace("@", "").replace("/", "-");
const tarball = (packed) => join(scratch, `${slug(packed)}-${packed.version}.tgz`);
const projectOf = (packed) => join(scratch, slug(packed));
const installed = (packed, ...path) => join(projectOf(packed), "node_modules", packed.name, ...path);
const text = (path) => readFile(path, "utf8");

const tarballsFor = (library) =>
  [library, ...librariesUnder({ ...library.dependencies, ...library.peerDependencies }, libraries)].map(tarball);

/** The code above a README's first subheading. */
const readmeExample = async (library) => filesIn((await text(installed(library, "README.md"))).split("\n## ")[0]);

/** Peers that npm would install anyway, held to the versions that the workspace is tested with. */
function pinnedPeers({ folder, peerDependencies = {}, peerDependenciesMeta = {} }) {
  const isFromRegistry = (name) => !peerDependenciesMeta[name]?.optional && !name.startsWith("@fintech-mcp/");
  const names = Object.keys(peerDependencies).filter(isFromRegistry);
  return Promise.all(
    names.map(async (name) => `${name}@${(await readJson(folder, "node_modules", name, "package.json")).version}`),
  );
}

beforeAll(async () => {
  const { packageManager } = await readJson(ROOT, "package.json");
  const filters = ["--filter=./apps/*", "--filter=./packages/*"];
  await run(ROOT, "npx", "--yes", packageManager, ...filters, "pack", "--pack-destination", scratch);
  await Promise.all([
    ...apps.map((app) => install(projectOf(app), "--offline", tarball(app))),
    ...libraries.map(async (library) => {
      await install(projectOf(library), ...tarballsFor(library), ...(await pinnedPeers(library)));
    }),
  ]);
});

afterAll(() => rm(scratch, { recursive: true }));

describe.each([...apps, ...libraries])("$name", (packed) => {
  test("passes publint", async () => {
    const { messages } = await publint({ pkgDir: installed(packed), pack: false, level: "warning" });
    expect(messages).toEqual([]);
  });

  test("ships its build, its README and the licence, and no source", async () => {
    const files = (await readdir(installed(packed))).filter((name) => !["node_modules", "CHANGELOG.md"].includes(name));
    expect(files.sort()).toEqual(["LICENSE", "README.md", "dist", "package.json"]);
    expect(await text(installed(packed, "LICENSE"))).toBe(await text(join(ROOT, "LICENSE")));
  });
});

describe.each(apps)("the server $name", (app) => {
  test("installs alone and works in sandbox mode", async () => {
    const modules = await readdir(join(projectOf(app), "node_modules"));
    expect(modules.filter((name) => !name.startsWith("."))).toEqual([app.name]);
    await expectWorkingServer(projectOf(app), app);
  });

  test("has a licence notice for each package in its bundle, and none for its test tools", async () => {
    const notices = await text(installed(app, "dist/THIRD-PARTY-NOTICES.txt"));
    const noticed = [...notices.matchAll(/^Package: (\S+)/gm)].map(([, name]) => name);
    const chunks = (await readdir(installed(app, "dist"))).filter((name) => name.endsWith(".js"));
    const code = (await Promise.all(chunks.map((name) => text(installed(app, "dist", name))))).join("\n");
    // esbuild heads each module with its path. Cards are minified and have no such lines.
    const bundled = [...code.matchAll(/^\/\/ \S*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, name]) => name);
    const inCards = app.name === "sokin-mcp" ? ["preact", "mermaid", "dompurify"] : [];

    expect(bundled).toContain("hono");
    expect(noticed).toEqual(expect.arrayContaining([...new Set(bundled), ...inCards]));
    expect(noticed).not.toContain("fast-check");
    expect(notices).toContain((await text(join(app.folder, "node_modules/hono/LICENSE"))).trim());
  });
});

test.each(libraries)("the README of $name installs the tarballs that it needs, and no others", async (library) => {
  const command = blocks(relative(ROOT, join(library.folder, "README.md")), "sh").at(-1);
  const named = await run(scratch, "bash", "-c", command.replace("npm install ./tarballs", `ls ${scratch}`));
  expect(new Set(named.trim().split("\n"))).toEqual(new Set(tarballsFor(library)));
});

// The example of cards needs a browser, and has a file of its own. Approvals needs a server, as below.
describe.each(libraries.filter(({ name }) => !/\/(mcp-core|cards|approvals)$/.test(name)))(
  "the library $name",
  (library) => {
    test("type-checks and runs its README's example without ioredis, and prints what the comments say", async () => {
      const project = projectOf(library);
      expect(existsSync(join(project, "node_modules/ioredis"))).toBe(false);
      const example = await readmeExample(library);
      await compile(project, { ...example, "exports.ts": importsOf(library) });
      await run(project, process.execPath, "exports.js");

      const promised = [...example["example.ts"].matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
      expect(promised).not.toEqual([]);
      expect((await run(project, process.execPath, "example.js")).trimEnd().split("\n")).toEqual(promised);
    });
  },
);

function importsOf({ name, exports }, include = (_subpath) => true) {
  const subpaths = Object.keys(exports).filter(include);
  return subpaths.map((subpath, index) => `export * as m${index} from "${name}${subpath.slice(1)}";`).join("\n");
}

describe("servers built on the installed mcp-core", () => {
  async function serve(name, files, library = core, settings = {}) {
    const folder = join(projectOf(library), name);
    // The declarations of its dependencies are theirs to check, and would take most of this file's time.
    await compile(folder, files, { skipLibCheck: true });
    return { folder, ...(await use(startServer(join(folder, "cli.js"), settings))) };
  }

  async function use(starting) {
    const { url, providerUrl } = await forTest(starting);
    return { client: await forTest(connect(url)), provider: simulatorControls(providerUrl) };
  }

  test("the README's example answers, and only the testing exports need the optional peers", async () => {
    const imports = importsOf(core, (subpath) => !subpath.startsWith("./testing"));
    const { folder, client } = await serve("readme", { ...(await readmeExample(core)), "exports.ts": imports });
    await run(folder, process.execPath, "exports.js");
    expect((await client.call("get_account")).data).toMatchObject({ name: "Main", balance: "12.50" });
  });

  test("the guide's server is under 100 lines, and refunds once however often it is confirmed", async () => {
    const files = filesIn(await text(join(ROOT, "docs/build-a-server.md")));
    expect(Object.values(files).join("").split("\n").length).toBeLessThan(100);
    await expectOneRefund(await serve("guide", files));
  });

  test("the guide's server takes the installed approvals, and still refunds once", async () => {
    const files = filesIn(await text(join(ROOT, "docs/build-a-server.md")));
    files["cli.ts"] = `import { withApprovals } from "@fintech-mcp/approvals";
${files["cli.ts"].replace("({ app })", "({ app: withApprovals(app, { writes: [refund] }) })")}`;
    const server = await serve("guide", files, approvals);
    expect(server.client.tools.map(({ name }) => name)).toContain("get_spending_limits");
    await expectOneRefund(server);
  });

  test("the approvals README's example sends a small tip, refuses a large one and asks about one between", async () => {
    const POLICY_FILE = join(projectOf(approvals), "policy.json");
    await writeFile(POLICY_FILE, blocks("packages/approvals/README.md", "json")[0]);
    const files = { ...(await readmeExample(approvals)), "exports.ts": importsOf(approvals) };
    const { client, provider } = await serve("readme", files, approvals, { POLICY_FILE, DEMO_APPROVER: "*" });
    const prepare = (dollars) => client.call("prepare_tip", { dollars });
    const tip = async (dollars) => client.call("confirm_tip", { dollars, key: (await prepare(dollars)).data.key });

    expect((await tip(5)).data.status).toBe("submitted");
    expect((await prepare(500)).text).toMatch(/limit.*100\.00|100\.00.*limit/s);
    const [link] = /http:\S+\/approvals\/[\w-]+/.exec((await tip(50)).text);
    expect(await (await fetch(link)).text()).toMatch(/50\.00.*>Approve/s);
    expect((await provider.requests()).filter(({ method }) => method === "POST")).toHaveLength(1);
  });

  test("release 0.1.0's guide still works, set up with its own commands and four tarballs", async () => {
    const page = "tools/test/released/build-a-server.md";
    const [setUp, start] = blocks(page, "sh");
    const folder = join(scratch, "released-guide");
    for (const library of libraries) await cp(tarball(library), join(folder, "tarballs", basename(tarball(library))));
    await run(folder, "bash", "-ec", setUp);
    const ours = await readdir(join(folder, "node_modules/@fintech-mcp"));
    expect(ours).toEqual(["draft-gate", "mcp-core", "money", "pagination"]);
    await compile(folder, filesIn(read(page)), { skipLibCheck: true, noEmit: true });

    // tsx is loaded into Node, where `npx tsx` would leave the server a grandchild that outlives the test.
    expect(start).toBe("npx tsx cli.ts serve --sandbox\n");
    const tsx = createRequire(join(folder, "cli.ts")).resolve("tsx");
    await expectOneRefund(await use(startProcess(["--import", tsx, join(folder, "cli.ts"), "serve", "--sandbox"])));
  });

  // With `skipLibCheck`, the types of a package that is missing would quietly become `any`.
  test("mcp-core's code and types import none of our libraries that it bundles", async () => {
    const files = (await readdir(installed(core, "dist"), { recursive: true })).filter((name) => /\.[jt]s$/.test(name));
    const code = (await Promise.all(files.map((name) => text(installed(core, "dist", name))))).join("\n");
    const imported = [...code.matchAll(/(?:from|import) ?\(?["'](@fintech-mcp\/[\w-]+)/g)].map(([, name]) => name);
    const declared = librariesUnder(core.dependencies, libraries).map(({ name }) => name);
    expect(new Set(imported)).toEqual(new Set(declared));
  });

  async function expectOneRefund({ client, provider }) {
    const refund = { id: 1, cents: 500 };
    const refundable = async () => (await client.call("get_order", { id: 1 })).data.refundableCents;

    const { text: review, data } = await client.call("prepare_refund", refund);
    expect(review).toContain("Refund 5.00 USD of order 1");
    expect(await refundable()).toBe(4000);

    const confirm = async () => (await client.call("confirm_refund", { ...refund, key: data.key })).data;
    const raced = await Promise.all([confirm(), confirm(), confirm()]);
    const submitted = raced.filter(({ status }) => status === "submitted");
    expect(submitted).toHaveLength(1);
    const repeated = { status: "already_submitted", reference: submitted[0].reference };
    expect(await confirm()).toMatchObject(repeated);
    expect((await client.call("prepare_refund", refund)).data).toMatchObject(repeated);

    expect(await refundable()).toBe(3500);
    expect((await provider.requests()).filter(({ method }) => method === "POST")).toHaveLength(1);
  }
});
