import { connect, signIn } from "@fintech-mcp/mcp-core/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  account,
  eTransferPayee,
  internalPayee,
  MINUTE,
  newAccount,
  OPEN,
  payee,
  startPayees,
  startPayeesOnRedis,
  ukPayee,
} from "./fixtures.ts";

const A = ukPayee();
const B = ukPayee("99998888", "Bogus Ltd");

describe("a code belongs to one draft", () => {
  it("refuses it for any other arguments, tool or user, with no call to Sokin", async () => {
    const { create, update, redeem, signIn, sim } = await startPayees();
    const colleague = await signIn("colleague");
    await create(A);
    await sim.clearRequests();
    const attempts = [
      ...[B, { ...A, ...OPEN }, { ...A, confirm_verified_payee_name: true }].map((args) => [create, args]),
      [update, newAccount()],
      [(args) => colleague.call("create_beneficiary", args), A],
    ];
    for (const [tool, args] of attempts) expect((await redeem(tool, args)).text).toContain("don't match the draft");
    expect(await sim.requests()).toEqual([]);
    const respelt = { ...A, company: JSON.stringify(A.company), individual: null, confirm_verified_payee_name: false };
    expect((await redeem(create, respelt)).text).toContain("Payee created");
  });

  it("says when a resend replaced another draft, whose redeem is then refused", async () => {
    const { create, update, redeem, code, payees } = await startPayees();
    await create(internalPayee);
    const internalCode = await code();
    expect((await create(A)).data.status).toBe("otp_required");
    const again = await create(A);
    expect(again.data.status).toBe("otp_resent");
    expect(again.text).toMatch(/NEW confirmation code.*void.*MOST RECENT/);
    expect(again.text).not.toContain("DIFFERENT");
    expect((await update(newAccount())).data).toMatchObject({
      status: "otp_resent",
      warnings: [expect.stringContaining("DIFFERENT")],
    });
    expect((await redeem(create, A)).text).toContain("a newer confirmation code was requested");
    expect(await payees("Acme Ltd")).toEqual([]);
    expect((await create({ ...internalPayee, otp_code: internalCode })).text).toContain("Payee created");
  });

  it.each([{ drop: true }, { status: 401, body: { message: "Check your inbox" } }])(
    "voids the earlier draft when another trigger's reply is %j",
    async (fault) => {
      const { create, redeem, spoilCreate, payees, mail } = await startPayees();
      await create(A);
      await spoilCreate({ when: "after", ...fault }, true);
      expect(await create(B)).toMatchObject({
        isError: true,
        text: expect.stringMatching(/was created is UNKNOWN|Check your inbox.*NOT created/),
      });
      expect(await mail()).toHaveLength(2);
      expect((await redeem(create, A)).text).toContain("a newer confirmation code");
      expect(await payees("Acme Ltd")).toEqual([]);
    },
  );
});

