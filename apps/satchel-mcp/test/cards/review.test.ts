import { drivePreview } from "@fintech-mcp/cards/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

it("moves money once from a card, whose second view cannot move it again", async () => {
  const { server, sim } = await startSandbox();
  const { show, status, rows, button, press, view, inspect } = await drivePreview(
    await forTest(launchBrowser()),
    server.url,
  );
  await show("satchel_move_money", { from_account_id: 1001, to_account_id: 1002, amount: "250.00" });
  await status("Awaiting your decision");
  expect(await rows()).toEqual({ From: "1001", To: "1002", Accounts: expect.stringContaining("→ Tax reserve") });
  await inspect("review-transfer", process.env.CARD_SCREENSHOTS);
  await press("Add a view");
  await status("Awaiting your decision", view(2));
  for (const card of [view(1), view(2)]) {
    await button("Confirm", card).click();
    await status("Done", card);
  }
  expect((await sim.requests()).filter(({ method }) => method === "POST")).toHaveLength(1);
}, 300_000);
