import type { McpUiTheme } from "@modelcontextprotocol/ext-apps";
import mermaid, { type RenderResult } from "mermaid";
import { themeVariables } from "./diagram-theme.ts";
import { withZeroBaseline } from "./zero-baseline.ts";

const MAX_DIAGRAMS = 20;
const DIRECTIVE = /%%\{[\s\S]*?\}%%/g;

/** The scale at which a diagram's least text is about 12 px. Mermaid fixes a Gantt chart's dates at 10. */
const LEAST_SCALE: Record<string, number> = { pie: 0.56, gantt: 1.2 };
const USUAL_LEAST_SCALE = 0.85;

/** The labels along a chart's foot, which Mermaid lets overprint, and the width that the chart needs beside them. */
const FOOT_LABELS: Record<string, { selector: string; margins: number; characterWidth: number }> = {
  gantt: { selector: ".tick text", margins: 150, characterWidth: 6.5 },
  xychart: { selector: ".bottom-axis .label text", margins: 70, characterWidth: 8 },
};
const MAX_CHART_WIDTH = 6000;

/** Replaces each `mermaid` code block under `root` with its diagram, or says why it could not be drawn. */
export async function drawDiagrams(root: HTMLElement, theme: McpUiTheme): Promise<void> {
  const blocks = root.querySelectorAll<HTMLElement>("pre:has(> code.language-mermaid)");
  for (const [index, block] of blocks.entries()) {
    try {
      if (index >= MAX_DIAGRAMS) throw new Error(`A card draws at most ${MAX_DIAGRAMS} diagrams.`);
      block.replaceWith(await draw(block.textContent, theme, root.clientWidth));
    } catch (error) {
      const textContent = `This diagram could not be drawn. ${(error as Error).message.split("\n")[0]}`;
      block.before(Object.assign(document.createElement("p"), { className: "omitted", textContent }));
    }
  }
}

async function draw(source: string, theme: McpUiTheme, cardWidth: number): Promise<HTMLElement> {
  const plain = source.replace(DIRECTIVE, "");
  const kind = mermaid.detectType(plain);
  const leastScale = LEAST_SCALE[kind] ?? USUAL_LEAST_SCALE;
  const availableWidth = Math.floor(cardWidth / Math.max(leastScale, 1));
  const text = kind === "xychart" ? withZeroBaseline(plain) : plain;
  const fitted = await render(text, theme, availableWidth);
  const needed = widthForLabels(fitted);
  const { svg, width, height } = needed > availableWidth ? await render(text, theme, needed) : fitted;

  // As an image, a diagram can run nothing, load nothing and style nothing outside itself.
  const image = Object.assign(new Image(width, height), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    alt: `Diagram: ${source}`,
  });
  image.style.minWidth = `${image.width * leastScale}px`;
  const scroller = Object.assign(document.createElement("div"), { className: "diagram", tabIndex: 0 });
  scroller.append(image);
  return scroller;
}

function render(text: string, theme: McpUiTheme, availableWidth: number): Promise<RenderResult> {
  return mermaid.render("diagram", text, {
    availableWidth,
    config: {
      securityLevel: "stricter",
      // Front matter is the other way for a diagram to restyle itself.
      secure: ["theme", "themeVariables", "themeCSS", "fontFamily", "look"],
      maxTextSize: 10_000,
      maxEdges: 200,
      theme: "base",
      themeVariables: themeVariables(theme),
      pie: { legendPosition: "bottom" },
      xyChart: { width: availableWidth, height: 320 },
    },
  });
}

function widthForLabels({ svg, diagramType }: RenderResult): number {
  const foot = FOOT_LABELS[diagramType];
  if (!foot) return 0;
  const labels = [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll(foot.selector)];
  const longest = Math.max(0, ...labels.map(({ textContent }) => textContent.length));
  return Math.min(labels.length * (longest + 1) * foot.characterWidth + foot.margins, MAX_CHART_WIDTH);
}
