// It packs what `npm test` has built.
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../release/workspace.ts";
import { compile } from "./examples.ts";
import { install, readJson, run, SLOW_MS } from "./projects.ts";

const PRINT_PAGES = `
  const { cards } = await import("./example.js");
  const preview = await cards.previewRoutes({ mode: "sandbox", providerUrl: "" }).request("/preview");
  console.log(JSON.stringify([await cards.resources[0].read(), await preview.text()]));`;

test("the cards README's example, built from the tarball, shows a balance", { timeout: SLOW_MS }, async () => {
  const scratch = await mkdtemp(join(tmpdir(), "cards-tarball-"));
  onTestFinished(() => rm(scratch, { recursive: true }));
  const { packageManager } = await readJson(ROOT, "package.json");
  const filters = ["--filter=@fintech-mcp/cards", "--filter=@fintech-mcp/money"];
  await run(ROOT, "npx", "--yes", packageManager, ...filters, "pack", "--pack-destination", scratch);
  const project = await install(join(scratch, "project"), ...(await readdir(scratch)).map((name) => `../${name}`));

  const readme = await readFile(join(project, "node_modules/@fintech-mcp/cards/README.md"), "utf8");
  const [card, example, preview] = [...readme.matchAll(/^```tsx?\n(.*?)^```$/gms)].map(([, code]) => code);
  for (const name of ["balance", "preview"]) await mkdir(join(project, "widgets", name), { recursive: true });
  await compile(
    project,
    { "widgets/balance/main.tsx": card, "widgets/preview/main.ts": preview, "example.ts": example },
    { jsx: "react-jsx", jsxImportSource: "preact", lib: ["ES2023", "DOM"], skipLibCheck: true },
  );
  await writeFile(join(project, "print-pages.js"), PRINT_PAGES);
  const printed = (await run(project, process.execPath, "print-pages.js")).trimEnd().split("\n");
  const [cardPage, previewPage] = JSON.parse(printed.pop());
  expect(printed).toEqual([...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line));

  // The browser's requests never leave it: this stands in for a server that has the one tool.
  const answers = {
    initialize: {
      protocolVersion: "2025-11-25",
      capabilities: { tools: {}, resources: {} },
      serverInfo: { name: "bank-mcp", version: "1" },
    },
    "tools/list": {
      tools: [{ name: "get_balance", inputSchema: { type: "object" }, _meta: { ui: { resourceUri: printed[0] } } }],
    },
    "tools/call": { content: [], structuredContent: { amount: "1250.5", currency: "GBP" } },
    "resources/read": { contents: [{ uri: printed[0], text: cardPage }] },
  };
  const page = await (await forTest(launchBrowser())).newPage();
  await page.route("**/*", (route) => {
    if (route.request().url().endsWith("/preview"))
      return route.fulfill({ contentType: "text/html", body: previewPage });
    if (route.request().method() !== "POST") return route.fulfill({ status: 405 });
    const { id, method } = route.request().postDataJSON();
    return route.fulfill(
      id === undefined ? { status: 202 } : { json: { jsonrpc: "2.0", id, result: answers[method] } },
    );
  });
  await page.goto("http://bank.test/preview");
  await page.getByRole("button", { name: "Balance" }).click();
  const amount = page.frameLocator("iframe").locator(".amount");
  expect(await amount.textContent()).toBe("1,250.50 GBP");
  expect(await amount.evaluate((element) => getComputedStyle(element).fontWeight)).toBe("650");
});
