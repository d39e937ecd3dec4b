import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const ARGS = { account_reference: "CCA-1005", from: "2020-01-01", to: "2020-12-31" };

async function start() {
  const sandbox = await startSandbox();
  async function serve(path, pages, totalItems) {
    for (const [index, data] of pages.entries()) {
      const hasMore = index < pages.length - 1;
      const pagination = { hasMore, nextToken: hasMore ? `page-${index + 1}` : null, totalItems };
      await sandbox.sim.fault({ path, status: 200, times: 1, body: { data, pagination } });
    }
  }
  return { ...sandbox, serve };
}

it.each([undefined, 4])(
  "reads past old instructions, and counts a repeated one once (totalItems %s)",
  async (total) => {
    const { call, sim, serve } = await start();
    const [listed] = (await sim.api("GET", "/instructions?ccaReference=CCA-1001")).body.data;
    const [first, old, older, last] = ["2020-06-01", "2019-06-01", "2019-01-01", "2020-05-01"].map((day) => ({
      ...listed,
      instructionReference: `INS-${day}`,
      displayStatus: "Approval Initiated",
      amount: "10",
      createdAt: `${day}T00:00:00Z`,
      updatedAt: `${day}T00:00:00Z`,
    }));
    const pages = [
      [first, old, older],
      [first, last],
    ];
    await serve("/instructions", pages, total);
    expect((await call("summarize_period", ARGS)).data).toMatchObject({
      complete: true,
      apart: [{ treatment: "pending", out: "20.00", count: 2 }],
    });
    await serve("/instructions", pages, total);
    const scope = { account_reference: undefined, corporate_reference: "CORP-8842" };
    expect((await call("search_payments", { ...ARGS, ...scope })).data).toMatchObject({
      complete: true,
      payments: [{ instructionReference: "INS-2020-06-01" }, { instructionReference: "INS-2020-05-01" }],
    });
  },
);

it.each([undefined, 3])(
  "calls no total or statement complete after a repeated entry (totalItems %s)",
  async (total) => {
    const { call, serve } = await start();
    const [a, b, c] = ["1", "2", "4"].map((amount) => ({
      amount,
      direction: "debit",
      type: "withdrawal",
      effectiveDate: "2020-05-01",
    }));
    for (const tool of ["summarize_period", "export_statement"]) {
      await serve(
        "/corporate-currency-accounts/CCA-1005/ledger",
        [
          [a, b],
          [b, c],
        ],
        total,
      );
      // With an earlier end, the entries since then would be read for the balance, and would take these pages.
      const { data, text } = await call(tool, { ...ARGS, to: "2999-12-31" });
      expect(data.complete).toBe(false);
      expect(text).toMatch(total ? /^INCOMPLETE.*its own count/ : /^INCOMPLETE.*repeated a row/);
    }
  },
);
