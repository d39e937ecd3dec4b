import { connectStdio } from "@fintech-mcp/mcp-core/testing";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { APPS, cliOf } from "../../confined/server.ts";
import { figure, section } from "../harness/figures.ts";
import type { Part } from "../harness/part.ts";

const SOKIN_CORE_LIMIT = 10_000;

/** In the o200k_base encoding. Other models' tokenizers count differently. */
export const tokensIn = (text: string): number => countTokens(text);

/** What a host puts before its model: each tool's name, description and input schema, as JSON. */
export async function catalogueSize(app: string, toolsets: string): Promise<{ tools: number; tokens: number }> {
  const { tools, close } = await connectStdio(cliOf(app), { ui: true, env: { TOOLSETS: toolsets } });
  await close();
  const seen = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return { tools: tools.length, tokens: tokensIn(JSON.stringify(seen)) };
}

export const catalogue: Part = async () => {
  const rows: string[][] = [];
  let sokinCore = Number.NaN;
  for (const app of APPS) {
    const [core, all] = await Promise.all([catalogueSize(app, "core"), catalogueSize(app, "core,plus")]);
    if (app === "sokin-mcp") sokinCore = core.tokens;
    rows.push([app, ...[core.tools, core.tokens, all.tools, all.tokens].map((count) => figure(count))]);
  }
  const target = {
    measure: "Sokin's `core` catalogue",
    target: `under ${figure(SOKIN_CORE_LIMIT)} tokens`,
    measured: figure(sokinCore),
    holds: sokinCore < SOKIN_CORE_LIMIT,
  };
  const headers = ["Server", "`core` tools", "Tokens", "With `plus`", "Tokens"];
  return { sections: [section("Catalogue size", headers, rows)], targets: [target] };
};
