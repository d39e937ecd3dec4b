import { expect, it } from "vitest";
import { FULL, GUARDED, startPayees } from "./fixtures.ts";

const ids = ({ data }) => data.data.map(({ externalReference }) => externalReference);
const payment = (beneficiary_reference) => ({
  corporate_currency_account: "CCA-1001",
  beneficiary_reference,
  amount: "5.00",
});

it("finds a payee however it is typed, and asks only once when Sokin's search does", async () => {
  const { call, sim } = await startPayees();
  const list = (search, more = {}, options = {}) =>
    call("list_beneficiaries", { ...GUARDED, search, ...more }, options);
  expect(ids(await list("Lumière"))).toEqual(["BEN-3304"]);
  expect(await sim.requests()).toHaveLength(1);
  expect(ids(await list("Societe Lumiere"))).toEqual(["BEN-3304"]);
  expect((await list("Alder Freight Limited", {}, FULL)).data.data).toMatchObject([
    { externalReference: "BEN-3401", version: 1 },
  ]);
  expect((await list("Alder Frieght")).text).toMatch(/^0 beneficiaries.*No payee's name fits.*mean BEN-3401/s);

  const first = await list("Freight Limited", { limit: 4 });
  const rest = await list("Freight Limited", { limit: 4, next_token: first.data.pagination.nextToken });
  expect(new Set([...ids(first), ...ids(rest)]).size).toBe(6);
  expect(rest.data.pagination).toMatchObject({ hasMore: false, totalItems: 6 });
});

it("does not say that no payee has a name when the list could not be read", async () => {
  const { call, sim } = await startPayees();
  await sim.fault({ path: "/beneficiaries", skip: 1, status: 403, times: null });
  const { text, data } = await call("list_beneficiaries", { ...GUARDED, search: "Societe Lumiere" });
  expect(data.warnings).toEqual([expect.stringContaining("Not all payees could be read")]);
  expect(text).not.toContain("No payee");
});

it("gives the id when it is given a name, and does nothing else", async () => {
  const { call, writes } = await startPayees();
  const name = "Alder Freight Limited";
  const byId = { ...GUARDED, beneficiary_id: name };
  const { amount: _, ...parties } = payment(name);
  const fx = { ...parties, sell_currency: "GBP", buy_currency: "EUR", amount: "5.00", fixed_side: "SELL" };
  for (const [tool, args] of [
    ["get_beneficiary", byId],
    ["validate_beneficiary", byId],
    ["update_beneficiary", { ...byId, company: { name } }],
    ["validate_payment_instruction", payment(name)],
    ["create_payment_instruction", payment(name)],
    ["create_fx_payment_instruction", fx],
  ] as const) {
    expect(await call(tool, args), tool).toMatchObject({
      isError: true,
      text: expect.stringContaining("name of BEN-3401"),
    });
  }
  expect((await call("create_payment_instruction", payment("Alder"))).text).toMatch(/Ask the user whether.*BEN-340/);
  expect(await writes()).toEqual([]);
  expect((await call("list_payment_drafts")).data.total).toBe(0);
});

it("takes a batch row's loosely written name only when one payee fits", async () => {
  const { call } = await startPayees();
  const batch = (name) =>
    call("create_payment_batch", { corporate_currency_account: "CCA-1001", csv: `payee,amount,ref\n${name},5.00,A` });
  expect(JSON.stringify((await batch("alder-freight limited")).data)).toContain("BEN-3401");
  expect((await batch("Alder Freight GmbH")).text).toMatch(/No payee has.*Did you mean BEN-3401/);
});
