import { stringify } from "csv-stringify/sync";
import MarkdownIt from "markdown-it";
import type { Line } from "./grid.ts";
import { requireWithin, type TableLimits } from "./limits.ts";

const blocks = new MarkdownIt("zero").enable("fence").disable("inline");
const inlines = new MarkdownIt("zero").enable(["emphasis", "backticks", "escape", "link", "entity"]);
const RULE = /^(?=.*---)[\s|:+-]+$|^[\s:-]*\|[\s|:-]*$/;
const MAX_MARKED_UP_LENGTH = 200;

/**
 * The fenced blocks, or else the table, as separated text with every line where it was. The library's own table rule is
 * not used: it drops the cells of a row that has too many, and takes no table that lacks the line of dashes.
 */
export function unwrapMarkdown(lines: string[], limits: TableLimits): { text: string; outside: Line[] } {
  const fenced = new Map<number, string>();
  for (const { type, map, content } of blocks.parse(lines.join("\n"), {})) {
    if (type !== "fence" || !map) continue;
    fenced.set(map[0], "").set(map[1] - 1, "");
    for (const [at, line] of content.split("\n").slice(0, -1).entries()) fenced.set(map[0] + 1 + at, line);
  }
  const kept = lines.map((line, at) => (fenced.size > 0 ? (fenced.get(at) ?? "") : line));
  const isTable = kept.some((line) => line.includes("|") && (/^ *\|.*\| *$/.test(line) || RULE.test(line)));
  const outside: Line[] = [];
  let cellCount = 0;
  const body = kept.map((line, at) => {
    const isOutside = (fenced.size > 0 && !fenced.has(at)) || (isTable && !line.includes("|") && !RULE.test(line));
    const written = lines[at]?.trim();
    if (isOutside && written && fenced.get(at) !== "") outside.push({ line: at + 1, cells: [written] });
    if (!isTable) return line;
    if (isOutside || RULE.test(line)) return "";
    const cells = line
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "")
      .split(/(?<!\\)\|/);
    cellCount += cells.length;
    requireWithin("cells", cellCount, limits);
    return stringify([cells.map(plainText)], { delimiter: "|", eof: false });
  });
  return { text: body.join("\n"), outside };
}

/** Struck-out text keeps its tildes, so that it is never read as if it stood. */
function plainText(cell: string): string {
  const text = cell.trim();
  if (text.length > MAX_MARKED_UP_LENGTH || !/^[*_`[]|[\\&]/.test(text)) return text;
  const tokens = inlines.parseInline(text, {})[0]?.children ?? [];
  return tokens.map(({ content }) => content).join("");
}
