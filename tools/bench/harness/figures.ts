export function percentile(values: number[], rank: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * rank) / 100) - 1)] as number;
}

export const median = (values: number[]): number => percentile(values, 50);

export function figure(value: number, places = 0): string {
  return value.toLocaleString("en", { minimumFractionDigits: places, maximumFractionDigits: places });
}

/** A Markdown section. The first `textColumns` are set left, and the figures right. */
export function section(title: string, headers: string[], rows: string[][], textColumns = 1): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const rule = `|${headers.map((_header, at) => (at < textColumns ? "---" : "--:")).join("|")}|`;
  return [`### ${title}`, "", line(headers), rule, ...rows.map(line)].join("\n");
}
