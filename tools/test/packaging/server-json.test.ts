import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { packagesIn } from "../../release/workspace.ts";
import { readJson } from "./projects.ts";

/** The fields that we use of the MCP registry's schema, with its limits. */
const listingSchema = z.strictObject({
  $schema: z.url().endsWith("/2025-12-11/server.schema.json"),
  name: z
    .string()
    .max(200)
    .regex(/^[a-z\d.-]+\/[\w.-]+$/i),
  title: z.string().min(1).max(100),
  description: z.string().min(1).max(100),
  version: z.string(),
  repository: z.strictObject({ url: z.url(), source: z.string(), subfolder: z.string().optional() }).optional(),
  packages: z.tuple([
    z.strictObject({
      registryType: z.literal("npm"),
      identifier: z.string(),
      version: z.string(),
      transport: z.strictObject({ type: z.literal("stdio") }),
      packageArguments: z.array(z.strictObject({ type: z.literal("positional"), value: z.string() })),
      environmentVariables: z.array(
        z.strictObject({
          name: z.string(),
          description: z.string(),
          isRequired: z.boolean().optional(),
          isSecret: z.boolean().optional(),
          format: z.enum(["string", "number", "boolean", "filepath"]).optional(),
          default: z.string().optional(),
        }),
      ),
    }),
  ]),
});

describe.each(packagesIn("apps"))("$name's server.json", ({ folder, name, mcpName, version, description, bin }) => {
  const read = async () => listingSchema.parse(await readJson(folder, "server.json"));

  test("has the registry's shape and agrees with package.json", async () => {
    expect(await read()).toMatchObject({
      name: mcpName,
      description,
      version,
      packages: [{ identifier: name, version }],
    });
  });

  test("requires exactly the settings without which its command refuses to start", async () => {
    const [{ packageArguments, environmentVariables }] = (await read()).packages;
    const args = [join(folder, bin[name]), ...packageArguments.map(({ value }) => value)];
    const { stderr } = spawnSync(process.execPath, args, { env: {}, encoding: "utf8" });
    const missing = [...stderr.matchAll(/(\w+): is required/g)].map(([, setting]) => setting);
    const required = environmentVariables.filter(({ isRequired }) => isRequired).map((setting) => setting.name);
    expect(required.sort()).toEqual(missing.sort());
  });
});
