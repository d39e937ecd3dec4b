import { readMoney } from "@fintech-mcp/money";
import { expect, it } from "vitest";
import { EntrySearch } from "../src/index.ts";

it("finds a retyped reference, and not its neighbours", () => {
  const search = new EntrySearch({ text: "INV-13814" }, 10);
  const wanted = ["Invoice 13814", "Thanks, #013814 in full"];
  for (const description of [...wanted, "Invoice 13815", "Invoice 113814", "PO-13814"]) {
    search.add({
      date: "2026-12-01",
      amount: readMoney("1", "GBP"),
      direction: "in",
      treatment: "counted",
      description,
    });
  }
  expect(search.matches().map(({ description }) => description)).toEqual(wanted);
});
