import { expect, it } from "vitest";
import { EVENTUALLY, openPreview, openTimedPreview } from "./preview-host.ts";

const fileOf = (size: number) => ({ name: "March run.csv", mimeType: "text/csv", buffer: Buffer.alloc(size, 255) });

it("sends the chosen file whole, tells the model, and knows of it after a reload", async () => {
  const { page, card, call, press, button, status, inspect, modelUpdates } = await openPreview();
  async function choose(size: number) {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button("Choose a file").click()]);
    await chooser.setFiles(fileOf(size));
  }
  await press("Upload");
  await status("No file yet");
  await inspect("upload-0-waiting");
  await choose(750_001);
  await card.getByText("Use the upload page").waitFor();
  await inspect("upload-1-too-large");
  await choose(750_000);
  await status("Received");
  await expect.poll(async () => (await modelUpdates()).at(-1), EVENTUALLY).toMatch(/file_id=\w{32}/);
  const file_id = /file_id=(\w+)/.exec((await modelUpdates()).at(-1))[1];
  expect((await call("upload_file", { file_id })).text).toContain("“March run.csv” (750000 bytes)");
  await page.reload();
  await status("Received");
  await inspect("upload-2-received");
});

it("shows that a file is on its way, and that an upload has closed", async () => {
  const { page, card, press, status, setHost, pass, inspect } = await openTimedPreview();
  await press("Upload");
  await status("No file yet");
  await setHost("silent");
  await card.locator("input").setInputFiles(fileOf(10));
  await status("Sending");
  await inspect("upload-3-sending");
  await setHost("normal");
  await pass(86_400_000);
  await page.reload();
  await status("Closed");
  expect(await card.getByRole("button").count()).toBe(0);
  await inspect("upload-4-closed");
});

it("takes a file on its page, which fits a phone", async () => {
  const { page, call } = await openPreview();
  const { fileId, uploadUrl } = (await call("upload_file")).data;
  await page.goto(uploadUrl);
  for (const width of [320, 600]) {
    for (const colorScheme of ["light", "dark"] as const) {
      await Promise.all([page.setViewportSize({ width, height: 520 }), page.emulateMedia({ colorScheme })]);
      expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
      const folder = process.env.CARD_SCREENSHOTS;
      if (folder) await page.screenshot({ path: `${folder}/upload-page-${colorScheme}-${width}.png` });
    }
  }
  await page.getByLabel("Your file").setInputFiles(fileOf(2_000_000));
  await page.getByRole("button", { name: "Upload", exact: true }).click();
  await page.getByRole("heading", { name: "File received" }).waitFor();
  expect((await call("upload_file", { file_id: fileId })).text).toContain("2000000 bytes");
});
