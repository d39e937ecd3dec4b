import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { expect, it } from "vitest";
import { CARD, PAYMENT } from "./support/orders.ts";
import { PAYMENTS_PATH, startWriting } from "./support/writing.ts";

it("answers a repeated key with the first reply for 24 hours, and then pays again", async () => {
  const { post, paid, simulator } = await startWriting();
  const key = randomUUID();
  const first = await post(PAYMENTS_PATH, PAYMENT, key);
  await simulator.advanceClock(23 * 3_600_000);
  expect(await post(PAYMENTS_PATH, PAYMENT, key)).toEqual(first);
  expect(await post(PAYMENTS_PATH, { ...PAYMENT, amountUsdCents: 1 }, key)).toEqual({
    status: 422,
    error: "idempotency_key_mismatch",
  });
  expect((await post(PAYMENTS_PATH, PAYMENT, "not-a-uuid")).status).toBe(400);
  expect((await post(PAYMENTS_PATH, { ...PAYMENT, extra: 1 })).status).toBe(400);
  expect(await paid()).toHaveLength(1);
  await simulator.advanceClock(3_600_000);
  await post(PAYMENTS_PATH, PAYMENT, key);
  expect(await paid()).toHaveLength(2);
});

it("moves its rates as time passes", async () => {
  const { post, simulator } = await startWriting();
  const { sourceAsset, amountUsdCents, destinationCurrency, destinationCountry } = PAYMENT;
  const quote = async () =>
    (await post(`${PAYMENTS_PATH}/quote`, { sourceAsset, amountUsdCents, destinationCurrency, destinationCountry }))
      .quote;
  expect(await quote()).toMatchObject({ destination_amount: "230.37", rate: 0.9215, fee: "1.62" });
  await simulator.advanceClock(600_000);
  expect((await quote()).destination_amount).toBe("230.28");
});

it("needs KYB, and a cardholder when it behaves as in live mode", async () => {
  const { post, configure } = await startWriting();
  await configure({ cardholderRequired: true });
  expect(await post("/api/cards", CARD)).toMatchObject({ status: 409, error: "cardholder_required" });
  await configure({ kybApproved: false });
  expect(await post(PAYMENTS_PATH, PAYMENT)).toMatchObject({ status: 409, error: "kyb_required" });
});

it("checks an intent's Ed25519 signature over sorted keys, its age and its id", async () => {
  const { post, simulator, agentNamed } = await startWriting();
  const { id } = await agentNamed("travel-booker");
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  const { key_id } = await simulator.send("PUT", `agents/${id}/key`, {
    publicKeyPem: publicKey.export({ type: "spki", format: "pem" }),
  });
  const iat = Math.floor(Date.now() / 1000);
  const text = `{"agent_id":"${id}","amount":{"cents":500,"currency":"USD"},"exp":${iat + 300},"iat":${iat},"intent_id":"${randomUUID()}","merchant":{"mcc":"4511","name":"Contoso Airlines"},"protocol":"TAP"}`;
  const body = {
    intent: JSON.parse(text),
    signature: sign(null, Buffer.from(text), privateKey).toString("base64url"),
    key_id,
  };
  const submit = (change = {}) => post(`/api/agents/${id}/intents`, { ...body, ...change });
  expect(await submit({ intent: { ...body.intent, protocol: "MPP" } })).toMatchObject({
    status: 401,
    error: "signature_invalid",
  });
  expect(await submit()).toMatchObject({ status: 200, ok: true, decision: "APPROVED" });
  expect(await submit()).toMatchObject({ status: 422, error: "intent_id_replay" });
  await simulator.advanceClock(302_000);
  expect(await submit()).toMatchObject({ status: 401, error: "intent_expired" });
});
