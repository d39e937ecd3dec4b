import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const YEAR = { from: "2020-01-01", to: "2020-12-31" };
const EVER = { from: "2000-01-01", to: "2999-12-31" };
const LEDGER = "/corporate-currency-accounts/CCA-1005/ledger";
const COUNTED = /^(deposit|withdrawal|sokin_direct_|manual_adjustment_)/;

/** Adds decimal strings as whole minor units, with nothing of the server's arithmetic. */
const minor = (text: string) => BigInt(text.replace(".", ""));
const sum = (rows) => rows.reduce((total, { amount }) => total + minor(amount), 0n);
const expected = (rows) => {
  const [credits, debits] = ["credit", "debit"].map((side) => sum(rows.filter(({ direction }) => direction === side)));
  const recalled = sum(rows.filter(({ type }) => type.endsWith("fraud_recall")));
  return { in: credits - recalled, out: debits - recalled, net: credits - debits, count: rows.length };
};
const reported = (flow) => ({ in: minor(flow.in), out: minor(flow.out), net: minor(flow.net), count: flow.count });

describe("summarize_period", () => {
  it.each([
    [100, "string"],
    [100, "number"],
    [1000, "string"],
    [2100, "string"],
  ])("equals an independent sum of %i rows sent as %ss", async (count, decimals) => {
    const { call, sim } = await startSandbox();
    await sim.post("accounts/CCA-1005/rows", { count, ...YEAR });
    const rows = await sim.get("accounts/CCA-1005/rows");
    await sim.post("accounts/CCA-1005/rows", { count: 10, from: "2021-01-01", to: "2021-01-02" });
    await sim.post("settings", { decimals });
    const progress = [];
    const args = { account_reference: "CCA-1005", ...YEAR };
    let { data } = await call("summarize_period", args, { onprogress: (update) => progress.push(update) });
    while (data.incomplete?.continuation)
      ({ data } = await call("summarize_period", { ...args, continuation: data.incomplete.continuation }));

    expect([data.complete, data.rowsInPeriod, progress.length > 0]).toEqual([true, count, count > 2000]);
    const counted = rows.filter(({ type }) => COUNTED.test(type));
    expect(data.totals.map(reported)).toEqual([expected(counted)]);
    expect(data.groups).toHaveLength(12);
    for (const group of data.groups) {
      expect(reported(group)).toEqual(
        expected(counted.filter(({ effectiveDate }) => effectiveDate.startsWith(group.name))),
      );
    }
    const apart = { conversion: /^(FX Trade|Forward)/, own_transfer: /^boost/ };
    for (const [treatment, types] of Object.entries(apart)) {
      const kept = data.apart.find((each) => each.treatment === treatment);
      expect(reported(kept)).toEqual(expected(rows.filter(({ type }) => types.test(type))));
    }
  });

  it("covers every account of a corporate by currency, with open and failed payments kept apart", async () => {
    const { call, sim } = await startSandbox();
    const { data } = await call("summarize_period", {
      corporate_reference: "CORP-8842",
      ...EVER,
      group_by: "counterparty",
    });
    for (const [currency, account] of Object.entries({
      GBP: "CCA-1001",
      USD: "CCA-1002",
      EUR: "CCA-1003",
      JPY: "CCA-1004",
    })) {
      const rows = (await sim.get(`accounts/${account}/rows`)).filter(({ type }) => COUNTED.test(type));
      expect(reported(data.totals.find((total) => total.currency === currency))).toEqual(expected(rows));
    }
    expect(data.apart).toContainEqual(
      expect.objectContaining({ treatment: "pending", currency: "GBP", out: "1044.80", count: 1 }),
    );
    expect(data.apart).toContainEqual(expect.objectContaining({ treatment: "rejected", currency: "GBP" }));
    expect(data.groups).toContainEqual(
      expect.objectContaining({ name: "Harbour Estates Ltd", out: "25900.00", count: 14 }),
    );
  });

  it("keeps apart a transfer to the corporate itself and a kind that it does not know", async () => {
    const { call, sim } = await startSandbox();
    const entry = { direction: "debit", type: "sokin_direct_send", effectiveDate: "2020-05-01" };
    const data = [
      { ...entry, amount: "1", beneficiary: "Northwind Trading Ltd" },
      { ...entry, amount: "2", beneficiary: "Another Sokin Customer" },
      { ...entry, amount: "4", type: "new_kind" },
      { ...entry, amount: "8", effectiveDate: "2019-12-31" },
    ];
    await sim.fault({ path: LEDGER, status: 200, body: { data, pagination: { hasMore: false } } });
    expect((await call("summarize_period", { account_reference: "CCA-1005", ...YEAR })).data).toMatchObject({
      totals: [{ out: "2.00" }],
      apart: [
        { treatment: "own_transfer", out: "1.00" },
        { treatment: "unknown", out: "4.00" },
      ],
    });
  });

  it("never calls a walk that was cut short complete, and finishes it later", async () => {
    const { call, sim } = await startSandbox();
    await sim.post("accounts/CCA-1005/rows", { count: 350, ...YEAR });
    await sim.fault({ path: LEDGER, skip: 1, times: null, status: 429, headers: { "retry-after": "120" } });
    const args = { account_reference: "CCA-1005", ...YEAR };
    const cut = await call("summarize_period", args);
    expect([cut.data.complete, cut.data.rowsInPeriod, cut.text]).toEqual([
      false,
      100,
      expect.stringMatching(/^INCOMPLETE/),
    ]);
    await sim.clearFaults();
    const finished = await call("summarize_period", { ...args, continuation: cut.data.incomplete.continuation });
    expect(finished.data).toEqual((await call("summarize_period", args)).data);
  });

  it("gives no totals or balances as whole until the instructions are read too", async () => {
    const { call, sim } = await startSandbox();
    await sim.fault({ path: "/instructions", skip: 1, times: null, status: 429, headers: { "retry-after": "120" } });
    const args = { account_reference: "CCA-1001", ...EVER };
    const { data } = await call("summarize_period", args);
    expect(data).toMatchObject({ complete: false, balances: [{ unproved: "Not every entry has been read." }] });
    await sim.clearFaults();
    const finished = await call("summarize_period", { ...args, continuation: data.incomplete.continuation });
    expect(finished.data).toEqual((await call("summarize_period", args)).data);
  });

  it("shows a month's currencies side by side, and does not repeat a single month's totals", async () => {
    const { call } = await startSandbox();
    const { data, text } = await call("summarize_period", EVER);
    const [headings, _rule, ...lines] = text
      .split("By month:\n\n")[1]
      .split("\n\n")[0]
      .split("\n")
      .map((line) => line.split("|").map((cell) => cell.trim()));
    const cell = (month, heading) => lines.find((line) => line[1] === month)[headings.indexOf(heading)];
    expect(data.groups.length).toBeGreaterThan(40);
    for (const group of data.groups) {
      for (const side of ["in", "out", "net"]) expect(cell(group.name, `${group.currency} ${side}`)).toBe(group[side]);
    }
    const month = data.groups[0].name;
    const one = await call("summarize_period", { from: `${month}-01`, to: `${month}-28` });
    expect([one.data.groups.length > 0, one.text.includes("By month")]).toEqual([true, false]);
  });

  it("says what it cannot show to a user without Instruction Read, and finds a sole corporate", async () => {
    const { sim, signIn } = await startSandbox();
    await sim.post("users/limited", { permissions: ["account_read"] });
    const { data, text } = await (await signIn("limited")).call("summarize_period", EVER);
    expect(data.complete).toBe(true);
    expect(text).toContain("Pending and rejected payments are not shown");
  });

  it.each([
    [{ account_reference: "CCA-7001" }, /^That reference is not available/],
    [{ corporate_reference: "CORP-7000" }, /^That reference is not available/],
    [{ corporate_reference: "CORP-9110", account_reference: "CCA-1001" }, /^That reference is not available/],
    [{ account_reference: "CCA-1001", from: "2021-01-01" }, /is after/],
  ])("refuses %j", async (args, message) => {
    const { call } = await startSandbox();
    expect(await call("summarize_period", { ...YEAR, ...args })).toMatchObject({
      isError: true,
      text: expect.stringMatching(message),
    });
  });
});
