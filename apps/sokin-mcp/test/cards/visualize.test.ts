import { expect, it } from "vitest";
import { EVENTUALLY, openPreview } from "./preview-host.ts";
import { startTripwire } from "./tripwire.ts";

const fence = (source: string) => `\`\`\`mermaid\n${source}\n\`\`\``;

it("draws GFM and Mermaid under the assistant's name", async () => {
  const { card, press, status, inspect } = await openPreview();
  await press("Visualize");
  await card.getByRole("img", { name: /^Diagram: flowchart/ }).waitFor();
  await status("Written by the assistant");
  expect(await card.getByRole("heading").allTextContents()).toEqual(["Supplier payments", "Where a payment goes"]);
  expect(await card.getByRole("row").nth(1).getByRole("cell").allTextContents()).toEqual([
    "Packaging",
    "12",
    "18,420.00",
  ]);
  expect(await card.getByRole("img", { name: "Done" }).count()).toBe(1);
  await inspect("visualize");
});

it("draws other kinds of diagram, ignores their own themes, and explains a broken one", async () => {
  const { card, show, inspect } = await openPreview();
  const pie = 'pie\n"Rent" : 40\n"Payroll" : 60\n"Travel" : 15';
  const diagrams = [
    pie,
    `%%{init: {"theme": "forest", "pie": {"textPosition": 0.2}}}%%\n${pie}`,
    `---\nconfig:\n  theme: forest\n---\n${pie}`,
    "sequenceDiagram\nYou->>Sokin: Approve\nSokin-->>You: Processed",
    "xychart-beta\nx-axis [Jan, Feb, Mar]\nbar [5, 8, 6]",
    "no such diagram",
  ];
  await show("visualize", { markdown: diagrams.map(fence).join("\n\n") });
  await card.getByText("This diagram could not be drawn.").waitFor();
  const sources = await card.locator("img").evaluateAll((images) => images.map((image) => image.getAttribute("src")));
  expect(sources).toHaveLength(5);
  expect(new Set(sources.slice(0, 3)).size).toBe(1);
  expect(await card.locator("pre").textContent()).toContain("no such diagram");
  await inspect("visualize-kinds");
});

it("runs and loads nothing from hostile markdown, even with no content security policy", async () => {
  const { url, hits } = await startTripwire();
  const { page, card, show } = await openPreview({}, { bypassCSP: true });
  const script = `fetch('${url}/script')`;
  const markdown = [
    `<script>${script}</script>`,
    `<img src="${url}/img" onerror="${script}">`,
    `Inline <kbd><svg onload="${script}"> and <iframe src="${url}/frame"></iframe></kbd>`,
    `Raw <code><img/src="${url}/raw" <span class="pill" </code>`,
    `<style>header { display: none } @import "${url}/css";</style>`,
    `![chart](${url}/image) [run](javascript:${script}) [your bank](${url}/link)`,
    fence(`flowchart TD\nA["<img src='${url}/label'>"] --> B@{ img: "${url}/node" }\nclick A "${url}/click"`),
  ].join("\n\n");
  await show("visualize", { title: `<img src="${url}/title">`, markdown });
  await card.locator("img").waitFor();

  expect(await card.locator("article").innerText()).toContain(`<script>${script}</script>`);
  expect(await card.locator("script, style, iframe, article :is(svg, .pill), img:not([src^='data:'])").count()).toBe(0);
  expect(await card.locator("a:not([href^='http:'])").count()).toBe(0);
  expect(await card.innerText()).toContain(`your bank (${new URL(url).host})`);

  const asked: string[] = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.message());
    void dialog.dismiss();
  });
  await card.getByRole("link", { name: "your bank" }).click();
  await expect.poll(() => asked, EVENTUALLY).toEqual([`Open ${url}/link?`]);
  expect(hits).toEqual([]);
});

it("draws from the arguments when no result comes, and shows a refusal", async () => {
  const { card, show, setHost } = await openPreview();
  await show("visualize", { markdown: "  " });
  await card.getByText("Markdown must not be empty.").waitFor();
  await setHost("forgetful");
  await show("visualize", { markdown: "**Still here**" });
  expect(await card.locator("article strong").textContent()).toBe("Still here");
});
