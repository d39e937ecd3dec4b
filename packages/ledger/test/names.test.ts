import { expect, it } from "vitest";
import { matchName, nameIndex, nameKey } from "../src/index.ts";

it.each([
  ["Alder Freight Limited", "Alder Freight Ltd"],
  ["alder-freight", "Alder Freight Ltd."],
  ["Alder Freight Ltd", "Alder Freight"],
  ["Societe Lumiere", "Société Lumière SARL"],
  ["SOCIETE LUMIERE S.à r.l.", "Société Lumière SARL"],
  ["Grossmann", "Großmann GmbH & Co. KG"],
  ["Lodz Trans", "Łódź Trans Sp. z o.o."],
  ["Soren Moller", "Søren Møller A/S"],
  ["OBrien and Sons", "O’Brien & Sons"],
  ["ABC BV", "A.B.C. B.V."],
  ["さくら商事", "株式会社さくら商事"],
  ["ромашка", "ООО «Ромашка»"],
  ["ΟΔΟΣ", "Οδός Α.Ε."],
  ["limited", "Limited"],
])("takes %s for %s", (written, saved) => {
  expect(matchName(written, ["Birch Print Ltd", saved], String)).toEqual({ kind: "one", item: saved });
});

it.each([
  ["Alder Freight GmbH", "Alder Freight Ltd"],
  ["Alder", "Alder Freight Ltd"],
  ["Alder Frieght", "Alder Freight Ltd"],
  ["Ann A Lee", "Anna Lee"],
  ["Unit 1-11", "Unit 11-1"],
  ["カス山田商事", "ガス山田商事"],
])("only suggests, given %s, %s", (written, saved) => {
  expect(matchName(written, ["Birch Print Ltd", saved], String)).toEqual({ kind: "none", suggestions: [saved] });
});

it.each(["", "---", "Ltd", "株式会社"])("finds no fit for %j", (written) => {
  expect(matchName(written, ["", "***", "Alder Ltd", "株式会社さくら商事"], String).kind).toBe("none");
});

it("tells namesakes apart by their legal form, and does not choose without one", () => {
  const saved = ["Alder Freight Ltd", "Alder Freight GmbH"];
  const index = nameIndex(saved, String);
  expect(index.match("alder freight limited")).toEqual({ kind: "one", item: saved[0] });
  expect(index.match("Alder Freight")).toEqual({ kind: "several", suggestions: saved });
  expect(index.search("freight ltd")).toEqual(saved);
  expect(index.search("freight", "starts_with")).toEqual([]);
  expect(nameKey("Alder Freight Limited")).toBe(nameKey("ALDER FREIGHT LTD."));
  expect(nameKey("Alder Freight GmbH")).not.toBe(nameKey("Alder Freight Ltd"));
});
