import { drivePreview } from "@fintech-mcp/cards/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

it("moves money once from a card, whose second view cannot move it again", async () => {
  const { server, sim } = await startSandbox();
  const { show, status, rows, card, button, press, view, ...preview } = await drivePreview(
    await forTest(launchBrowser()),
    server.url,
  );
  const inspect = (state) => preview.inspect(`satchel-${state}`, process.env.CARD_SCREENSHOTS);
  await show("satchel_move_money", { from_account_id: 1001, to_account_id: 1002, amount: "250.00" });
  await status("Awaiting your decision");
  expect(await rows()).toEqual({ From: "1001", To: "1002", Accounts: expect.stringContaining("→ Tax reserve") });
  await inspect("review-transfer");
  await press("Add a view");
  await status("Awaiting your decision", view(2));
  for (const each of [view(1), view(2)]) {
    await button("Confirm", each).click();
    await status("Done", each);
  }
  await inspect("review-done");

  const move = (amount) => show("satchel_move_money", { from_account_id: 1001, to_account_id: 1002, amount });
  await move("250.00");
  await status("Already sent");
  await inspect("review-duplicate");
  await move("70.00");
  await button("Cancel").click();
  await status("Cancelled");
  await inspect("review-cancelled");
  await move("99999999.00");
  await card.getByText("Nothing to review").waitFor();
  await inspect("review-refused");
  expect((await sim.requests()).filter(({ method }) => method === "POST")).toHaveLength(1);
}, 300_000);
