import { connect, simulatorControls, startServer } from "@fintech-mcp/mcp-core/testing";
import { expect, it, onTestFinished } from "vitest";
import { CLI } from "../support/deployment.ts";
import { sepaPayee, startPayees, ukPayee } from "./fixtures.ts";

const DRAFT = ukPayee();
const REWORDED = { when: "after", status: 403, body: { message: "Check your inbox, p***@example.com" } };

it("forwards no code after an answer that it does not know, and says not to ask for one", async () => {
  const { create, redeem, spoilCreate, writes } = await startPayees();
  await spoilCreate(REWORDED, true);
  expect((await create(DRAFT)).text).toMatch(/NOT created.*do not ask for it or call again.*operator/);
  expect((await redeem(create, DRAFT)).text).toContain("don't match the draft");
  expect(await writes()).toHaveLength(1);
});

it("logs that answer, with the setting that corrects it", async () => {
  const server = await startServer(CLI, { LOG_LEVEL: "warn" });
  onTestFinished(() => server.kill());
  await simulatorControls(server.providerUrl).fault({ method: "POST", path: "/beneficiaries", skip: 1, ...REWORDED });
  const client = await connect(server.url);
  await client.call("create_beneficiary", DRAFT);
  await client.close();
  await server.close();
  expect(server.logs()).toMatch(/\(403\): “Check your inbox.*OTP_ANSWERS/);
});

it("knows a corrected answer by its status and first words, and keeps the others", async () => {
  const { create, redeem, spoilCreate } = await startPayees({ OTP_ANSWERS: '{"code_sent":"403 Check your inbox"}' });
  await spoilCreate(REWORDED, true);
  expect((await create(DRAFT)).data.status).toBe("otp_required");
  expect((await create({ ...DRAFT, otp_code: "WRONG1" })).text).toContain("code is invalid");
  expect((await redeem(create, DRAFT)).text).toContain("Payee created");
});

it("sends the code in OTP_HEADER, and stops when Sokin keeps answering it with a new one", async () => {
  const { create, redeem, payees } = await startPayees({ OTP_HEADER: "x-other" });
  await create(DRAFT);
  for (const _try of [1, 2, 3]) expect((await redeem(create, DRAFT)).data.status).toBe("otp_resent");
  expect((await redeem(create, DRAFT)).text).toContain("paused");
  expect(await payees("Acme Ltd")).toEqual([]);
});

it("shows the message of a name mismatch whose names are in no known field", async () => {
  const { create, redeem, spoilCreate } = await startPayees();
  await create(sepaPayee());
  await spoilCreate({ status: 422, body: { message: "Verification of Payee name mismatch. Held by Other AG" } });
  expect((await redeem(create, sepaPayee())).text).toMatch(/Held by Other AG.*confirm_verified_payee_name=true/);
});

it.each([
  ["{", "must be JSON"],
  ['{"sent":"401 Sent"}', "keys from code_sent"],
  ['{"code_sent":"Sent"}', "must be JSON such as"],
  ['{"code_sent":"503 Sent"}', "must be JSON such as"],
  ['{"code_sent":"401 OTP"}', "code_sent would also match the message of expired"],
])("does not start with OTP_ANSWERS=%s", async (OTP_ANSWERS, problem) => {
  await expect(startPayees({ OTP_ANSWERS })).rejects.toThrow(new RegExp(`OTP_ANSWERS: .*${problem}`));
});