describe("code states", () => {
  it("keeps the draft after a wrong code, and does not forward that code twice", async () => {
    const { create, redeem, sim } = await startPayees();
    await create(A);
    expect((await create({ ...A, otp_code: "WRONG1" })).text).toMatch(/code is invalid.*MOST RECENT.*Never guess/);
    expect((await create({ ...A, otp_code: "WRONG1" })).text).toContain("not sent again");
    expect(await sim.get("codes/owner")).toEqual({ wrongAttempts: 1, lockouts: 0 });
    expect((await redeem(create, A)).text).toContain("Payee created");
  });

  it("asks for a fresh code when Sokin's has expired or is gone", async () => {
    const { create, redeem, sim, code, providerUrl } = await startPayees();
    await create(A);
    await sim.advance(10 * MINUTE);
    expect((await redeem(create, A)).text).toMatch(/code has expired.*without otp_code/);
    await create(A);
    await fetch(`${providerUrl}/beneficiaries/BEN-3303?corporateReference=CORP-8842`, {
      method: "PATCH",
      headers: { authorization: "Bearer sim-owner", "x-otp-code": await code() },
      body: "{}",
    });
    expect((await redeem(create, A)).text).toMatch(/no active confirmation code.*without otp_code/);
  });

  it("stops at a lockout earned in the portal, and sends nothing more", async () => {
    const { create, redeem, writes, providerUrl, sim } = await startPayees();
    await create(A);
    for (let guess = 0; guess < 5; guess++) {
      await fetch(`${providerUrl}/beneficiaries/BEN-3303?corporateReference=CORP-8842`, {
        method: "PATCH",
        headers: { authorization: "Bearer sim-owner", "x-otp-code": "WRONG1" },
        body: "{}",
      });
    }
    expect((await redeem(create, A)).text).toMatch(/temporarily blocked.*portal login/);
    await sim.clearRequests();
    expect((await create(B)).text).toMatch(/temporarily blocked.*before \d{4}-/);
    expect(await writes()).toEqual([]);
  });

  it("names the email limit, its own or Sokin's, and keeps the last code good", async () => {
    const { create, redeem, sim, writes } = await startPayees();
    for (let sent = 0; sent < 5; sent++) await create(A);
    expect((await create(B)).text).toMatch(/5 codes in 15 minutes.*after \d{4}-/);
    expect(await writes()).toHaveLength(5);
    expect((await redeem(create, A)).text).toContain("Payee created");

    const second = await startPayees();
    for (let sent = 0; sent < 4; sent++)
      await second.sim.api("PATCH", "/beneficiaries/BEN-3303?corporateReference=CORP-8842", {});
    await second.create(A);
    expect((await second.create(B)).text).toContain("5 codes in 15 minutes");
    expect((await second.redeem(second.create, A)).text).toContain("Payee created");
    expect(await sim.get("codes/owner")).toMatchObject({ lockouts: 0 });
  });

  it.each([
    [401, "No Sokin user is linked to this token.", /no Sokin user.*not consumed/, "Payee created"],
    [429, "Slow down", /API error \(429\).*not consumed/, "Payee created"],
    [400, "Sanctions screening", /API error \(400\): “Sanctions screening”.*without otp_code/, "don't match"],
    [401, "Something new", /^API error \(401\): “Something new”/, "don't match"],
    [403, "Forbidden", /^That reference is not available/, "don't match"],
  ])("words a %i that says %s", async (status, message, text, onRepeat) => {
    const { create, redeem, spoilCreate } = await startPayees();
    await create(A);
    await spoilCreate({ status, body: { message } });
    expect(await redeem(create, A)).toMatchObject({ isError: true, text: expect.stringMatching(text) });
    expect((await redeem(create, A)).text).toContain(onRepeat);
  });
});

