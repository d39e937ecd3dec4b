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

  it("is not the only one merely because an equal bill is in doubt", async () => {
    const lines = [
      "20,Keldale Electrical,2026/5866,-1500.00",
      "20,Keldale Electrical,,-1500.00",
      "20,Keldale Electrical,2026/5880,-1500.00",
      "20,Keldle Electrical,2026/5881,-1500.00",
      "24,Keldale Electrical,2026/5868,-1500.00",
      "24,Keldale Electrical,2026/5869,-1500.00",
    ];
    const atBank = ["21,Keldale Electrical,2026/5879,-4500.00", "24,Keldale Electrical,2026/5868,-3000.00"];
    const crowd = Array.from({ length: 10 }, (_, at) => `01,Firm${at} Electrical,,-1500.00`);
    expect((await outcomes([...lines, ...crowd], atBank)).slice(0, 6)).toEqual(lines.map(() => "ambiguous"));
  });

  it("takes no equal bill in place of one that the bank lists", async () => {
    const lines = ["01,Fenmore,INV-3152,-500.00", "01,Fenmore,INV-3153,-500.00", "01,Fenmore,INV-3157,-500.00"];
    expect(await outcomes(lines, ["01,Fenmore,INV-3151 INV-3152 INV-3153,-1500.00"])).toEqual(
      lines.map(() => "ambiguous"),
    );
  });

  it("does not miss an equal bill whose name has a misplaced space, among many that start alike", async () => {
    const crowd = Array.from({ length: 120 }, (_, at) => `22,Que${at} Ink Electrical,,-${9000 + at}.01`);
    const lines = ["Quenmore Electrical,1613", "Quenmore Electrical,1619", "Quenmor eElectrical,1620"].map(
      (bill) => `22,${bill},-250.00`,
    );
    const found = await outcomes([...lines, ...crowd], ["22,QUENMORE ELECTRICA,Statement,-500.00"]);
    expect(found.slice(0, 3)).toEqual(lines.map(() => "ambiguous"));
  });

  it("does not make up a bill with a round entry that has no number, even on its day", async () => {
    const atBank = ["24,Ulmont,INV-7937,50.00", "24,Ulmont,Statement,100.00"];
    expect(await outcomes(["24,Ulmont,INV7937,150.00"], atBank)).toEqual(["ambiguous"]);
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

  it.each([0, 120])("takes no unquoted bill that the bank shows alone that week, among %i others", async (length) => {
    const crowd = Array.from({ length }, (_, at) => `13,Firm${at},,-99.00`);
    const lines = ["12,Marhaven,2026/3736,-99.00", "12,Marhaven,2026/3727,-99.00"];
    const atBank = ["12,Marhaven,2026/3736,-198.00", "17,Marhaven,,-99.00", ...crowd];
    expect(await outcomes(lines, atBank)).toEqual(["ambiguous", "ambiguous"]);
  });

  it("may have its quoted bill booked with no number, and that line is then not paired by name", async () => {
    const lines = ["18,Corberg Cons.,,250.00", "18,Corberg Consulting,INV-4023,1220.15", "02,Birch,,250.00"];
    const sum = "18,CORBERG CONSULTING,INV-4022,1470.15";
    expect((await outcomes(lines, [sum])).slice(0, 2)).toEqual([[0], [0]]);
    const found = await outcomes(lines, [sum, "19,Corberg Consulting GmbH,INV-4019,250.00"]);
    expect(found.slice(0, 2)).toEqual(["ambiguous", "ambiguous"]);
  });

  it.each([
    ["round", "50.00", "541.08", 0],
    ["stock", "49.99", "541.07", 10],
  ])("is not made up with a %s amount from another day", async (_kind, part, total, length) => {
    const stock = Array.from({ length }, (_, at) => `09,Firm${at},,-${part}`);
    const found = (day) =>
      outcomes(["22,Halble,INV-8390,-491.08", `${day},Halble,,-${part}`], [`24,Halble,INV-8390,-${total}`, ...stock]);
    expect([await found(18), await found(22)]).toEqual([
      ["ambiguous", "ambiguous"],
      [[0], [0]],
    ]);
  });

  it("does not join two parties that one short name fits", async () => {
    const atBank = ["30,HALBLE PACKAGING,2026/8390,-5591.08", "24,HALBLE CONSULTING,Statement,100.01"];
    expect(await outcomes(["22,Halble,2026/8390,-5491.07"], atBank)).toEqual(["ambiguous"]);
  });

  it.each([0, 120])("of a payment and a fee casts doubt on a pair by name, among %i others", async (length) => {
    const crowd = Array.from({ length }, (_, at) => `19,Firm${at},,-1000.00`);
    const atBank = ["20,Lanley,,-1015.00", "18,Lanley,,-1000.00", "18,The bank,Fee,-15.00", ...crowd];
    expect(await outcomes(["20,Lanley,INV-613,-1015.00"], atBank)).toEqual(["ambiguous"]);
  });

  it("is not matched by name across days to a sum that the party pays twice", async () => {
    const lines = ["16,Jorby,R-7055,120.00", "16,Jorby,R-7056,120.00"];
    const atBank = ["17,Jorby,Statement,240.00", "27,Jorby,Statement,240.00"];
    expect(await outcomes(lines, atBank)).toEqual(["ambiguous", "ambiguous"]);
  });

  it("is not made of bills that all have other numbers", async () => {
    const lines = ["18,Corberg,INV-4021,250.00", "18,Corberg,INV-4023,1220.15"];
    expect(await outcomes(lines, ["18,Corberg,INV-4022,1470.15"])).toEqual(["only_in_file", "only_in_file"]);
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
    ["with a misplaced space", "06,PendaleP ackaging,,-1500.00"],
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

it.each([
  ["24", "ambiguous"],
  ["25", [0]],
])("a stock amount with a number on one side only, booked on 25 March and paid on %s, is %j", async (day, outcome) => {
  const others = Array.from({ length: 10 }, (_, at) => `09,Firm${at},SI${6440 + at},-99.00`);
  const [first] = await outcomes(["25,Yarmore,2453,-99.00", ...others], [`${day},Yarmore,,-99.00`, ...others]);
  expect(first).toEqual(outcome);
});

it("does not pair a stock amount across days by a name, when the numbers are of different kinds", async () => {
  const others = Array.from({ length: 10 }, (_, at) => `09,Firm${at},SI${6440 + at},-500.00`);
  const [line, entry] = ["15,Kelwick Works,INV-5699,-500.00", "19,Kelwick Works,R-2026-336,-500.00"];
  expect((await outcomes([line, ...others], [entry, ...others]))[0]).toBe("ambiguous");
});

describe("a fee that the bank often charges", () => {
  const others = Array.from({ length: 10 }, (_, at) => `09,The bank,Fee SI${6440 + at},-1.50`);

  it("is not matched by its day alone to a line that names a payment", async () => {
    const [line, fee] = ["21,Bank charges,2026/5315,-1.50", "21,The bank,Fee,-1.50"];
    expect(await outcomes([line], [fee])).toEqual([[0]]);
    expect(await outcomes([line], [fee, ...others])).toEqual(["ambiguous"]);
  });

  it("is not taken from an invoice whose number looks like a year", async () => {
    const lines = ["23,Alder Freight,SI3610,-900.00", "23,Bank charges,SI3610,-1.50"];
    const atBank = ["23,Alder Freight,,-900.00", "23,The bank,Fee 2048,-1.50", "23,The bank,Fee,-1.50", ...others];
    expect(await outcomes(lines, atBank)).toEqual([[0], [2]]);
  });
});

describe("a number that two parties use", () => {
  it("gives each fee line the fee of its own payment", async () => {
    const lines = [
      "15,Alder Freight,2026/4444,-900.00",
      "15,Bank charges,2026/4444,-5.00",
      "16,Fenmore Foods,2026/4444,-312.04",
      "16,Bank charges,2026/4444,-5.00",
    ];
    const fenmore = ["18,Fenmore Foods,2026/4444,-312.04", "18,The bank,Fee 2026/4444,-5.00"];
    const late = ["26,Alder Freight,2026/4444,-900.00", "26,The bank,Fee 2026/4444,-5.00"];
    expect((await outcomes(lines, [...fenmore, ...late])).slice(1)).toEqual([[3], [0], [1]]);
    const unquoted = ["15,Alder Freight,,-900.00", "15,The bank,Fee,-5.00"];
    expect(await outcomes(lines, [...fenmore, ...unquoted])).toEqual([[2], [3], [0], [1]]);
    expect((await outcomes(lines.slice(0, 2), fenmore))[1]).toBe("ambiguous");
  });

  it("does not take two fee lines for one that was entered twice", async () => {
    const lines = ["20,Bank charges,3533,-1.50", "23,Bank charges,SI3533,-1.50"];
    expect(await outcomes(lines, ["24,The bank,Fee SI3533,-1.50"])).toEqual(["ambiguous", "ambiguous"]);
  });

  it("does not give a fee to one line because the other is in doubt", async () => {
    const lines = [
      "09,Bank charges,3474,-15.00",
      "12,Bank charges,INV-3474,-15.00",
      "12,Alder,INV-3474,-500.00",
      "12,Alder,INV-3474,-500.00",
    ];
    const atBank = ["12,The bank,Fee INV-3474,-15.00", "12,Alder,INV-3474,-515.00"];
    expect((await outcomes(lines, atBank)).slice(0, 2)).toEqual(["ambiguous", "ambiguous"]);
  });

  it("takes the fee that gives the payment's whole reference", async () => {
    const atBank = [
      "12,The bank,Fee R-2026-2011,-15.00",
      "12,Thornstead,SI2011,-350.64",
      "12,The bank,Fee SI2011,-15.00",
    ];
    expect(await outcomes(["12,Thornstead,#2011,-365.64"], atBank)).toEqual([[1, 2]]);
  });

  it("does not fill one's sum with the other's bill of that day, and still matches a payroll", async () => {
    const lines = ["29,Osstead,2026/7570,-718.74", "29,Norberg,INV7571,-50.00", "29,Osstead,,-50.00"];
    expect(await outcomes(lines, ["29,Osstead,2026/7570 2026/7571,-768.74"])).toEqual([[0], "only_in_file", [0]]);
    const payroll = ["29,Ann Lee,RUN-311,-718.74", "29,Payroll tax,RUN-311,-50.00"];
    expect(await outcomes(payroll, ["29,Payroll,RUN-311,-768.74"])).toEqual([[0], [0]]);
  });

  it("doubts a run of two parties when the named party's own bills add up too", async () => {
    const lines = ["13,Muncourt,INV-1399,-120.00", "13,Muncourt,INV-1400,-120.00", "13,Penmont Freight,#1399,-120.00"];
    expect(await outcomes(lines, ["17,Muncourt,INV-1399,-240.00"])).toEqual(["ambiguous", "ambiguous", "ambiguous"]);
  });

  it("doubts a fee of another day when an earlier line has its number and amount too", async () => {
    const [early, late] = ["02,Bank charges,5306,-5.00", "07,Bank charges,INV-5306,-5.00"];
    const fee = (day) => [`${day},The bank,Fee 5306,-5.00`];
    expect(await outcomes([early, late], fee(13))).toEqual(["only_in_file", "ambiguous"]);
    expect(await outcomes([late], fee(13))).toEqual([[0]]);
  });

  it.each([
    [
      "two strangers' entries",
      ["13,Wexby,INV-1190,-500.00"],
      ["18,Garmont,2026/1190,-1500.00", "18,Zelberg,2026/1190,1000.00"],
    ],
    [
      "a line entered twice",
      ["11,Jorwick,INV-3238,-500.00", "11,Jorwick,INV-3238,-500.00"],
      ["09,Stancourt,R-2026-3238,-1000.00"],
    ],
  ])("does not make a run of %s", async (_kind, lines, atBank) => {
    expect(await outcomes(lines, atBank)).toEqual(lines.map(() => "ambiguous"));
  });

  it("does not decide which party a short name is, for a stock amount", async () => {
    const stock = Array.from({ length: 10 }, (_, at) => `09,Firm${at},,-250.00`);
    const [line, numbered] = ["06,Elton,2026/1493,-250.00", "27,Elton Packaging,INV-1493,-250.00"];
    expect(await outcomes([line], [numbered, "06,Elton Freight,,-250.00", ...stock])).toEqual(["ambiguous"]);
    expect(await outcomes([line], [numbered, ...stock])).toEqual([[0]]);
  });

  it("gives a payment the fee with its entry's whole reference, although its own line has only the number", async () => {
    const lines = [
      "27,Dunstead,SI1416,-99.00",
      "27,Bank charges,SI1416,-5.00",
      "27,Garley,#1416,2254.60",
      "27,Bank charges,R-2026-1416,-5.00",
    ];
    const atBank = [
      "26,Garley,Payment R-2026-1416,2249.60",
      "27,Dunstead,SI1416,-99.00",
      "27,The bank,Fee SI1416,-5.00",
    ];
    expect(await outcomes(lines, atBank)).toEqual([[1], [2], [0], [0]]);
  });

  it("does not lead a fee line to the fee of a payment that is listed elsewhere", async () => {
    const lines = ["21,Alder Freight,4163,-900.00", "21,Fenmore Foods,,-312.04", "21,Bank charges,INV-4163,-0.50"];
    const atBank = ["21,Alder Freight,,-900.00", "21,The bank,Fee,-0.50", "24,The bank,Fee INV-4163,-0.50"];
    expect((await outcomes(lines, atBank))[2]).toEqual([2]);
  });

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

it("does not call a line a repeat while the bank shows its payment again", async () => {
  const lines = ["10,Alder Foods,INV-701,-45.10", "10,Alder Foods,INV-701,-45.10"];
  const atBank = ["10,Alder Foods,INV-701,-45.10", "25,Alder Foods,INV-701,-45.10"];
  expect(await outcomes(lines, atBank)).toEqual(["ambiguous", "ambiguous"]);
});

it("matches a name that the books mistype and the bank cuts off, when the reference agrees", async () => {
  const other = "04,Alder Foods,INV-2301,-12.34";
  const lines = ["04,Thornmore Logitics,INV-2301,-3004.61", other];
  expect(await outcomes(lines, ["04,THORNMORE LOGISTIC,INV-2301,-3004.61", other])).toEqual([[0], [1]]);
});

it("joins a payment with no number to the fee line that gives the entry's", async () => {
  const lines = ["01,Normont Consulting PLC,,-5595.70", "01,Bank charges,2026/5435,-5.00"];
  expect(await outcomes(lines, ["01,Normont Consulting PLC,Payment 2026/5435,-5600.70"])).toEqual([[0], [0]]);
});

it.each([
  ["Ley Logistics", "GARTON LOGISTICS L", "only_in_file"],
  ["Jo Garton", "GARTON J", [0]],
])("reads the last letter beside %s in %s as an initial only if no word is left over", async (name, cut, outcome) => {
  expect(await outcomes([`06,${name},,-15.10`], [`06,${cut},,-15.10`])).toEqual([outcome]);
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
