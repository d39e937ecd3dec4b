import { expect, it } from "vitest";
import { openPreview, openTimedPreview } from "./preview-host.ts";

const REQUEST = { sell_currency: "GBP", buy_currency: "JPY", amount: "1000", corporate_reference: "CORP-8842" };

it("makes no quote until asked, and only one for two views", async () => {
  const { card, view, sim, show, press, button, status, freeze, inspect } = await openPreview();
  await show("get_fx_quote", REQUEST);
  await status("No quote yet");
  await inspect("quote-unquoted");
  await freeze();
  await press("Add a view");
  await status("No quote yet", view(2));
  expect((await sim.ledger()).quotes).toEqual([]);

  await button("Get Quote").click();
  await status("Live quote");
  await button("Get Quote", view(2)).click();
  await status("Live quote", view(2));
  expect((await sim.ledger()).quotes).toHaveLength(1);
  expect(await card.getByRole("region", { name: "You get" }).textContent()).toMatch(/^You get\d{3},\d{3} JPY$/);
});

it("withdraws Settle when the countdown ends", async () => {
  const { card, press, button, status, pass, posts, inspect } = await openTimedPreview();
  await press("FX quote");
  await button("Get Quote").click();
  await status("Live quote");
  await pass(120_000);
  await status("Quote expired");
  expect(await card.getByRole("button").allTextContents()).toEqual(["Get Quote"]);
  await inspect("quote-expired");
  expect(await posts()).toEqual([]);
});

it("reopens on an expired quote, and settles the one that replaces it", async () => {
  const { page, sim, press, button, status, posts } = await openPreview();
  await sim.post("settings", { quoteLifeMs: 1 });
  await press("FX quote");
  await button("Get Quote").click();
  await status("Quote expired");
  await page.reload();
  await status("Quote expired");

  await sim.post("settings", { quoteLifeMs: 600_000 });
  await button("Get Quote").click();
  await button("Settle").click();
  await status("Needs approval");
  expect(await posts()).toEqual([1]);
  expect((await sim.ledger()).quotes).toHaveLength(2);
});

it("states every shape of FX fee", async () => {
  const { card, sim, show, button, status, rows, inspect } = await openPreview();
  const wordings = {
    positive: /^FX \d+\.\d\d GBP, included in the 1,000\.00 GBP you sell$/,
    zero: /^no FX fee$/,
    empty: /^none$/,
    unreadable: /^\S+ \(could not be read; check it before you settle\)$/,
  };
  for (const [fxFee, wording] of Object.entries(wordings)) {
    await sim.post("settings", { fxFee });
    await show("get_fx_quote", REQUEST);
    await button("Get Quote").click();
    await status("Live quote");
    expect((await rows()).Fees).toMatch(wording);
    expect(await card.getByText("check the Fees line before you settle").count()).toBe(fxFee === "unreadable" ? 1 : 0);
  }
  await inspect("quote-fee-unreadable");
});

it("offers no Settle without one account to debit, or without the funds", async () => {
  const { card, show, button, status, inspect } = await openPreview();
  await show("get_fx_quote", { ...REQUEST, sell_currency: "USD" });
  await button("Get Quote").click();
  await status("Live quote");
  expect(await card.getByRole("button").count()).toBe(0);
  await card.getByText("No account chosen").waitFor();
  await inspect("quote-no-account");

  await show("get_fx_quote", { ...REQUEST, amount: "9999999999", fixed_side: "BUY" });
  await button("Get Quote").click();
  await card.getByText("Insufficient balance").waitFor();
  expect(await card.getByRole("button").count()).toBe(0);
  await inspect("quote-unfunded");
});

it("warns a new card of a conversion that was just made", async () => {
  const { card, show, button, status, inspect } = await openPreview();
  await show("get_fx_quote", REQUEST);
  await button("Get Quote").click();
  await button("Settle").click();
  await status("Needs approval");
  await show("get_fx_quote", REQUEST);
  await status("No quote yet");
  expect(await card.textContent()).toMatch(/Possible duplicate.*was submitted/);
  await inspect("quote-possible-duplicate");
});

it.each([
  ["FX quote", "core,plus", 1],
  ["FX payment", "core,plus", -1],
  ["FX payment", "core", 1],
])("counts the %s card down by the server's clock (%s, the device %i h out)", async (example, TOOLSETS, hours) => {
  const { page, card, sim, press, button } = await openPreview({ TOOLSETS });
  await sim.post("settings", { quoteLifeMs: 540_000 });
  await page.clock.setSystemTime(Date.now() + hours * 3_600_000);
  await press(example);
  if (example === "FX quote") await button("Get Quote").click();
  expect(await card.getByRole("timer").textContent()).toMatch(/^Rate held for \d:\d\d$/);
});
