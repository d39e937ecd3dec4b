import { expect, it } from "vitest";
import { createReadingTime } from "../src/uploads/reading-time.ts";

it("stops one user's slow files, even those that fail or come at once, and reads another's", async () => {
  let now = 0;
  const inTurn = createReadingTime(() => now);
  async function slow() {
    await Promise.resolve();
    now += 4000;
    throw new Error("unreadable");
  }
  const results = await Promise.all([1, 2, 3, 4].map(() => inTurn("ann", slow).catch(({ message }) => message)));
  const refusal = expect.stringContaining("too long to read");
  expect(results).toEqual(["unreadable", "unreadable", refusal, refusal]);
  expect(await inTurn("bo", () => "read")).toBe("read");
});
