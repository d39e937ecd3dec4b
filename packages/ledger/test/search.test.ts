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

const entry = (direction, amount, more = {}) => ({
  date: "2026-12-01",
  amount: readMoney(amount, "GBP"),
  direction,
  treatment: "counted",
  ...more,
});

it.each([
  ["mueller sohne", "Müller & Söhne KG", true],
  ["Muller and Soehne", "Müller & Söhne KG", true],
  ["Müller und Söhne", "MUELLER + SOEHNE KG", true],
  ["Müller & Söhne", "Muller und Sohne", true],
  ["söhne müller", "Mu\u0308ller & So\u0308hne", true],
  ["Moeller Maersk", "A.P. Møller - Mærsk", true],
  ["Aalborg strasse", "Ålborg Straße", true],
  ["citroen lodz", "Citroën Łódź", true],
  ["muesli", "Müesli AG", true],
  ["obrien walsh", "O'Brien, Walsh & Co", true],
  ["Sandberg", "S and Berg", true],
  ["ﾋｶﾘ", "ヒカリ マート", true],
  ["Baer", "Bar Italia", false],
  ["Muller", "Miller & Sons", false],
  ["mueller tochter", "Müller & Söhne KG", false],
])("looks for %j in %j: %s", (typed, counterparty, isFound) => {
  for (const criteria of [{ text: typed }, { counterparty: typed }]) {
    const search = new EntrySearch(criteria, 10);
    search.add(entry("in", "1", { counterparty }));
    expect(search.matches()).toHaveLength(Number(isFound));
  }
});

it("takes a missing legal form as the same company, and another as a different one", () => {
  const search = new EntrySearch({ counterparty: "Müller & Söhne GmbH" }, 10);
  const same = ["MUELLER SOEHNE", "Müller & Söhne G.m.b.H."];
  for (const counterparty of [...same, "Müller & Söhne KG"]) search.add(entry("in", "1", { counterparty }));
  expect(search.matches().map(({ counterparty }) => counterparty)).toEqual(same);
});

it.each([
  ["out", { in: "0.00", out: "470.00" }, { in: "0.00", out: "7.00" }],
  ["in", { in: "193.00", out: "0.00" }, { in: "30.00", out: "0.00" }],
])("totals direction %s net of its refunds, and takes nothing off the other side", (direction, totals, reversal) => {
  const search = new EntrySearch({ direction }, 10);
  search.add(entry("out", "500"));
  search.add(entry("in", "30", { reverses: true }));
  search.add(entry("in", "200"));
  search.add(entry("out", "7", { reverses: true }));
  expect(search.figures()).toMatchObject({ totals: [totals], apart: [{ treatment: "reversal", ...reversal }] });
  expect(search.matches()).toHaveLength(3);
});

it.each([
  [{ counterparty: "old town letings" }, ["Old Town Lettings Ltd"]],
  [{ text: "nortwind" }, ["Northwind Timber"]],
  [{ counterparty: "Old Town Lettings GmbH" }, ["Old Town Lettings Ltd"]],
  [{ counterparty: "Quillstone" }, []],
  [{ counterparty: "Northwind" }, []],
  [{ counterparty: "Northwind", min: "2" }, []],
  [{ text: "Invoice 1043" }, []],
])("suggests names for %j only when it may be misspelt", (criteria, names) => {
  const search = new EntrySearch(criteria, 10);
  for (const counterparty of ["Old Town Lettings Ltd", "Northwind Timber", "Invoice 1042"]) {
    search.add(entry("out", "1", { counterparty }));
  }
  expect(search.similarNames()).toEqual(names);
});
