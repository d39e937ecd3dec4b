import { expect, it } from "vitest";
import { readAhead } from "../../src/tools/reports/read-ahead.ts";

function openList({ failsOnceAt = "", wanted = true } = {}) {
  const asked: string[] = [];
  const fetchPage = async (cursor = "0") => {
    const fails = cursor === failsOnceAt && !asked.includes(cursor);
    asked.push(cursor);
    if (fails) throw new Error("down");
    return { rows: [cursor], nextCursor: cursor === "2" ? null : String(Number(cursor) + 1) };
  };
  const read = readAhead(fetchPage, () => wanted);
  return { asked, rowsAt: async (cursor?) => (await read(cursor, new AbortController().signal)).rows };
}

it("asks for each page once, a page early, and for none past the end", async () => {
  const { asked, rowsAt } = openList();
  expect([await rowsAt(), [...asked]]).toEqual([["0"], ["0", "1"]]);
  expect([await rowsAt("1"), await rowsAt("2"), asked]).toEqual([["1"], ["2"], ["0", "1", "2"]]);
});

it("asks for nothing early unless it is wanted", async () => {
  const { asked, rowsAt } = openList({ wanted: false });
  await rowsAt();
  expect(asked).toEqual(["0"]);
});

it("asks again for a page whose early read failed, and never gives one page for another", async () => {
  const { rowsAt } = openList({ failsOnceAt: "1" });
  expect([await rowsAt(), await rowsAt("1"), await rowsAt("1")]).toEqual([["0"], ["1"], ["1"]]);
});
