import { expect, it } from "vitest";
import { isOver } from "../soak/case.ts";
import { CASES } from "../soak/cases.ts";

it.each(CASES)(
  "the soak case $name stays within its limits",
  async ({ run }) => {
    const figures = await run({ isShort: true, calls: 5000 });
    expect(figures).not.toEqual([]);
    expect(figures.filter((figure) => figure.unit !== "ms" && isOver(figure))).toEqual([]);
  },
  300_000,
);
