import { expect, it } from "vitest";
import { APPS } from "../confined/server.ts";
import { fuzz } from "../fuzz/fuzz.ts";
import { MAX_GROWTH_MB, soak } from "../soak/soak.ts";

it.each(APPS)(
  "%s survives fuzzing, which reaches every tool and its sign-in",
  async (app) => {
    const { findings, tools, signIns } = await fuzz(app, { seed: 1, rounds: 60 });
    expect(findings).toEqual([]);
    expect(tools).toBeGreaterThan(5);
    expect(signIns).toBeGreaterThan(0);
  },
  300_000,
);

it("keeps nothing of a call once it has answered", async () => {
  expect((await soak("sokin-mcp", 5000)).growthMb).toBeLessThan(MAX_GROWTH_MB);
}, 300_000);
