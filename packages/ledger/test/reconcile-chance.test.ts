import { readMoney } from "@fintech-mcp/money";
import { describe, expect, it } from "vitest";
import { readBooksFile, reconcile } from "../src/reconcile/index.ts";

const OPTIONS = { currency: "GBP", period: { from: "2026-03-01", to: "2026-03-31" } };

/** Both sides are written `day,name,reference,amount`. Gives each line's entries by their places, or else its status. */
async function outcomes(lines, atBank) {
  const entries = atBank.map((row, at) => {
    const [day, counterparty, description, amount] = row.split(",");
    return {
      id: `ENTRY-X${at}`,
      date: `2026-03-${day}`,
      amount: readMoney(amount.replace("-", ""), "GBP"),
      direction: amount.startsWith("-") ? "out" : "in",
      treatment: "counted",
      counterparty,
      description,
      fee: counterparty === "The bank",
    };
  });
  const csv = ["Date,Name,Reference,Amount", ...lines.map((line) => `2026-03-${line}`)].join("\n");
  return reconcile(await readBooksFile(csv, OPTIONS), entries, OPTIONS)
    .findings.filter(({ line }) => line)
    .map((found) => (found.status === "matched" ? found.entries.map((each) => entries.indexOf(each)) : found.status));
}

describe("a sum that adds up by chance", () => {
  it("gives way to the payment and fee that quote the reference", async () => {
    const lines = [
      "22,Thornberg Electrical,INV-8802,-1000.00",
      "22,Bank charges,INV-8802,-5.00",
      "21,Alder Foods,8802,-77.10",
      "16,Thornberg Electrical,,-2.00",
      "29,Thornberg Electrical,,-3.00",
    ];
    const found = await outcomes(lines, ["22,Thornberg Electrical,INV-8802,-1005.00"]);
    expect(found).toEqual([[0], [0], "only_in_file", "only_in_file", "only_in_file"]);
  });

  it("takes in no lines that cancel out", async () => {
    const lines = ["22,Thornberg,INV-8802,-1000.00", "16,Thornberg,SI4203,1000.00", "29,Thornberg,,-1005.00"];
    expect((await outcomes(lines, ["22,Thornberg,INV-8802,-1005.00"]))[1]).toBe("only_in_file");
  });

  it("takes in no line that the bank shows alone on its very day", async () => {
    const lines = ["11,Jorberg Software,,-50.00", "18,Jorberg Software,INV-5866,-4858.56"];
    const atBank = ["11,Jorberg Software,INV-5863,-50.00", "23,Jorberg Software,INV-5866,-4908.56"];
    expect(await outcomes(lines, atBank)).toEqual(["ambiguous", "ambiguous"]);
  });

  it("is as good as a single line on another day", async () => {
    const lines = ["09,Alworth,,150.00", "15,Alworth,4371,50.00", "15,Alworth,4372,100.00", "02,Birch,,150.00"];
    const found = await outcomes(lines, ["15,Alworth,Statement,150.00"]);
    expect(found.slice(0, 3)).toEqual(["ambiguous", "ambiguous", "ambiguous"]);
  });

  it("still nets a credit note", async () => {
    const lines = ["22,Thornberg,INV-8802,-1000.00", "20,Thornberg,CN-17,120.00"];
    expect(await outcomes(lines, ["22,Thornberg,INV-8802,-880.00"])).toEqual([[0], [0]]);
  });
});

describe("an amount that a party bills often", () => {
  const numbered = "20,Pendale Packaging,INV-5487,-1500.00";

  it.each([
    ["on different days", "13,Pendale Packaging,,-1500.00"],
    ["on the very day", "06,Pendale Packaging,,-1500.00"],
    ["with a number on one side", "06,Pendale Packaging,INV-5488,-1500.00"],
  ])("is not matched by name %s", async (_how, line) => {
    const found = await outcomes([line, numbered], ["06,Pendale Packaging,,-1500.00", numbered]);
    expect(found).toEqual(["ambiguous", [1]]);
  });

  it("is matched by name when that party gives no numbers", async () => {
    const both = ["06,Alder Cleaning,,-50.00", "13,Alder Cleaning,,-50.00", numbered];
    expect(await outcomes(both, both)).toEqual([[0], [1], [2]]);
  });

  it("is not joined to a fee by name", async () => {
    const lines = ["07,Pendale Packaging,,-1500.00", "06,Bank charges,INV-5284,-5.00", numbered];
    const [first] = await outcomes(lines, ["06,Pendale Packaging,INV-5284,-1505.00", numbered]);
    expect(first).toBe("ambiguous");
  });
});

describe("a number that two parties use", () => {
  it("does not give one the other's fee", async () => {
    const atBank = [
      "17,Alder Freight,INV-5148,-900.00",
      "17,The bank,Fee INV-5148,-5.00",
      "18,Fenmore Foods,,-3132.04",
      "18,The bank,Fee,-5.00",
    ];
    expect(await outcomes(["18,Fenmore Foods,R-2026-5148,-3137.04"], atBank)).toEqual([[2, 3]]);
  });

  it("does not join their bills into one payment", async () => {
    const lines = ["11,Verley Consulting,INV-8350,-99.00", "18,Sowick Services,2026/8350,-99.00"];
    expect((await outcomes(lines, ["18,Sowick Services,2026/8350,-198.00"]))[0]).toBe("only_in_file");
  });

  it("still matches a name with a slip in a short word", async () => {
    const other = "09,Alder Foods,SI6440,-12.34";
    const found = await outcomes(
      ["12,Ulyb Freight,SI6440,-7418.08", other],
      ["12,Ulby Freight,SI6440,-7418.08", other],
    );
    expect(found).toEqual([[0], [1]]);
  });

  it("does not overrule their names for a common amount", async () => {
    const atBank = ["25,Dunton Freight,,-500.00", "30,Leby Consulting,8308,-500.00"];
    const lines = ["25,Dunton Freight,R 2026 8308,-500.00", "30,Leby Consulting,,-500.00"];
    expect(await outcomes(lines, atBank)).toEqual([[0], [1]]);
  });
});

it("tells invoice 999 from invoice 1000", async () => {
  const other = "09,Alder Foods,SI6440,-12.34";
  const found = await outcomes(["25,Gardale,2026/999,-99.00", other], ["25,Gardale,2026/1000,-99.00", other]);
  expect(found).toEqual(["ambiguous", [1]]);
});

it("finds a mistyped bill of a group among many names that start alike", async () => {
  const crowd = Array.from({ length: 120 }, (_, at) => `08,Kel${at} Ink Foods,,-${9000 + at}.01`);
  const lines = ["08,Kelble Foods,INV-6507,-100.10", "08,Kellbe Foods,,-69.80", ...crowd];
  expect((await outcomes(lines, ["08,Kelble Foods,INV-6507,-169.90"])).slice(0, 2)).toEqual([[0], [0]]);
});

it("matches a line that quotes the bank's id", async () => {
  const atBank = ["08,Alder Foods,,-50.00", "08,Alder Foods,,-50.00"];
  expect(await outcomes(["08,Alder Foods,ENTRY-X1,-50.00"], atBank)).toEqual([[1]]);
});

it.each([
  ["about 12.50", '"about 12.50" is not an amount'],
  ["$12.50", `"$" is not the account's currency`],
])("names the cause when an amount is %s", async (amount, cause) => {
  await expect(outcomes([`08,Alder Foods,,${amount}`], [])).rejects.toThrow(cause);
});
