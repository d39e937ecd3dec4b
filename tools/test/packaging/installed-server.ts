import { join } from "node:path";
import { CARD_MIME_TYPE } from "@fintech-mcp/mcp-core";
import { connectStdio } from "@fintech-mcp/mcp-core/testing";
import { expect } from "vitest";
import { run } from "./projects.ts";

/** Runs a server through the link that npm made for it: a tool call that reaches the simulator, and every card. */
export async function expectWorkingServer(project, { name, version }) {
  const bin = join(project, "node_modules/.bin", name);
  expect(await run(project, bin, "--version")).toBe(`${version}\n`);

  const client = await connectStdio(bin, { ui: true });
  try {
    expect(client.sdk.getServerVersion()).toMatchObject({ name, version });
    const read = client.tools.find(
      ({ annotations, inputSchema }) => annotations.readOnlyHint && annotations.openWorldHint && !inputSchema.required,
    );
    const result = await client.call(read.name);
    expect(result.isError, result.text).toBeFalsy();
    expect(result.data.sampleData).toBe(true);

    const cards = new Set(client.tools.flatMap((tool) => tool._meta?.ui?.resourceUri ?? []));
    expect(cards.size > 0).toBe(name === "sokin-mcp");
    for (const uri of cards) {
      const [page] = (await client.sdk.readResource({ uri })).contents;
      expect(page.mimeType).toBe(CARD_MIME_TYPE);
      expect(page.text.includes("ui/initialize"), `${uri} holds the script that talks to its host`).toBe(true);
    }
  } finally {
    await client.close();
  }
}
