import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { commonSettings } from "../../packages/mcp-core/src/app/settings.ts";
import { APPS } from "../confined/server.ts";

it("docs/settings.md has a row for each setting, and for nothing else", async () => {
  const apps = await Promise.all(APPS.map(async (name) => (await import(`../../apps/${name}/src/app.ts`)).app));
  const names = [commonSettings, ...apps.map((app) => app.settings)].flatMap((schema) =>
    Object.keys(schema?.shape ?? {}),
  );
  const page = readFileSync(new URL("../../docs/settings.md", import.meta.url), "utf8");
  expect(new Set(page.match(/(?<=^\| `)[A-Z_]+(?=`)/gm))).toEqual(new Set(names));
});
