import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const PERIOD = { from: "2020-01-01", to: "2020-12-31" };

describe.each([
  ["export_statement", { account_reference: "CCA-1005", ...PERIOD }, "/corporate-currency-accounts/CCA-1005/ledger"],
  ["search_payments", { account_reference: "CCA-1001", status: "awaiting_approval", amount: "1" }, "/instructions"],
])("%s", (tool, args, path) => {
  /** Both lists have three pages or more, and Sokin refuses all but the first, asking for a wait of `seconds`. */
  async function start(seconds: number) {
    const sandbox = await startSandbox();
    const { sim } = sandbox;
    await sim.post("accounts/CCA-1005/rows", { count: 250, ...PERIOD });
    const order = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3302", amount: "2" };
    await sim.post("portal-payments", { ...order, processed: false, times: 250 });
    await sim.fault({ path, skip: 1, times: null, status: 429, headers: { "retry-after": `${seconds}` } });
    const pagesAsked = async () => (await sim.requests()).filter((request) => request.path.startsWith(path)).length;
    return { ...sandbox, pagesAsked };
  }

  it("stops when it is cancelled", async () => {
    const { owner, pagesAsked } = await start(20);
    // The client's own signal would hide the server's answer. Its requests so far were initialize and tools/list.
    const cancel = () => owner.sdk.notification({ method: "notifications/cancelled", params: { requestId: 2 } });
    const result = await owner.call(tool, args, {
      onprogress: ({ message }) => message?.includes("waiting") && cancel(),
    });
    expect([result.isError, result.text, await pagesAsked()]).toEqual([true, "The call was cancelled.", 2]);
  });

  it("ends before a host's timeout, with a way to go on", async () => {
    const { call, sim } = await start(3);
    onTestFinished(() => void vi.useRealTimers());
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() });
    const first = await call(tool, args, {
      onprogress: ({ message }) => message?.includes("waiting") && vi.setSystemTime(Date.now() + 45_000),
    });
    expect([first.data.complete, first.text]).toEqual([false, expect.stringMatching(/^INCOMPLETE/)]);
    await sim.clearFaults();
    const rest = await call(tool, { ...args, continuation: first.data.incomplete.continuation });
    expect([rest.isError, rest.data.incomplete?.continuation]).toEqual([false, undefined]);
  });
});

it("gives an error, never a complete answer without the row, for a date in another form", async () => {
  const { call, sim } = await startSandbox();
  const reply = (path: string, row: object) =>
    sim.fault({ path, times: null, status: 200, body: { data: [row], pagination: { hasMore: false } } });
  const args = { account_reference: "CCA-1005", ...PERIOD };
  const entry = { amount: "9", direction: "debit", type: "withdrawal", effectiveDate: "14/08/2020" };
  await reply("/corporate-currency-accounts/CCA-1005/ledger", entry);
  const results = [await call("summarize_period", args), await call("export_statement", args)];
  const [instruction] = (await sim.api("GET", "/instructions?ccaReference=CCA-1001")).body.data;
  await reply("/instructions", { ...instruction, createdAt: "14/08/2020" });
  results.push(await call("search_payments", args));
  for (const { text } of results) expect(text).toContain("unexpected response shape");
});
