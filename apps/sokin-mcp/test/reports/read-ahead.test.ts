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

it("passes on the failure of an early read, asks afresh after it, and never gives one page for another", async () => {
  const { rowsAt } = openList({ failsOnceAt: "1" });
  await rowsAt();
  await expect(rowsAt("1")).rejects.toThrow("down");
  expect([await rowsAt("1"), await rowsAt("1")]).toEqual([["1"], ["1"]]);
});
