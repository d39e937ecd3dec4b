import { describe, expect, it } from "vitest";
import { EVENTUALLY, openPreview, type Preview } from "./preview-host.ts";

const CARDS = [
  { example: "Payment", ready: "Ready to approve", commit: "Approve", path: "/instruction-requests/payment" },
  { example: "FX payment", ready: "Ready to approve", commit: "Approve", path: "/instruction-requests/fx-payment" },
  { example: "FX quote", ready: "Live quote", commit: "Settle", path: "/instruction-requests/fx" },
];

describe.each(CARDS)("the $example card", ({ example, ready, commit, path }) => {
  const name = example.toLowerCase().replace(" ", "-");

  async function openReady(environment = {}): Promise<Preview> {
    const preview = await openPreview(environment);
    await preview.sim.post("settings", { quoteLifeMs: 1_800_000 });
    await preview.press(example);
    if (example === "FX quote") await preview.button("Get Quote").dblclick();
    await preview.status(ready);
    return preview;
  }

  it.each(["core,plus", "core"])(
    "pays once through a double click and a reload at each step (%s)",
    async (TOOLSETS) => {
      const { page, card, sim, button, status, decide, posts, modelUpdates } = await openReady({ TOOLSETS });
      const reload = (label: string) => page.reload().then(() => status(label));
      await reload(ready);
      expect(await button("Cancel").count()).toBe(TOOLSETS === "core" || example === "FX quote" ? 0 : 1);
      expect(await posts()).toEqual([]);

      await button(commit).dblclick();
      await status("Needs approval");
      await reload("Needs approval");
      await expect.poll(modelUpdates, EVENTUALLY).toHaveLength(1);
      await decide("approve");
      await status("Processed");
      await expect
        .poll(modelUpdates, EVENTUALLY)
        .toEqual([
          expect.stringMatching(/IR-.* needs approval/),
          expect.stringMatching(/IR-.* is Processed.*sample data/),
        ]);
      await reload("Processed");

      expect(await card.getByRole("button").count()).toBe(0);
      expect(await posts()).toEqual([1]);
      const { payments, quotes } = await sim.ledger();
      expect(payments).toMatchObject([{ displayStatus: "Processed" }]);
      expect(quotes).toHaveLength(example === "Payment" ? 0 : 1);
    },
  );

  it("pays once from two views, showing the total that Sokin debits", async () => {
    const { sim, view, press, button, status, freeze, decide, posts, rows, inspect } = await openReady();
    await inspect(`${name}-1-ready`);
    const total = (await rows())["Total debit"];
    await freeze();
    await press("Add a view");
    await status(ready, view(2));
    await button(commit).click();
    await status("Needs approval");
    await button(commit, view(2)).click();
    await status("Needs approval", view(2));
    await inspect(`${name}-2-needs-approval`);
    await decide("approve");
    await status("Processed");
    await inspect(`${name}-3-processed`);

    expect(await posts()).toEqual([1]);
    expect(total?.replace(",", "")).toBe(`${(await sim.ledger()).payments[0].totalDebit} GBP`);
  });

  it("offers nothing while its host is silent, and pays once when replies are lost", async () => {
    const { card, press, button, status, outwait, setHost, posts, inspect } = await openReady();
    await setHost("silent");
    await press("Reopen");
    await status("Checking status");
    expect(await card.locator("button, [role=timer]").count()).toBe(0);
    await outwait("Checking status", 15_000);
    await status("Couldn't check");
    expect(await card.getByRole("button").allTextContents()).toEqual(["Check again"]);
    await inspect(`${name}-4-unchecked`);
    expect(await posts()).toEqual([]);

    await setHost("normal");
    await button("Check again").click();
    await status(ready);
    await setHost("lossy");
    await button(commit).click();
    await expect.poll(posts, EVENTUALLY).toEqual([1]);
    await outwait("Submitting", 15_000);
    await outwait("Checking status", 15_000);
    await card.getByText("It may or may not have reached Sokin.").waitFor();
    if (example === "Payment") await inspect("payment-6-unchecked-after-submit");

    await setHost("normal");
    await button("Check again").click();
    await status("Needs approval");
    expect(await posts()).toEqual([1]);
  });

  it("says that an outcome is unknown, offers nothing, and follows the payment once it shows up", async () => {
    const { page, card, sim, button, status, posts, modelUpdates, inspect } = await openReady();
    await sim.post("settings", { processingMs: 60_000 });
    await sim.fault({ method: "POST", path, when: "after", status: 504 });
    await button(commit).click();
    await status("Outcome unknown");
    await page.reload();
    await status("Outcome unknown");
    expect(await card.getByRole("button").count()).toBe(0);
    await expect.poll(modelUpdates, EVENTUALLY).toEqual([expect.stringContaining("its outcome is not known")]);
    expect(await card.textContent()).not.toMatch(/Payee (receives|was to)|Total debit/);
    await inspect(`${name}-5-unknown`);

    await sim.advance(60_000);
    await page.clock.fastForward(15_000);
    await status("Needs approval");
    expect(await posts()).toEqual([1]);
  });
});
