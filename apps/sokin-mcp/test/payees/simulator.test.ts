import { expect, it } from "vitest";
import { createSokinSimulator } from "../../simulator/index.ts";
import { simulatorClient } from "../support/simulator-client.ts";
import { MINUTE } from "./fixtures.ts";

const PATCH = { bankAccount: { accountNumber: "87654321" } };

function start() {
  const app = createSokinSimulator();
  const sim = simulatorClient((path, init) => app.request(path, init));
  async function patch(body: object, code?: string, id = "BEN-3303") {
    const reply = await app.request(`/beneficiaries/${id}?corporateReference=CORP-8842`, {
      method: "PATCH",
      headers: { authorization: "Bearer sim-owner", ...(code && { "x-otp-code": code }) },
      body: JSON.stringify(body),
    });
    return `${reply.status} ${(await reply.json()).message}`;
  }
  return { sim, patch, code: async () => (await sim.get("mail"))[0].code };
}

it("lets a code authorise any draft of its kind, once", async () => {
  const { patch, code } = start();
  expect(await patch({ company: { name: "Harmless" } })).toMatch(/^401 OTP required/);
  expect(await patch({}, await code(), "BEN-3308")).toBe("401 No active OTP found.");
  expect(await patch(PATCH, await code(), "BEN-3302")).toBe("200 Success.");
  expect(await patch(PATCH, await code())).toBe("401 No active OTP found.");
});

it("spends a code on a refused change, but not on an unknown payee", async () => {
  const { patch, code } = start();
  await patch(PATCH);
  expect(await patch(PATCH, await code(), "BEN-0")).toBe("404 Beneficiary not found");
  expect(await patch({ displayName: "New" }, await code())).toMatch(/^400 displayName is immutable/);
  expect(await patch(PATCH, await code())).toBe("401 No active OTP found.");
});

it("limits emails, and blocks at the fifth wrong code whatever was resent", async () => {
  const { patch, sim } = start();
  for (let sent = 0; sent < 4; sent++) {
    await patch(PATCH);
    expect(await patch(PATCH, "WRONG1")).toBe("401 Invalid OTP.");
  }
  await patch(PATCH);
  expect(await patch(PATCH)).toMatch(/^429/);
  expect(await patch(PATCH, "WRONG1")).toMatch(/^403 Account temporarily blocked/);
  expect(await sim.get("codes/owner")).toMatchObject({ lockouts: 1 });
  await sim.advance(15 * MINUTE);
  expect(await patch(PATCH)).toMatch(/^401 OTP required/);
});
