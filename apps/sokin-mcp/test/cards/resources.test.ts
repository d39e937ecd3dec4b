import { connect, startServer } from "@fintech-mcp/mcp-core/testing";
import { tokensOf } from "@fintech-mcp/mcp-core/testing/contract";
import { describe, expect, it, onTestFinished } from "vitest";
import { previewRoutes } from "../../src/cards/resources.ts";
import { CLI } from "../support/deployment.ts";
import { startSandbox } from "../support/sandbox.ts";

const SPECIFIED = ["payment-review", "fx-payment-review", "fx-quote", "visualize", "cheetah-dash"];

it("serves each tool's card from the built server as one small page that may load nothing", async () => {
  const server = await startServer(CLI);
  onTestFinished(() => server.close());
  const { sdk, tools, close } = await connect(server.url, { ui: true });
  onTestFinished(close);

  const uris = new Set(tools.flatMap(({ _meta }) => (_meta?.["ui/resourceUri"] as string) ?? []));
  const listed = (await sdk.listResources()).resources.map(({ uri }) => uri).filter((uri) => uri.startsWith("ui:"));
  expect(new Set(listed)).toEqual(uris);
  expect(listed).toEqual(expect.arrayContaining(SPECIFIED.map((name) => `ui://sokin-mcp/${name}`)));
  for (const uri of listed) {
    const [page] = (await sdk.readResource({ uri })).contents;
    expect(page).toMatchObject({
      mimeType: "text/html;profile=mcp-app",
      _meta: { ui: { csp: { connectDomains: [], resourceDomains: [] } } },
    });
    const { text } = page as { text: string };
    expect(text.slice(0, 300)).toMatch(/^<!doctype html>.*content="default-src 'none';(?!.*connect-src)/s);
    expect(Buffer.byteLength(text), uri).toBeLessThan(uri.endsWith("/visualize") ? 3_200_000 : 400_000);
  }

  expect(await (await fetch(`${server.url}/preview`)).text()).toContain("Card preview");
  expect((await fetch(`${server.url}/preview/simulator`)).url).toBe(`${server.providerUrl}/_sim/`);
});

it("has no preview in live mode", async () => {
  expect((await previewRoutes({ mode: "live", providerUrl: "" }).request("/preview")).status).toBe(404);
});

describe("visualize", () => {
  it("echoes the markdown word for word", async () => {
    const { call } = await startSandbox();
    const markdown = "  # “Q1” | <b>\n";
    expect(await call("visualize", { markdown, title: "Spend" })).toMatchObject({
      text: markdown,
      data: { title: "Spend", markdown },
    });
    expect((await call("visualize", { markdown })).data.title).toBe("Visualization");
  });

  it.each([
    ["Our spending on freight rose in the second quarter, and rent stayed the same. ", 40_000],
    ["第二季度运费支出增加", 6000],
  ])("gives long markdown to the card alone: %s", async (sentence, length) => {
    const { call } = await startSandbox();
    const markdown = "".padEnd(length, sentence);
    const result = await call("visualize", { markdown });
    expect(result).toMatchObject({ text: expect.stringContaining("too long to repeat"), data: { markdown } });
    expect(tokensOf(result)).toBeLessThan(20_000);
  });

  it("refuses markdown that would pass 20,000 tokens even once", async () => {
    const { call } = await startSandbox();
    const refusal = await call("visualize", { markdown: "".padEnd(49_000, "| 1,204.50 | 請求書 |\n") });
    expect(refusal).toMatchObject({ isError: true, text: expect.stringMatching(/20,000 tokens.*Split it/) });
  });

  it("refuses blank and oversized markdown", async () => {
    const { call } = await startSandbox();
    for (const markdown of ["", " \n"]) {
      expect(await call("visualize", { markdown })).toMatchObject({
        isError: true,
        text: "markdown must not be empty.",
      });
    }
    const refusal = await call("visualize", { markdown: "x".repeat(50_001) });
    expect(refusal).toMatchObject({ isError: true, text: expect.stringMatching(/markdown.*50000/) });
  });
});
