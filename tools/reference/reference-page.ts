import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { App, Tool } from "@fintech-mcp/mcp-core";
import { connect, serveSandbox, type TestClient } from "@fintech-mcp/mcp-core/testing";
import { type Package, ROOT } from "../release/workspace.ts";
import { prose, type Row, rowsOf, type Schema } from "./schema-rows.ts";

/** A tool as a host is told of it, and its definition, which alone knows its scope and toolset. */
interface Entry {
  served: TestClient["tools"][number];
  defined: Tool;
}

export function pagePath({ name }: Package): string {
  return join(ROOT, "docs", `tools-${name.replace(/-mcp$/, "")}.md`);
}

/** Serves the app from source, and documents what it lists to a caller with every scope and a host with cards. */
export async function referencePage({ folder }: Package): Promise<string> {
  const { app }: { app: App } = await import(pathToFileURL(join(folder, "src/app.ts")).href);
  const server = await serveSandbox(app);
  try {
    const client = await connect(server.url, { ui: true });
    await client.close();
    const entries = app.tools.map((defined) => {
      const served = client.tools.find(({ name }) => name === defined.name);
      if (!served) throw new Error(`${app.name} defines ${defined.name} but does not list it`);
      return { served, defined };
    });
    return formatted([...overview(app, entries), ...entries.flatMap(section)].join("\n\n"));
  } finally {
    await server.close();
  }
}

/** As the linter wants it, or no page could pass both that and the check for drift. */
function formatted(input: string): string {
  const biome = join(ROOT, "node_modules/.bin/biome");
  return execFileSync(biome, ["format", "--stdin-file-path=docs/tools.md"], { cwd: ROOT, input, encoding: "utf8" });
}

const code = (text: string): string => `\`${text}\``;
const yesNo = (flag: unknown): string => (flag ? "yes" : "no");
const scopeOf = ({ scope }: Tool): string => (scope ? code(scope) : "none");

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replace(/\s*\n\s*/g, " ")).join(" | ")} |`;
  return [line(header), `|${"---|".repeat(header.length)}`, ...rows.map(line)].join("\n");
}

function overview(app: App, entries: Entry[]): string[] {
  const scopes = Object.entries(app.scopes ?? {}).map(([name, { description, optIn }]) => [
    code(name),
    prose(description),
    yesNo(!optIn),
  ]);
  return [
    `# ${app.provider.name} tools`,
    `The ${entries.length} tools of ${code(app.name)}, as it lists them. ${code("npm run docs:tools")} generates this page, so edit the tools instead.`,
    table(
      ["Tool", "Title", "Toolset", "Scope", "Off when read-only"],
      entries.map(({ defined }) => [
        `[${code(defined.name)}](#${defined.name})`,
        prose(defined.title),
        defined.toolset,
        scopeOf(defined),
        yesNo(defined.writes),
      ]),
    ),
    ...(scopes.length > 0 ? [table(["Scope", "Allows", "Granted by default"], scopes)] : []),
    "Every result has text. The result fields below are its `structuredContent`, to which sandbox mode adds `sampleData: true` wherever the data comes from the simulator. A nested field is required only when its parent is present.",
  ];
}

function section({ served, defined }: Entry): string[] {
  const hints = Object.entries(served.annotations ?? {}).flatMap(([hint, value]) => (value ? code(hint) : []));
  const facts = [
    `Toolset: ${defined.toolset}. Scope: ${scopeOf(defined)}. True annotations: ${hints.join(", ") || "none"}.`,
    ...(defined.card?.uri ? [`Card: ${code(defined.card.uri)}.`] : []),
    ...(defined.card?.only ? ["Only a card calls it."] : []),
  ];
  const results = rowsOf((served.outputSchema ?? {}) as Schema).filter(({ path }) => path !== "sampleData");
  return [
    `## ${served.name}`,
    prose(served.description ?? ""),
    facts.join(" "),
    fields("Parameter", rowsOf(served.inputSchema as Schema)) ?? "It takes no parameters.",
    fields("Result field", results) ?? "Its result is text alone.",
  ];
}

function fields(heading: string, rows: Row[]): string | undefined {
  if (rows.length === 0) return undefined;
  return table(
    [heading, "Type", "Required", "Notes"],
    rows.map(({ path, type, required, notes }) => [code(path), type, yesNo(required), notes]),
  );
}
