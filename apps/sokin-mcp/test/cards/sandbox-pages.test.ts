import { expect, it } from "vitest";
import { EVENTUALLY, openPreview, watchRequests } from "./preview-host.ts";

async function openQueue(times: number) {
  const preview = await openPreview();
  const order = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3303", amount: "1.00" };
  await preview.sim.post("portal-payments", { ...order, processed: false, times });
  await preview.page.goto(`${preview.providerUrl}/_sim/`);
  return { ...preview, approvals: preview.page.getByRole("button", { name: /^Approve/ }) };
}

it("decides one payment on a double click, though the next moves under the pointer", async () => {
  const { page, approvals } = await openQueue(3);
  const waiting = await approvals.count();
  const decisions: string[] = [];
  page.on("request", (request) => request.method() === "POST" && decisions.push(request.url()));

  await approvals.first().click();
  await expect.poll(() => approvals.count(), EVENTUALLY).toBe(waiting - 1);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page
    .getByRole("button", { name: /^Reject/ })
    .last()
    .click();
  await expect.poll(() => decisions.at(-1), EVENTUALLY).toMatch(/reject$/);
  expect(decisions).toHaveLength(2);
});

it("reaches every payment that is waiting", async () => {
  const { page, approvals } = await openQueue(230);
  const waiting = Number(await page.locator("h2 span").first().textContent());
  expect(waiting).toBeGreaterThanOrEqual(230);
  await page.getByRole("link", { name: "Show more" }).first().click();
  await expect.poll(() => approvals.count(), EVENTUALLY).toBe(waiting);
});

it("shows that the preview is busy, and never a late result as the current one", async () => {
  const { page, show } = await openPreview();
  const told = page.getByRole("region", { name: "What the model is told" });
  await show("list_corporates", {});
  await told.waitFor();

  const held = page.waitForRequest((request) => request.postData()?.includes("get_account") ?? false);
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/mcp", async (route) => {
    if (route.request().postData()?.includes("get_account")) await released;
    await route.continue();
  });
  await show("get_account", { account_reference: "CCA-1001" });
  await page.getByText("Waiting for the server").waitFor();
  expect(await told.count()).toBe(0);

  await show("list_corporates", {});
  await told.getByText("CORP-8842").waitFor();
  const current = await told.textContent();
  const hasEnded = watchRequests(page);
  release();
  const late = await held;
  await expect.poll(() => hasEnded(late), EVENTUALLY).toBe(true);
  // A round trip of the page's own, by the end of which it has read the late answer.
  await page.evaluate("fetch('/preview').then((response) => response.text()).then(() => undefined)");
  expect(await told.textContent()).toBe(current);
  expect(await page.getByText("Waiting for the server").count()).toBe(0);
});

it("links a download in the preview", async () => {
  const { page, show } = await openPreview();
  await show("export_statement", { account_reference: "CCA-1001", from: "2026-01-01", to: "2026-01-31" });
  const link = page.getByRole("link", { name: /^Download/ });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(await link.textContent()).toBe(`Download ${download.suggestedFilename()}`);
});
