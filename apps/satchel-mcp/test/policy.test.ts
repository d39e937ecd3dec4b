import { connect, serveSandbox, signIn } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { expect, it } from "vitest";
import { app } from "../src/app.ts";
import { controlsOf } from "./support/sandbox.ts";

const ANN = { id: "ann", name: "Ann", customers: ["*"] };
const POLICY = { limits: { EUR: { day: "100.00" } }, approvalAbove: { EUR: "500.00" } };
const approvalOf = (result) => result._meta["fintech-mcp/error"].approval;

async function start() {
  let desk;
  const routes = (runtime) => {
    desk = app.desk(runtime);
    return app.routes(runtime);
  };
  const server = await forTest(serveSandbox({ ...app, routes }, { POLICY_FILE: await policyFile({ "*": POLICY }) }));
  async function as(token) {
    const { call } = await forTest(connect(server.url, { token }));
    async function preview(amount) {
      const order = { from_account_id: 1001, to_account_id: 1002, amount };
      const { text, data } = await call("satchel_move_money", order);
      return { text, confirm: () => call("satchel_move_money", { ...order, confirmation_key: data.confirmationKey }) };
    }
    return { call, preview };
  }
  return {
    ...(await as("sandbox-owner")),
    as,
    desk,
    url: server.url,
    approve: async ({ id }) => desk.approve(id, (await desk.read(id)).digest, ANN),
    moved: async () => (await controlsOf(server.providerUrl).ledger()).transfers.length,
  };
}

it("counts no transfer against a limit, and has a split one approved before it moves, once", async () => {
  const { preview, approve, moved, call, as } = await start();
  await (await preview("300.00")).confirm();
  const second = await preview("301.00");
  expect(second.text).toContain("together with the 300.00 EUR");
  const approval = approvalOf(await second.confirm());
  expect([approval.status, await moved()]).toEqual(["waiting", 1]);
  await approve(approval);
  expect((await second.confirm()).data.status).toBe("completed");
  await second.confirm();
  expect(await moved()).toBe(2);
  expect((await call("satchel_list_assistant_activity")).data.actions).toHaveLength(2);
  expect((await (await as("sandbox-stranger")).call("satchel_list_assistant_activity")).data.actions).toEqual([]);
});

it("moves an approved transfer at once for a user who signed in", async () => {
  const { as, url, approve, moved } = await start();
  const user = await as((await signIn(url, { scopes: ["satchel:transfers"] })).accessToken);
  await approve(approvalOf(await (await user.preview("700.00")).confirm()));
  expect(await moved()).toBe(1);
});

it("moves nothing that was declined, or previewed before the stop switch", async () => {
  const { preview, desk, moved } = await start();
  const [large, small] = [await preview("700.00"), await preview("2.00")];
  await desk.decline(approvalOf(await large.confirm()).id, "Not this month", ANN);
  expect((await large.confirm()).text).toContain("Not this month");
  await desk.setStop("*", true, ANN);
  expect((await small.confirm()).text).toContain("stopped all writes");
  expect(await moved()).toBe(0);
});
