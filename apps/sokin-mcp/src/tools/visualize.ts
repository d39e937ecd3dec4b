import { defineTool, READS, ToolError, withinBudget } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cardUri } from "../cards/resources.ts";

const MAX_MARKDOWN_LENGTH = 50_000;
const MAX_TITLE_LENGTH = 200;
const NOT_ECHOED = "The card shows the markdown, which is too long to repeat here.";
const TOO_LONG =
  "markdown is too long: the result would pass 20,000 tokens, so nothing was drawn. Split it over several calls. About 40,000 characters of English fit, or 6,000 of Chinese.";

export const visualize = defineTool({
  name: "visualize",
  title: "Visualize",
  description:
    "Draws your Markdown and Mermaid diagrams in a card about 600 px wide. Use it when a diagram helps, not to restyle an answer or another tool's card. Prefer TD to LR, short labels and at most 15 nodes. Add no %%{init}%% directive.",
  annotations: { ...READS, openWorldHint: false },
  card: { uri: cardUri("visualize") },
  input: {
    markdown: z
      .string()
      .max(MAX_MARKDOWN_LENGTH)
      .describe("CommonMark and GFM; mermaid fences become diagrams. HTML and images are not drawn"),
    title: z.string().max(MAX_TITLE_LENGTH).default("Visualization").describe("The card's heading"),
  },
  output: z.object({ title: z.string(), markdown: z.string() }),
  run({ markdown, title }) {
    if (!markdown.trim()) throw new ToolError("markdown must not be empty.");
    // The card draws from the data, so the echo in the text is the copy to give up.
    const results = [markdown, NOT_ECHOED].map((text) => ({ text, data: { title, markdown } }));
    const fitting = results.find((result) => withinBudget(result, { jsonBlock: false }));
    if (!fitting) throw new ToolError(TOO_LONG);
    return fitting;
  },
});