describe("a lost reply never makes a second payee", () => {
  const draft = { ...A, ...OPEN };

  it("replays a success, with its reference even if the payee cannot be read", async () => {
    const { create, payees, sim, advance } = await startPayeesOnRedis();
    const first = await create(draft);
    expect((await create(draft)).data).toMatchObject({ data: first.data.data, replayed: true });
    await sim.fault({ path: "/beneficiaries/BEN-9001", status: 500 });
    expect((await create(draft)).text).toContain("already created this payee (reference BEN-9001)");
    expect(await payees("Acme", OPEN)).toHaveLength(1);

    await advance(10 * MINUTE);
    expect((await create(draft)).text).toMatch(/BEN-9002.*Possible duplicate.*BEN-9001 \(same account\)/s);
  });

  it.each([{ status: 504 }, { drop: true }, { status: 201, body: { data: {} } }])(
    "finds the payee after %j, however the retry is spelt",
    async (fault) => {
      const { create, payees, spoilCreate, advance, sim } = await startPayeesOnRedis();
      await spoilCreate({ when: "after", ...fault }, true);
      expect((await create(draft)).text).toMatch(/^API error \(50\d\).*UNKNOWN.*list_beneficiaries.*DUPLICATE/);
      const respelt = { ...draft, display_name: "Acme Limited" };
      for (const args of [draft, respelt]) expect((await create(args)).text).toContain("already in flight");

      await advance(25 * 60 * MINUTE);
      await sim.fault({ method: "GET", path: "/beneficiaries", status: 500, times: 2 });
      expect((await create(draft)).text).toContain("search for it failed");
      for (const args of [respelt, draft]) {
        expect((await create(args)).data).toMatchObject({ replayed: true, data: { externalReference: "BEN-9001" } });
      }
      expect(await payees("Acme", OPEN)).toHaveLength(1);
    },
  );

  it("starts again when a complete search finds only an older payee", async () => {
    const { create, confirm, redeem, spoilCreate, advance, payees } = await startPayeesOnRedis();
    const twin = ukPayee("55779911", "Harbour Estates Ltd");
    await create(twin);
    await spoilCreate({ status: 503 });
    expect((await redeem(create, twin)).text).toContain("UNKNOWN");
    expect((await redeem(create, twin)).text).toContain("already in flight");
    await advance(10 * MINUTE);
    expect((await confirm(create, twin)).text).toContain("BEN-9001");
    expect(await payees("Harbour")).toHaveLength(2);
  });

  const atBranch = (branchCode) => ({ ...A, ...account("12345678", { branchCode }) });
  const wallet = (rail) => payee("USDC", "SG", rail, { crypto: { walletAddress: `0x${"ab".repeat(20)}` } });
  const toEmail = (email) => ({ ...eTransferPayee(), e_transfer: { ...eTransferPayee().e_transfer, email } });

  it.each([
    ["sort code", atBranch("200000"), atBranch("200001")],
    ["network", wallet("ethereum"), wallet("polygon")],
    ["hyphen in an email", toEmail("pay@ac-me.example"), toEmail("pay@acme.example")],
  ])("does not take a payee with another %s for the one that was lost", async (_name, mistaken, meant) => {
    const { create, spoilCreate, advance } = await startPayeesOnRedis();
    expect((await create({ ...mistaken, ...OPEN })).text).toContain("BEN-9001");
    await spoilCreate({ status: 503 }, true);
    expect((await create({ ...meant, ...OPEN })).text).toContain("UNKNOWN");
    await advance(10 * MINUTE);
    expect((await create({ ...meant, ...OPEN })).text).toMatch(/reference BEN-9002.*BEN-9001 \(DIFFERENT account\)/s);
  });

  it("keeps a wallet's lost create apart from the same address on another network", async () => {
    const { create, spoilCreate, advance, payees } = await startPayeesOnRedis();
    const [first, second] = ["ethereum", "polygon"].map((rail) => ({ ...wallet(rail), ...OPEN }));
    await spoilCreate({ when: "after", status: 504 }, true);
    await create(first);
    await advance(10 * MINUTE);
    expect((await create(second)).text).toContain("USDC via polygon");
    expect((await create(first)).data).toMatchObject({ replayed: true, data: { externalReference: "BEN-9001" } });
    expect(await payees("Acme", OPEN)).toHaveLength(2);
  });
});

it("sends nothing while Redis is down, and still reads", async () => {
  const { create, redeem, call, server, writes } = await startPayeesOnRedis();
  await create(A);
  await server.kill();
  expect((await redeem(create, A)).text).toContain("nothing was sent to Sokin");
  expect(await writes()).toHaveLength(1);
  expect((await call("get_beneficiary", { ...OPEN, beneficiary_id: "BEN-4402" })).text).toContain(
    "could not be checked",
  );
});

it("refuses a code without waiting for the identity provider, and spends none while that is down", async () => {
  const { url, sim, code, writes } = await startPayees();
  const first = await signIn(url);
  onTestFinished(() => void vi.useRealTimers());
  vi.setSystemTime(Date.now() + 55 * MINUTE);
  const refresh = { grant_type: "refresh_token", client_id: first.clientId, refresh_token: first.refreshToken };
  const renewed = await (await fetch(`${url}/token`, { method: "POST", body: new URLSearchParams(refresh) })).json();
  const client = await connect(url, { token: renewed.access_token });
  onTestFinished(() => client.close());
  const create = (args) => client.call("create_beneficiary", args);
  await create(A);
  const otp_code = await code();

  // The provider's token lasts an hour.
  vi.setSystemTime(Date.now() + 6 * MINUTE);
  await sim.fault({ path: "/identity", status: 503, times: null });
  await sim.clearRequests();
  expect((await create({ ...A, otp_code: "12" })).text).toContain("must be the 6-character code");
  expect((await create({ ...B, otp_code })).text).toContain("don't match the draft");
  expect(await sim.requests()).toEqual([]);
  expect((await create({ ...A, otp_code })).text).toContain("could not be reached");
  expect(await writes()).toEqual([]);
  await sim.clearFaults();
  expect((await create({ ...A, otp_code })).text).toContain("Payee created");
});
