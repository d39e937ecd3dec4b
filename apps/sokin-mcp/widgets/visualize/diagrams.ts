import type { McpUiTheme } from "@modelcontextprotocol/ext-apps";
import mermaid from "mermaid";

const MAX_DIAGRAMS = 20;
const DIRECTIVE = /%%\{[\s\S]*?\}%%/g;

const PALETTES = {
  light: { background: "#ffffff", primaryColor: "#eef2ff", primaryBorderColor: "#8fa3ea", lineColor: "#586173" },
  dark: { background: "#1a1d23", primaryColor: "#283152", primaryBorderColor: "#6b80c9", lineColor: "#a3abb9" },
};
const SERIES = ["#4f6fe0", "#2fa37a", "#e0a030", "#d9665b", "#8d6bd1", "#3aa6c4", "#c765a3", "#7f8a9c"];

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

async function draw(source: string, theme: McpUiTheme, availableWidth: number): Promise<HTMLElement> {
  const textColor = theme === "dark" ? "#f1f3f6" : "#111827";
  const { svg, width, height } = await mermaid.render("diagram", source.replace(DIRECTIVE, ""), {
    availableWidth,
    config: {
      securityLevel: "stricter",
      // Front matter is the other way for a diagram to restyle itself.
      secure: ["theme", "themeVariables", "themeCSS", "fontFamily", "look"],
      maxTextSize: 10_000,
      maxEdges: 200,
      theme: "base",
      themeVariables: {
        ...PALETTES[theme],
        ...Object.fromEntries(SERIES.map((colour, index) => [`pie${index + 1}`, colour])),
        xyChart: { plotColorPalette: SERIES.join() },
        pieStrokeColor: PALETTES[theme].background,
        pieOuterStrokeWidth: "0px",
        darkMode: theme === "dark",
        textColor,
        primaryTextColor: textColor,
        fontSize: "14px",
      },
    },
  });
  // As an image, a diagram can run nothing, load nothing and style nothing outside itself.
  return Object.assign(new Image(width, height), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    alt: `Diagram: ${source}`,
  });
}
