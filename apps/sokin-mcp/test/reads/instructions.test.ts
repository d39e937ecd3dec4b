import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const FULL = { meta: { "sokin.com/full-response": true } };
const ORDER = {
  corporateCurrencyAccount: "CCA-1001",
  beneficiaryReference: "BEN-3302",
  amount: "125.50",
  senderReference: "INV-4471",
};

async function withWaitingPayment() {
  const sandbox = await startSandbox();
  const { externalReference: reference } = await sandbox.sim.post("portal-payments", { ...ORDER, processed: false });
  const read = (options?) => sandbox.call("get_instruction", { instruction_reference: reference }, options);
  return { ...sandbox, reference, read };
}

describe("list_instructions", () => {
  it.each([
    [{}, "Error: You must provide either corporate_reference or cca_reference."],
    [{ corporate_reference: " " }, "Error: You must provide either corporate_reference or cca_reference."],
    [
      { corporate_reference: "CORP-8842", cca_reference: "CCA-1001" },
      "Error: Provide only one of corporate_reference or cca_reference, not both.",
    ],
  ])("refuses %j", async (args, text) => {
    const { call } = await startSandbox();
    expect(await call("list_instructions", args)).toMatchObject({ isError: true, text });
  });

  it("lists twenty at a time, with the next token in the text", async () => {
    const { call, reference } = await withWaitingPayment();
    const { text, data } = await call("list_instructions", { corporate_reference: "CORP-8842" });
    expect(text).toMatch(/^20 instructions for CORP-8842:/);
    expect(text).toContain(`| ${reference} | CCA-1001 | Payment | 125.50 | GBP | Approval Initiated |`);
    expect(text).toContain(
      `Showing 20 of ${data.pagination.totalItems}; more available, next_token=${data.pagination.nextToken}`,
    );
    const next = await call("list_instructions", {
      corporate_reference: "CORP-8842",
      next_token: data.pagination.nextToken,
    });
    expect(new Set([...data.data, ...next.data.data].map((each) => each.instructionReference)).size).toBe(40);
  });

  it("separates open from finished, and warns that Failed may be a rejection", async () => {
    const { call, sim, reference } = await withWaitingPayment();
    const list = (completed) => call("list_instructions", { cca_reference: "CCA-1001", completed, limit: 1 });
    expect((await list(false)).data.data).toMatchObject([{ instructionReference: reference }]);
    expect((await list(false)).text).not.toContain("Failed");
    await sim.post(`instructions/${reference}/reject`);
    const finished = await list(true);
    expect(finished.data.data).toMatchObject([{ instructionReference: reference, displayStatus: "Failed" }]);
    expect(finished.text).toContain("Failed also covers instructions that were rejected");
    expect((await call("list_instructions", { cca_reference: "CCA-1005" })).text).toMatch(
      /^0 instructions for CCA-1005\./,
    );
  });
});

