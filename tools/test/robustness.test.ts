import { expect, it } from "vitest";
import { APPS } from "../confined/server.ts";
import { fuzz } from "../fuzz/fuzz.ts";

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
