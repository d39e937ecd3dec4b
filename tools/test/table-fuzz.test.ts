import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";

it("reads or refuses spoilt tables in a 256 MB heap", async () => {
  const script = fileURLToPath(new URL("../fuzz/tables.ts", import.meta.url));
  const node = ["--max-old-space-size=256", "--import", "tsx"];
  const { stdout } = await promisify(execFile)(process.execPath, [
    ...node,
    script,
    "--rounds",
    "300",
    "--extremes",
    "1",
  ]);
  const [counts, extreme] = stdout.split("\n");
  expect(Object.keys(JSON.parse(counts))).toEqual(expect.arrayContaining(["read", "unreadable"]));
  expect(extreme).toMatch(/^most rows: read/);
}, 120_000);