describe("get_instruction", () => {
  it("gives the 22 compact fields, and only the clauses that apply", async () => {
    const { read, reference } = await withWaitingPayment();
    const { text, data } = await read();
    expect(text).toContain(
      `Instruction ${reference} (Payment) for corporate CORP-8842, account CCA-1001: 125.50 GBP, status Approval Initiated. Beneficiary: BEN-3302. Sender reference (shown to the recipient): “INV-4471”. Purpose: ACCOUNTS_PAYABLE.`,
    );
    expect(text).toContain("Fees: 0.00 FX, 5.20 transaction, 0.00 reseller.");
    expect(text).not.toMatch(/Reason|Destination|null/);
    expect(Object.keys(data.data)).toHaveLength(22);
  });

  it("shows both sides of a conversion", async () => {
    const { call } = await startSandbox();
    const list = await call("list_instructions", { cca_reference: "CCA-1001", limit: 100 });
    const { instructionReference } = list.data.data.find(({ instructionType }) => instructionType === "FX");
    const { text } = await call("get_instruction", { instruction_reference: instructionReference });
    expect(text).toMatch(/\d\.00 GBP -> \d+\.\d\d EUR, status Processed\. Destination account: CCA-1003\./);
  });

  it("calls a declined approval Rejected, and keeps the approver's id out of the text", async () => {
    const { sim, read, reference } = await withWaitingPayment();
    await sim.post(`instructions/${reference}/reject`, { comment: "Wrong\ninvoice" });
    const [compact, full] = [await read(), await read(FULL)];
    const rejectedBy = "waad|Sokin-Platform-Sandbox|colleague";
    expect(compact.data.data).toMatchObject({
      displayStatus: "Rejected",
      rejectedBy,
      rejectionComment: "Wrong\ninvoice",
    });
    expect(compact.text).toContain("status Rejected. Reason: “Approval rejected: Wrong invoice”");
    expect(compact.text).not.toContain("waad");
    expect(full.text).toBe(compact.text);
    const raw = (await sim.api("GET", `/instructions/${reference}`)).body.data;
    expect(full.data.data).toEqual({ ...raw, displayStatus: "Failed", rejected: true });
  });

  it.each([
    ["a cancellation", "fail", { reason: "Approval rejected: Cancelled" }, undefined, "Rejected"],
    ["a rejection whose lookup fails", "reject", {}, 500, "Rejected"],
    ["a real failure", "fail", { reason: "The bank said: Approval rejected: no" }, undefined, "Failed"],
  ])("names no approver for %s", async (_name, action, body, status, displayStatus) => {
    const { sim, read, reference } = await withWaitingPayment();
    await sim.post(`instructions/${reference}/${action}`, body);
    if (status) await sim.fault({ path: "/approval-evaluations", status });
    const { data } = (await read()).data;
    expect([data.displayStatus, "rejectedBy" in data, "rejectionComment" in data]).toEqual([
      displayStatus,
      false,
      false,
    ]);
  });
});

describe("get_instruction_request", () => {
  const HOUR_MS = 3_600_000;

  async function withRequest(changes = {}, settings = {}) {
    const sandbox = await startSandbox();
    await sandbox.sim.post("settings", settings);
    const { body } = await sandbox.sim.api("POST", "/instruction-requests/payment", {
      ...ORDER,
      idempotencyKey: "k",
      ...changes,
    });
    const args = { instruction_request_reference: body.data.externalReference };
    return { ...sandbox, args, read: () => sandbox.call("get_instruction_request", args) };
  }

  it("follows a request from processing to its instruction", async () => {
    const { sim, read } = await withRequest({}, { processingMs: HOUR_MS, referenceLagMs: HOUR_MS });
    expect((await read()).text).toContain("is still being processed -- no outcome yet");
    await sim.advance(HOUR_MS);
    expect((await read()).text).toContain("was accepted; the created instruction's reference is not available yet.");
    await sim.advance(HOUR_MS);
    const [{ externalReference }] = (await sim.ledger()).payments;
    expect((await read()).text).toContain(`was accepted: instruction ${externalReference} was created.`);
  });

  it("gives a rejection's reason and category", async () => {
    const { read } = await withRequest({ amount: "9999999" });
    expect((await read()).text).toContain(
      "was rejected: “Insufficient balance” (category: amount). No instruction was created.",
    );
  });

  it("repeats a status that it does not know, and refuses a reply with none", async () => {
    const { sim, read } = await withRequest();
    await sim.fault({ status: 200, body: { data: { externalReference: "IR-1", status: "Parked" } } });
    expect((await read()).text).toMatch(/^Instruction request IR-1 has status Parked\./);
    await sim.fault({ status: 200, body: { data: { externalReference: "IR-1" } } });
    expect(await read()).toMatchObject({ isError: true, text: expect.stringMatching(/^API error \(502\)/) });
  });

  it("looks a second time at a request that is not there yet, but shows nobody else's", async () => {
    const { sim, read, signIn, args } = await withRequest();
    await sim.fault({ status: 404 });
    expect((await read()).data.data.status).toBe("Accepted");
    const { isError, text } = await (await signIn("colleague")).call("get_instruction_request", args);
    expect([isError, text]).toEqual([true, expect.stringContaining("Only the login that submitted")]);
  });
});
