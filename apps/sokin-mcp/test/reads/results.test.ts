import { describe, expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const META = "sokin.com/full-response";
const HEADER = "X-Sokin-Full-Response";

const keysOf = (value, path = "") =>
  value && typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) =>
        Array.isArray(value) ? keysOf(inner, path) : [path + key, ...keysOf(inner, `${path}${key}.`)],
      )
    : [];

describe("compact and full responses", () => {
  it.each([
    [
      "list_corporates",
      {},
      ["message", "data.items.activeFrom", "data.items.features", "data.items.features.paymentAcceptance"],
    ],
    ["list_accounts", { corporate_reference: "CORP-8842" }, []],
    ["get_account", { account_reference: "CCA-1003" }, ["data.version"]],
    ["get_account_ledger", { account_reference: "CCA-1001" }, []],
    ["list_instructions", { cca_reference: "CCA-1001" }, ["data.status"]],
    ["get_instruction", { instruction_reference: "INS-10001" }, ["data.status", "data.quoteId", "data.version"]],
    ["get_instruction_request", { instruction_request_reference: "IR-Payment-10001" }, ["data.version"]],
    ["list_financial_institutions", {}, []],
    ["list_financial_institution_branches", { financial_institution_id: 1 }, ["message"]],
    ["get_documentation_links", {}, []],
  ])("%s widens by the documented fields and keeps its text", async (name, args, added) => {
    const { call } = await startSandbox();
    const [compact, full] = [await call(name, args), await call(name, args, { meta: { [META]: true } })];
    expect([compact.isError, full.text]).toEqual([false, compact.text]);
    expect(new Set(keysOf(full.data))).toEqual(new Set([...keysOf(compact.data), ...added]));
    expect(keysOf(compact.data).filter((key) => added.includes(key))).toEqual([]);
  });

  it.each([
    [{ [META]: true }, {}, true],
    [{ [META]: "true" }, {}, false],
    [{ [META]: false }, { [HEADER]: " TRUE " }, true],
    [{}, { [HEADER]: "1" }, false],
  ])("with _meta %j and headers %j, full is %s in both eras", async (meta, headers, full) => {
    const { signIn } = await startSandbox();
    for (const era of ["handshake", "stateless"] as const) {
      const { data } = await (await signIn("owner", { era, headers })).call("list_corporates", {}, { meta });
      expect("message" in data).toBe(full);
    }
  });

  it("keeps a field that Sokin adds later out of the compact response", async () => {
    const { call, sim } = await startSandbox();
    await sim.fault({ status: 200, body: { data: [{ id: 1, name: "A", bankNumber: "1", internal: "x" }] } });
    expect((await call("list_financial_institutions")).data.data).toEqual([{ id: 1, name: "A", bankNumber: "1" }]);
  });
});

describe("references", () => {
  const TOOLS = [
    ["list_accounts", "corporate_reference", "CORP-8842"],
    ["get_account", "account_reference", "CCA-1001"],
    ["get_account_ledger", "account_reference", "CCA-1001"],
    ["get_instruction", "instruction_reference", "INS-10001"],
    ["get_instruction_request", "instruction_request_reference", "IR-Payment-10001"],
  ];

  it.each([...TOOLS, ["list_instructions", "cca_reference", "CCA-1001"]])(
    "%s answers alike for another customer's reference, an unknown one and a missing permission",
    async (name, parameter, reference) => {
      const { call, sim, signIn } = await startSandbox();
      // The owner's read must not make the reference available to anyone else.
      expect((await call(name, { [parameter]: reference })).isError).toBe(false);
      await sim.post("users/colleague", { permissions: [] });
      const [stranger, colleague] = [await signIn("stranger"), await signIn("colleague")];
      const foreign = await stranger.call(name, { [parameter]: reference });
      expect(foreign).toMatchObject({
        isError: true,
        text: expect.stringMatching(/^That reference is not available on this account\./),
      });
      expect(foreign.text).toContain(parameter);
      expect(await stranger.call(name, { [parameter]: "NOPE-1" })).toEqual(foreign);
      const [common] = foreign.text.split("\n");
      expect((await colleague.call(name, { [parameter]: reference })).text.split("\n")[0]).toBe(common);
    },
  );

  it.each(TOOLS)("%s refuses a blank or enormous reference without asking Sokin", async (name, parameter) => {
    const { call, sim } = await startSandbox();
    expect((await call(name, { [parameter]: "  " })).text).toBe(`Error: ${parameter} must not be blank.`);
    expect((await call(name, { [parameter]: "x".repeat(201) })).text).toContain("at most 200 characters");
    expect(await sim.requests()).toEqual([]);
  });

  it("keeps a reference to one path segment", async () => {
    const { call, sim } = await startSandbox();
    for (const account_reference of ["..", ".", "CCA-1001/ledger", "CCA-1001?x#y"]) {
      expect(await call("get_account", { account_reference })).toMatchObject({
        isError: true,
        text: expect.stringMatching(/must not be blank|not available|not found/),
      });
    }
    const reads = (await sim.requests()).filter(({ path }) => path.startsWith("/corporate-currency-accounts/"));
    expect(reads.map(({ path }) => path.split("/").slice(2))).toEqual([["CCA-1001%2Fledger"], ["CCA-1001%3Fx%23y"]]);
  });
});

describe("errors", () => {
  it.each([
    [400, { message: "Bad\n[date](x)" }, "API error (400): “Bad \\[date\\](x)”"],
    [400, { message: "Denied for waad|Sokin-Platform-UAT|7ca5" }, "API error (400): no further detail available"],
    [422, { message: "Needs read:instructions" }, "API error (422): no further detail available"],
    [400, { message: "Bad value kingfisher for securityAnswer" }, "API error (400): no further detail available"],
    [500, "<html>", "API error (500): no further detail available"],
    [401, { message: "Expired" }, "API error (401): “Expired”. The user needs to sign in again."],
    [429, { message: "Slow down" }, "API error (429): “Slow down”. Try again in 30 seconds."],
    [200, { data: { externalReference: "CCA-1001", currency: "GBP", currentBalance: "n/a" } }, "API error (502)"],
  ])("words a %i with %j", async (status, body, expected) => {
    const { call, sim } = await startSandbox();
    await sim.fault({ status, body, headers: { "retry-after": "30" } });
    const { isError, text, data } = await call("get_account", { account_reference: "CCA-1001" });
    expect([isError, data, text.slice(0, expected.length)]).toEqual([true, undefined, expected]);
  });
});
