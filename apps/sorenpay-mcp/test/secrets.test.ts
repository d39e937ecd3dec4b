import { generateKeyPairSync } from "node:crypto";
import { expect, it } from "vitest";
import { CARD } from "./support/orders.ts";
import { startWriting } from "./support/writing.ts";

it("refuses a card number, a private key or a processor token, and neither sends nor repeats it", async () => {
  const { call, sign, writes } = await startWriting();
  const key = generateKeyPairSync("ed25519").privateKey.export({ format: "der", type: "pkcs8" }).toString("base64");
  for (const [tool, order] of [
    ["update_card", { id: "4242424242424242", state: "frozen" }],
    ["update_card", { id: "4242-4242-4242-4242", state: "active" }],
    ["mint_card", { ...CARD, holderLabel: "Like 4242 4242 4242 4242" }],
    ["submit_intent", { ...(await sign()), key_id: key }],
    ["submit_intent", await sign({ description: key })],
    ["submit_intent", await sign({ funding: { pan: "4242424242424242" } })],
    ["submit_intent", await sign({ funding: { reapCardToken: "4242" } })],
  ]) {
    const said = JSON.stringify((await call(tool, order).catch((thrown) => thrown)).data);
    expect(said).toContain("must not hold a card number");
    expect(said).not.toMatch(/4242|MC4C/);
  }
  expect(await writes()).toEqual([]);
});

it("takes a long number that is no card's", async () => {
  const { call, sign } = await startWriting();
  const signed = await sign({ description: "Order 4242424242424241", funding: { units: "4242424242424242000" } });
  expect((await call("submit_intent", signed)).data.status).toBe("preview");
});
