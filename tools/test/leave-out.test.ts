import { build } from "esbuild";
import { expect, it } from "vitest";
import { leaveOutUnused } from "../tsup/leave-out.ts";

it("fails a build in which a filter matches nothing, and names only those filters", async () => {
  const stdin = { contents: 'export * from "zod";', resolveDir: import.meta.dirname };
  const building = build({ stdin, bundle: true, write: false, logLevel: "silent", plugins: [leaveOutUnused] });
  await expect(building).rejects.toMatchObject({
    errors: ["ajv-provider", "shimsNode", "upstream"].map((name) => ({ text: expect.stringContaining(name) })),
  });
});
