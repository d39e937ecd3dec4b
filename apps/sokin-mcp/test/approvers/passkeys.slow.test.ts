import { startServer, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { startBalancer } from "@fintech-mcp/test-support/balancer";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { Redis } from "ioredis";
import { expect, it, onTestFinished } from "vitest";
import { invoices } from "../batches/rows.ts";
import { books } from "../payments/fixtures.ts";
import { NO_DELAYS, simulatorClient } from "../support/simulator-client.ts";
import { CLI, operator } from "./operator.ts";
import { assistant, openBrowser, POLICY, press, see } from "./people.ts";

/** Two replicas that take requests in turn, so a challenge is always answered at the one that did not make it. */
async function deploy() {
  const [redis, simulator, balancer] = await Promise.all(
    [startRedis(), startSimulator(CLI), startBalancer()].map(forTest),
  );
  const url = balancer.url.replace("127.0.0.1", "localhost");
  const settings = {
    PUBLIC_URL: url,
    PROVIDER_URL: simulator.url,
    REDIS_URL: redis.url,
    POLICY_FILE: await policyFile(POLICY),
  };
  const replicas = await Promise.all([1, 2].map(() => forTest(startServer(CLI, settings))));
  balancer.targets.push(...replicas.map((replica) => replica.url));
  const sim = simulatorClient((path, init) => fetch(simulator.url + path, init));
  await sim.post("settings", NO_DELAYS);
  const run = operator(settings);

  async function enrol(name, ...options) {
    const printed = await run("approvers", "invite", name, ...options);
    const [invitation] = /http:\S+/.exec(printed);
    const page = await openBrowser();
    await page.goto(invitation);
    await press(page, "Create a passkey");
    await see(page, `Signed in as ${name}`);
    return { page, invitation, id: /approver (\S+)\./.exec(printed)[1] };
  }

  /** A form as it would come from our own page, with whatever else the sender holds. */
  const post = (to, fields, headers = {}) =>
    fetch(to, {
      method: "POST",
      body: new URLSearchParams(fields),
      headers: { origin: url, ...headers },
      redirect: "manual",
    });
  return { url, redis, sim, run, enrol, post, ...books(sim), owner: await assistant(url) };
}

const cookieOf = async (page) => ({
  cookie: (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; "),
});

/** Presses a button, lets the passkey sign, and gives the form that the browser would have sent. */
async function signedForm(page, button) {
  const caught = new Promise((resolve) =>
    page.route(/\/approve$/, async (route) => {
      await route.fulfill({ status: 204 });
      resolve(Object.fromEntries(new URLSearchParams(route.request().postData())));
    }),
  );
  await press(page, button);
  const fields = await caught;
  await page.unrouteAll();
  return fields;
}

async function signedApproval(page, link) {
  await page.goto(link);
  return signedForm(page, "Approve with your passkey");
}

it("an invited approver enrols, signs in and approves, and the simulator's ledger shows one payment", async () => {
  const { url, owner, enrol, posts, run, sim } = await deploy();
  const { page, invitation, id } = await enrol("Ana Lopes", "--customer", "corp-8842");
  expect((await fetch(invitation)).status).toBe(404);
  expect(await run("approvers")).toContain(`${id}  Ana Lopes  CORP-8842  enrolled`);
  const { review, link } = await owner.ask();
  expect(await posts()).toEqual([]);

  const before = await cookieOf(page);
  await press(page, "Sign out");
  await see(page, "Sign in to approve");
  expect(await (await fetch(link, { headers: before })).text()).not.toContain("12,500");
  await page.goto(link);
  await press(page, "Sign in with a passkey");
  await see(page, "12,500.00");
  await see(page, "Test host");
  expect(await page.context().cookies(url)).toMatchObject([{ httpOnly: true, sameSite: "Lax" }]);
  await page.getByRole("button", { name: "Approve with your passkey" }).press("Enter");
  await see(page, "Decided by");

  expect((await owner.submit(review)).isError).toBe(false);
  expect(await posts()).toEqual([1]);
  await see(page, (await sim.ledger()).requests[0].externalReference);
  expect(await run("audit", "--user", `approver:${id}`)).toMatch(/"approval.decide","outcome":"approved".*Ana Lopes/);
});

it("a signature counts once, for its own purpose, and for the review as it was shown", async () => {
  const { url, owner, enrol, post, posts } = await deploy();
  const { page } = await enrol("Ana", "--customer", "CORP-8842");
  const cookie = await cookieOf(page);
  const first = await owner.ask();
  const second = await owner.ask({ amount: "13000.00", sender_reference: "OTHER-1" });
  const signed = await signedApproval(page, first.link);
  const { digest } = await signedApproval(page, second.link);
  for (const fields of [signed, { ...signed, digest }]) {
    expect((await post(`${second.link}/approve`, fields, cookie)).status).toBe(403);
  }
  expect((await post(`${first.link}/approve`, { ...signed, digest }, cookie)).status).toBe(403);
  expect((await post(`${url}/approvals/sign-in`, signed)).status).toBe(403);

  // The answer is spent while writes are stopped, so the request still waits when it is replayed.
  const fresh = await signedApproval(page, first.link);
  await post(`${url}/approvals/connections/stop`, { customer: "CORP-8842" }, cookie);
  const raced = await Promise.all([1, 2, 3, 4].map(() => post(`${first.link}/approve`, fresh, cookie)));
  expect(raced.map(({ status }) => status).sort()).toEqual([403, 403, 403, 409]);
  expect((await post(`${url}/approvals/connections/resume`, { customer: "CORP-8842" }, cookie)).status).toBe(403);
  await page.goto(`${url}/approvals/connections`);
  await press(page, "Allow writes again");
  await see(page, "Writes are allowed");
  expect((await post(`${first.link}/approve`, fresh, cookie)).status).toBe(403);
  expect(await posts()).toEqual([]);
});

it("approves nothing once the payee's bank details have changed, or the draft was withdrawn", async () => {
  const { owner, enrol, post, posts, sim } = await deploy();
  const { page } = await enrol("Ana", "--customer", "CORP-8842");
  const cookie = await cookieOf(page);
  const withdrawn = await owner.ask();
  const signed = await signedApproval(page, withdrawn.link);
  await owner.call("cancel_payment_draft", { idempotency_key: withdrawn.review.data.idempotencyKey });
  expect((await post(`${withdrawn.link}/approve`, signed, cookie)).status).toBe(409);

  const { link } = await owner.ask({ beneficiary_reference: "BEN-3401" });
  await page.goto(link);
  const other = { currencyCode: "GBP", paymentRail: "faster_payments", account_number: "99990000" };
  await sim.post("corporates/CORP-8842/payees/BEN-3401", { destinations: [{ ...other, validationStatus: "matched" }] });
  await press(page, "Approve with your passkey");
  await see(page, /It was not sent: .*(bank|details|destination)/);
  expect(await posts()).toEqual([]);
});

it("approves nothing of a batch that gained a row after it was signed for", async () => {
  const { owner, enrol, post, posts } = await deploy();
  const { page } = await enrol("Ana", "--customer", "CORP-8842");
  const cookie = await cookieOf(page);
  const similar = ["1690", "1690-2"].map((sender_reference) => ({
    ...invoices(1)[0],
    amount: "900.00",
    sender_reference,
  }));
  const batch = await owner.create([...similar, { ...invoices(2)[1], amount: "1500.00" }]);
  const link = await owner.linkIn(await owner.send(batch));
  const stale = await signedApproval(page, link);
  await owner.send(batch, { acknowledge: batch.data.holds.map(({ id }) => id) });
  const changed = await post(`${link}/approve`, stale, cookie);
  expect([changed.status, await changed.text()]).toEqual([409, expect.stringContaining("changed after you opened it")]);
  expect(await posts()).toEqual([]);
});

it("another customer's approver, the requester, and a removed approver approve nothing", async () => {
  const { url, owner, enrol, post, posts, run } = await deploy();
  const [ana, other, self] = await Promise.all([
    enrol("Ana", "--customer", "CORP-8842"),
    enrol("Ben", "--customer", "CORP-7000"),
    enrol("Owner", "--customer", "CORP-8842", "--user", "sandbox-owner"),
  ]);
  const { link } = await owner.ask();
  const signed = await signedApproval(ana.page, link);

  const headers = await cookieOf(other.page);
  for (const action of ["approve/options", "approve", "decline"]) {
    expect((await post(`${link}/${action}`, { ...signed, reason: "No" }, headers)).status).toBe(404);
  }
  for (const action of ["stop", "revoke"]) {
    expect((await post(`${url}/approvals/connections/${action}`, { customer: "CORP-8842" }, headers)).status).toBe(404);
  }
  for (const page of [link, `${url}/approvals/activity.csv?customer=CORP-8842`]) {
    expect((await fetch(page, { headers })).status).toBe(404);
  }
  for (const path of ["", "/activity", "/activity.csv", "/connections"]) {
    expect(await (await fetch(`${url}/approvals${path}`, { headers })).text()).not.toMatch(/12,?500|sandbox-owner/);
  }

  await self.page.goto(link);
  await see(self.page, "another approver must approve it");
  const own = await cookieOf(self.page);
  expect((await post(`${link}/approve`, signed, own)).status).toBe(403);
  const optionsJSON = await (await post(`${link}/approve/options`, signed, own)).json();
  const answer = JSON.stringify(
    await self.page.evaluate(`SimpleWebAuthnBrowser.startAuthentication(${JSON.stringify({ optionsJSON })})`),
  );
  expect((await post(`${link}/approve`, { ...signed, answer }, own)).status).toBe(409);

  await run("approvers", "remove", ana.id);
  expect((await post(`${link}/approve`, signed, await cookieOf(ana.page))).status).toBe(403);
  await ana.page.goto(link);
  await press(ana.page, "Sign in with a passkey");
  await see(ana.page, "not a current approver's");
  expect(await run("audit")).toMatch(
    /"activity.export".*"from".*"sign_in.fail","outcome":"wrong_passkey".*"address":"[\d:]/s,
  );
  expect(await posts()).toEqual([]);
});

it("nothing that the assistant holds approves, nor a session alone, and a stranger stores nothing", async () => {
  const { url, owner, enrol, post, posts, redis } = await deploy();
  const { page, invitation } = await enrol("Ana", "--customer", "CORP-8842");
  const { review, link } = await owner.ask();
  const signed = await signedApproval(page, link);
  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  const stored = async () => (await client.keys("*")).filter((key) => !/rate:|grant-use|audit/.test(key)).sort();
  const before = await stored();

  const { accessToken, refreshToken } = owner;
  const held = [
    accessToken,
    refreshToken,
    "sandbox-owner",
    "sim-owner",
    review.data.idempotencyKey,
    link.split("/").at(-1),
  ];
  for (const secret of held) {
    const headers = { authorization: `Bearer ${secret}`, cookie: `sokin-mcp-approver=${secret}` };
    expect((await post(`${link}/approve`, { digest: signed.digest, answer: secret }, headers)).status).toBe(403);
    expect((await post(`${url}/approvals/sign-in`, { answer: secret }, headers)).status).toBe(403);
    expect((await fetch(`${url}/approvals/invitation/${secret}`)).status).toBe(404);
    expect(await (await fetch(link, { headers })).text()).not.toContain("12,500");
  }
  for (const to of [invitation, `${url}/approvals/invitation/demo`])
    expect((await post(`${to}/options`, {})).status).toBe(404);
  expect((await post(`${url}/approvals/sign-in/options`, {})).status).toBe(200);
  expect(await stored()).toEqual(before);

  const cookie = await cookieOf(page);
  expect((await post(`${link}/approve`, { digest: signed.digest }, cookie)).status).toBe(403);
  const elsewhere = { ...cookie, origin: "http://localhost:1", "sec-fetch-site": "same-site" };
  for (const action of ["approve", "decline"]) {
    expect((await post(`${link}/${action}`, { ...signed, reason: "No" }, elsewhere)).status).toBe(403);
  }
  expect((await owner.submit(review)).isError).toBe(true);
  expect(await posts()).toEqual([]);

  expect((await post(`${link}/approve`, signed, cookie)).status).toBe(303);
  expect(await posts()).toEqual([1]);
});
