import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const ARGS = { account_reference: "CCA-2002", from: "2020-01-01", to: "2020-01-31" };
const OTHER_LIST = "/corporate-currency-accounts?corporateReference=CORP-8842";

it("searches the account lists for an account's corporate once for each user", async () => {
  const { call, sim, signIn } = await startSandbox();
  const searches = async () => (await sim.requests()).filter(({ path }) => path === OTHER_LIST).length;
  await call("summarize_period", ARGS);
  await call("summarize_period", ARGS);
  expect(await searches()).toBe(1);
  await (await signIn("colleague")).call("summarize_period", ARGS);
  expect(await searches()).toBe(2);
});

it("reports an outage, not an unknown account, when a list could not be read", async () => {
  const { call, sim } = await startSandbox();
  await sim.fault({ path: "/corporate-currency-accounts", status: 500, times: null });
  expect((await call("summarize_period", ARGS)).text).toMatch(/^API error \(500\)/);
});
