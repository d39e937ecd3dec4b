import fc from "fast-check";
import { expect, it } from "vitest";
import { fold } from "../../src/provider/canonical.ts";

it("folds ASCII text alike whether or not an invisible character comes with it", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.oneof(fc.constant(" "), fc.string({ unit: "binary-ascii", maxLength: 3 })) }),
      (text) => {
        expect(fold(text)).toBe(fold(`${text}\u200b`));
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
  expect([fold("inv 4471"), fold(" Inv\t 4471 ")]).toEqual(["INV 4471", "INV 4471"]);
});
