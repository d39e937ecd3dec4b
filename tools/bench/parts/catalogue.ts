import { type ClientOptions, connect, connectStdio, startServer, type TestClient } from "@fintech-mcp/mcp-core/testing";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { APPS, cliOf } from "../../confined/server.ts";
import { figure, section } from "../harness/figures.ts";
import type { Part } from "../harness/part.ts";
import { scoped } from "../harness/scope.ts";

const SOKIN_CORE_LIMIT = 10_000;
export const SOKIN_LIMITS = { tools: 40, tokens: 9000 };

type Size = Record<"tools" | "tokens", number>;

const CLIENTS: Record<string, ClientOptions> = {
  "Handshake, no cards": {},
  "Handshake, with cards": { ui: true },
  "2026-07-28, no cards": { era: "stateless" },
  "2026-07-28, with cards": { era: "stateless", ui: true },
};

/** In the o200k_base encoding. Other models' tokenizers count differently. */
export const tokensIn = (text: string): number => countTokens(text);

/** What a host puts before its model: each tool's name, description and input schema, as JSON. */
function sizeOf(tools: TestClient["tools"]): Size {
  const seen = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
  return { tools: tools.length, tokens: tokensIn(JSON.stringify(seen)) };
}

export async function catalogueSize(app: string, toolsets: string): Promise<Size> {
  const { tools, close } = await connectStdio(cliOf(app), { ui: true, env: { TOOLSETS: toolsets } });
  await close();
  return sizeOf(tools);
}

/** For each kind of client. A host with cards must hide the tools that only a card calls, and no other knows to. */
export function shownToModels(app: string, environment: Record<string, string> = {}): Promise<Record<string, Size>> {
  const isForModels = ({ _meta }: TestClient["tools"][number]): boolean =>
    (_meta?.ui as { visibility?: string[] } | undefined)?.visibility?.includes("model") ?? true;
  return scoped(async (keep) => {
    const { url } = keep(await startServer(cliOf(app), environment));
    const sizes: Record<string, Size> = {};
    for (const [kind, options] of Object.entries(CLIENTS)) {
      const { tools } = keep(await connect(url, options));
      sizes[kind] = sizeOf(options.ui ? tools.filter(isForModels) : tools);
    }
    return sizes;
  });
}

export const catalogue: Part = async () => {
  const rows: string[][] = [];
  let sokinCore = Number.NaN;
  for (const app of APPS) {
    const [core, all] = await Promise.all([catalogueSize(app, "core"), catalogueSize(app, "core,plus")]);
    if (app === "sokin-mcp") sokinCore = core.tokens;
    rows.push([app, ...[core.tools, core.tokens, all.tools, all.tokens].map((count) => figure(count))]);
  }
  const coreTarget = {
    measure: "Sokin's `core` catalogue",
    target: `under ${figure(SOKIN_CORE_LIMIT)} tokens`,
    measured: figure(sokinCore),
    holds: sokinCore < SOKIN_CORE_LIMIT,
  };
  const shown = Object.entries(await shownToModels("sokin-mcp")).map(([kind, { tools, tokens }]) => ({
    measure: `Sokin's tools before a model: ${kind}`,
    target: `at most ${SOKIN_LIMITS.tools}, in under ${figure(SOKIN_LIMITS.tokens)} tokens`,
    measured: `${tools}, in ${figure(tokens)}`,
    holds: tools <= SOKIN_LIMITS.tools && tokens < SOKIN_LIMITS.tokens,
  }));
  const headers = ["Server", "`core` tools", "Tokens", "With `plus`", "Tokens"];
  return { sections: [section("Catalogue size", headers, rows)], targets: [coreTarget, ...shown] };
};
