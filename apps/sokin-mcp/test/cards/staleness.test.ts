import { expect, it } from "vitest";
import { EVENTUALLY, openPreview, openTimedPreview, watchRequests } from "./preview-host.ts";

const CARDS = [
  { example: "Payment", ready: "Ready to approve", commit: "Approve" },
  { example: "FX payment", ready: "Ready to approve", commit: "Approve" },
  { example: "FX quote", ready: "Live quote", commit: "Settle" },
  { example: "Batch", ready: "Ready to approve", commit: "Approve", done: "All paid", count: 4 },
];

async function openReady({ example, ready }) {
  const preview = await openTimedPreview();
  await preview.sim.post("corporates/CORP-8842", { requiresApproval: false });
  await preview.press(example);
  if (example === "FX quote") await preview.button("Get Quote").click();
  await preview.status(ready);
  return preview;
}

async function payInFirstOfTwoViews(card) {
  const preview = await openReady(card);
  await preview.press("Add a view");
  await preview.status(card.ready, preview.view(2));
  await preview.button(card.commit).click();
  await preview.status(card.done ?? "Processed");
  return preview;
}

it.each(CARDS)("a second view of the $example card catches up by itself", async (card) => {
  const { page, view, status, posts } = await payInFirstOfTwoViews(card);
  await page.clock.fastForward(60_000);
  await status(card.done ?? "Processed", view(2));
  expect(await posts()).toHaveLength(card.count ?? 1);
});

it("asks again on focus, with no timer running", async () => {
  const { page, view, press, call, status } = await openReady(CARDS[0]);
  const key = await page.evaluate(
    "JSON.parse(sessionStorage.conversation).turn.result.structuredContent.idempotencyKey",
  );
  await press("Reopen");
  await status("Ready to approve");
  await call("cancel_payment_draft", { idempotency_key: key });
  await page.clock.setSystemTime(Date.now() + 600_000);
  const asked = page.waitForRequest("**/mcp", { timeout: 10_000 });
  await view(1).getByRole("heading", { level: 1 }).click();
  await asked;
  await status("Cancelled");
});

it.each(CARDS.slice(1, 3))("the $example card announces no expiry that the server has not confirmed", async (card) => {
  const { view, setHost, pass, status } = await payInFirstOfTwoViews(card);
  await setHost("silent");
  await pass(600_000);
  await status("Checking status", view(2));
  expect(await view(2).textContent()).not.toMatch(/no longer on offer/);
  await pass(15_000);
  await setHost("normal");
  await view(2).getByRole("button", { name: "Check again" }).click();
  await status("Processed", view(2));
});

it.each(CARDS)("the $example card learns within seconds what a lost reply would have said", async (card) => {
  const { page, button, status, setHost, posts } = await openReady(card);
  await setHost("lossy");
  const hasEnded = watchRequests(page);
  const [request] = await Promise.all([page.waitForRequest("**/mcp"), button(card.commit).click()]);
  await expect.poll(() => hasEnded(request), EVENTUALLY).toBe(true);
  await expect.poll(posts, EVENTUALLY).toHaveLength(card.count ?? 1);
  await setHost("normal");
  await page.clock.fastForward(5000);
  await status(card.done ?? "Processed");
  expect(await posts()).toEqual(Array(card.count ?? 1).fill(1));
});

it.each([
  ["Payment", "Cancel", "Cancelled", []],
  ["Payment", "Approve", "Needs approval", [1]],
  ["FX payment", "Approve", "Needs approval", [1]],
  ["Batch", "Cancel", "Cancelled", []],
])("Load again shows the same %s after %s, if the host delivers no result", async (example, action, label, sent) => {
  const { page, card, sim, press, button, status, setHost, posts } = await openPreview();
  async function loadAgain() {
    await card.getByText("Loading the details").waitFor();
    await page.clock.fastForward(15_000);
    await button("Load again").click();
  }
  await setHost("forgetful");
  await press(example);
  await loadAgain();
  await button(action).click();
  await status(label);
  await press("Reopen");
  await loadAgain();
  await status(label);
  expect(await card.getByRole("button").count()).toBe(0);
  expect(await posts()).toEqual(sent);
  expect((await sim.ledger()).quotes).toHaveLength(example === "FX payment" ? 1 : 0);
});
