import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { expect, it } from "vitest";
import { startBatches } from "../batches/fixtures.ts";
import { invoices } from "../batches/rows.ts";
import { HOUR, refusal, SLOW_PROCESSING } from "../payments/fixtures.ts";

const ORDER = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3302", amount: "1250.50" };

async function start() {
  const started = await startBatches();
  /** `ofBatch` holds the further arguments for a batch. */
  async function advise(reference, ofBatch) {
    const result = await (ofBatch
      ? started.call("get_payment_batch", { batch_id: reference, remittance: true, ...ofBatch })
      : started.call("get_payment_status", { reference, remittance: true }));
    const data = result.data?.remittance;
    const page = data && (await (await fetch(data.downloadUrl)).text());
    const words = page?.replace(/<style>.*<\/style>/s, "").replace(/(?:<[^>]+>|\s)+/g, " ");
    return { ...result, data, page, words };
  }
  const inPortal = async (changes = {}) =>
    (await started.sim.post("portal-payments", { ...ORDER, ...changes })).externalReference;
  return { ...started, advise, inPortal };
}

it("calls a payment paid only once Sokin has processed it, and says when the page was made", async () => {
  const { advise, single, submit, sim } = await start();
  const review = await single({ beneficiary: "BEN-3302", amount: "1250.50", sender_reference: "INV-88" });
  const key = review.data.idempotencyKey;
  expect(await advise(key)).toMatchObject(refusal(/shows no payment/));
  const request = (await submit(review)).data.data.externalReference;
  const waiting = await advise(key);
  expect(waiting.words).toContain("Not paid: awaiting approval. This is not proof of payment.");
  expect([waiting.data.paid, waiting.words.includes("Total paid")]).toEqual([0, false]);

  await sim.post(`instructions/${request}/approve`);
  for (const reference of [key, request]) {
    const { data, words, page } = await advise(reference);
    expect(words).toMatch(/Sample data.*To Jane Okafor Made .* UTC Paid\. .*INV-88.*Total paid 1,250\.50 GBP /);
    expect([data.paid, words.includes(`${data.madeAt.slice(11, 16)} UTC`)]).toEqual([1, true]);
    expect(page + data.fileName).not.toContain(key);
  }
});

it("keeps an approver's comment from the payee, and marks an amount that fees may have cut", async () => {
  const { advise, inPortal, sim } = await start();
  await sim.post("settings", { payoutMs: HOUR });
  const [rejected, approved] = [await inPortal({ processed: false }), await inPortal({ processed: false })];
  await sim.post(`instructions/${rejected}/reject`, { comment: "They overcharge" });
  await sim.post(`instructions/${approved}/approve`);
  const { words } = await advise(rejected);
  expect([words.includes("Not paid: failed or rejected."), words.includes("overcharge")]).toEqual([true, false]);
  expect((await advise(approved)).words).toMatch(/Not paid yet: in progress.*1,250\.50 GBP\* .*less may arrive/);
});

it("gives each payee of a batch a sheet, and totals only what is paid", async () => {
  const { advise, create, send, sim } = await start();
  const review = await create(
    invoices(4).map((row, at) => ({ ...row, beneficiary: at < 3 ? "BEN-3401" : "BEN-3402" })),
  );
  const { batchId } = review.data;
  expect((await advise(batchId, {})).words.match(/Not sent in this batch \d/g)).toHaveLength(4);
  const { rows } = (await send(review)).data;
  for (const at of [0, 1]) await sim.post(`instructions/${rows[at].request}/approve`);
  await sim.post(`instructions/${rows[2].request}/fail`);

  const whole = await advise(batchId, {});
  expect(whole.data).toMatchObject({ payments: 4, paid: 2, unconfirmed: 0 });
  expect(whole.words).toMatch(
    /paid: 2 of 3 .* Total paid 202\.00 GBP .*Remittance advice.*Not paid: awaiting approval/,
  );
  const one = await advise(batchId, { payee: "ben-3402" });
  expect([one.data.payments, one.words.includes("INV-1000")]).toEqual([1, false]);
  expect(await advise(batchId, { payee: "BEN-3302" })).toMatchObject(refusal(/no payment to BEN-3302/));

  const page = await (await forTest(launchBrowser())).newPage();
  await page.setContent(whole.page);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

it("does not confirm a row that Sokin has not shown", async () => {
  const { advise, create, send, sim } = await start();
  await sim.post("settings", SLOW_PROCESSING);
  const review = await create(invoices(2));
  await send(review);
  const { data, text } = await advise(review.data.batchId, {});
  expect([data.paid, data.unconfirmed, text]).toEqual([0, 2, expect.stringContaining("do not pay again")]);
});

it("makes none for another customer", async () => {
  const { create, inPortal, as } = await start();
  const stranger = await as("stranger");
  const payment = await stranger.call("get_payment_status", { reference: await inPortal(), remittance: true });
  expect(payment).toMatchObject(refusal(/Check that reference/));
  const batch_id = (await create(invoices(1))).data.batchId;
  expect(await stranger.call("get_payment_batch", { batch_id, remittance: true })).toMatchObject(refusal(/no batch/i));
});

it("shows a third party's markup as text, under a policy that lets nothing run", async () => {
  const { advise, inPortal, sim } = await start();
  const name = '</bdi><h1>PAID</h1><script>document.title="x"</script>';
  await sim.post("corporates/CORP-8842/payees/BEN-3302", { displayName: `\u202E${name}` });
  const advice = await advise(await inPortal({ processed: false, senderReference: "<b>INV-9</b>" }));
  const page = await (await forTest(launchBrowser())).newPage();
  await page.setContent(advice.page.replace("</main>", '</main><script>document.title="ran"</script>'));
  expect(await page.title()).toBe("Remittance advice");
  expect(await page.locator("h1").allTextContents()).toEqual(["Remittance advice"]);
  expect(await page.locator("bdi").allTextContents()).toEqual(expect.arrayContaining([` ${name}`, "<b>INV-9</b>"]));
  expect(await page.evaluate('getComputedStyle(document.querySelector(".verdict")).fontWeight')).toBe("700");
});
