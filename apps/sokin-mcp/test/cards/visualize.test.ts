import { expect, it } from "vitest";
import { withZeroBaseline } from "../../widgets/visualize/zero-baseline.ts";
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
  const { card, show, setHost, inspect } = await openPreview();
  await show("visualize", { markdown: "  " });
  await card.getByText("Markdown must not be empty.").waitFor();
  await inspect("visualize-refused");
  await setHost("forgetful");
  await show("visualize", { markdown: "**Still here**" });
  expect(await card.locator("article strong").textContent()).toBe("Still here");
});

const WIDE = {
  flow: "flowchart LR\nA[Invoice arrives] --> B[Checked] --> C[Prepared in chat] --> D[Approved] --> E[Sent] --> F[Paid]",
  gantt:
    "gantt\ntitle Close\ndateFormat YYYY-MM-DD\nsection Books\nCollect :done, 2026-01-01, 20d\nMatch :active, 2026-01-15, 20d\nsection Audit\nReview :2026-01-21, 40d\nSign :crit, 2026-02-20, 9d",
  pie: 'pie title Spending\n"Rent" : 40\n"Payroll" : 60\n"Travel" : 15',
  timeline: "timeline\ntitle Growth\n2024 : Founded\n2025 : First export : Ten staff",
  bars: 'xychart-beta\ntitle "Spent"\nx-axis [Jan, Feb, Mar]\ny-axis "GBP" 4000 --> 9000\nbar [5000, 8000, 6000]',
};
const TABLE = `|${" Counterparty |".repeat(5)}\n|${"---|".repeat(5)}\n|${" 1,118,420.00 |".repeat(5)}`;

it("keeps diagrams readable on a phone and in the dark, and says what scrolls", async () => {
  const { page, card, show, inspect } = await openPreview();
  await page.getByLabel("Width").selectOption("320px");
  await page.getByLabel("Theme").selectOption("dark");
  await show("visualize", { markdown: [TABLE, ...Object.values(WIDE).map(fence)].join("\n\n") });
  await card.locator("img").nth(4).waitFor();
  await card.locator(".scroll-hint + table").waitFor();
  await card.locator(".scroll-hint + .diagram").first().waitFor();

  const drawn = await card.locator("img").evaluateAll((images) =>
    images.map((image) => ({
      scale: image.clientWidth / Number(image.getAttribute("width")),
      svg: decodeURIComponent(image.getAttribute("src").replace(/^[^,]*,/, "")),
    })),
  );
  const viewer = await page.context().newPage();
  const labels = {};
  for (const [index, kind] of Object.keys(WIDE).entries()) {
    await viewer.setContent(drawn[index].svg);
    await viewer.locator("svg").evaluate((svg) => svg.style.setProperty("width", `${svg.viewBox.baseVal.width}px`));
    labels[kind] = await viewer.locator("text").evaluateAll((texts) =>
      texts.map((text) => {
        const { fontSize, fill } = text.ownerDocument.defaultView.getComputedStyle(text.querySelector("tspan") ?? text);
        const { left, right } = text.getBoundingClientRect();
        return { words: text.textContent, size: Number.parseFloat(fontSize), fill, left, right };
      }),
    );
    const least = Math.min(...labels[kind].map(({ size }) => size));
    expect(least * drawn[index].scale, kind).toBeGreaterThan(11.5);
  }
  await viewer.close();

  const dates = labels.gantt.filter(({ words }) => words.startsWith("2026-"));
  expect(dates.length).toBeGreaterThan(5);
  expect(dates.slice(1).filter(({ left }, index) => left < dates[index].right)).toEqual([]);
  const onPage = [...labels.pie.filter(({ words }) => !words.endsWith("%")), ...labels.timeline];
  expect(onPage.filter(({ fill }) => !/^rgb\(2\d\d, 2\d\d, 2\d\d\)$/.test(fill))).toEqual([]);
  expect(labels.bars.map(({ words }) => words)).toEqual(expect.arrayContaining(["0", "9000", "GBP"]));

  await inspect("visualize-wide");
  await expect.poll(() => card.locator(".scroll-hint + table").count(), EVENTUALLY).toBe(0);
});

it("says to scroll only what does, at 320 px", async () => {
  const { page, card, show, inspect } = await openPreview();
  await page.getByLabel("Width").selectOption("320px");
  await show("visualize", {
    markdown: [fence(`${WIDE.pie}\n"Software and hosting" : 9`), "| a | b |\n|---|---|\n| 1 | 2 |", TABLE].join("\n\n"),
  });
  await card.locator("img").waitFor();
  const table = card.locator(".scroll-hint + table");
  expect(await table.textContent()).toContain("Counterparty");
  await table.evaluate((each) => each.scrollBy(50, 0));
  expect(await table.evaluate((each) => each.scrollLeft)).toBe(50);
  expect(await card.locator(".scroll-hint").count()).toBe(1);
  await inspect("visualize-pie");
});

it("strikes out between two tildes, and never between single ones", async () => {
  const { card, show } = await openPreview();
  await show("visualize", { markdown: "~£4,200 (~€4,900) in 2~3 days or 4~5, ~~not 9~~" });
  expect(await card.locator("article p").textContent()).toBe("~£4,200 (~€4,900) in 2~3 days or 4~5, not 9");
  expect(await card.locator("del").allTextContents()).toEqual(["not 9"]);
});

it.each([
  ["bar [5, 8.5]", "bar [5, 8.5]\ny-axis 0 --> 8.5"],
  ['bar "2026" [-5, -8]\nline [3 "Q9"]', 'bar "2026" [-5, -8]\nline [3 "Q9"]\ny-axis -8 --> 3'],
  ['y-axis "In $1,000; net"\nbar [5]', 'y-axis "In $1,000; net" 0 --> 5\nbar [5]'],
  ["y-axis 4 --> 9; bar [5]", "y-axis  0 --> 9; bar [5]"],
  ["y-axis 1.2 --> 1.3\nline [1.25]", "y-axis 1.2 --> 1.3\nline [1.25]"],
])("starts bars at zero, and leaves lines alone: %j", (source, expected) => {
  expect(withZeroBaseline(source)).toBe(expected);
});

it("waits for something to draw, and then says that nothing came", async () => {
  const { page, card, show, setHost, inspect } = await openPreview();
  await setHost("forgetful");
  await show("visualize", {});
  await card.getByText("Drawing…").waitFor();
  await inspect("visualize-drawing");
  await page.clock.fastForward(15_000);
  await card.getByText("Nothing to show").waitFor();
});
