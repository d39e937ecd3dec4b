import { expect, it } from "vitest";
import { books } from "../payments/fixtures.ts";
import { startDeployment } from "../support/deployment.ts";
import { NO_DELAYS } from "../support/simulator-client.ts";
import { openHost } from "./preview-host.ts";

it("pays once from each card when calls alternate between two replicas, and both restart in mid-flow", async () => {
  const { serve, sim } = await startDeployment();
  await sim.post("settings", { ...NO_DELAYS, quoteLifeMs: 1_800_000 });
  // This one only serves the host's page.
  const front = await serve();
  let replicas = await Promise.all([serve(), serve()]);
  const { page, view, press, button, status, setHost } = await openHost(front.url);
  let calls = 0;
  await page.route("**/mcp", async (route) => {
    const { origin: _, ...headers } = route.request().headers();
    const url = `${replicas[calls++ % 2].url}/mcp`;
    await route.fetch({ url, headers }).then(
      (response) => route.fulfill({ response }),
      () => route.abort().catch(() => {}),
    );
  });
  async function restart() {
    await Promise.all(replicas.map((replica) => replica.kill()));
    replicas = await Promise.all([serve(), serve()]);
  }

  for (const [example, ready, commit] of [
    ["Payment", "Ready to approve", "Approve"],
    ["FX payment", "Ready to approve", "Approve"],
    ["FX quote", "Live quote", "Settle"],
    ["Batch", "Ready to approve", "Approve"],
  ]) {
    await press(example);
    if (example === "FX quote") await button("Get Quote").click();
    await status(ready);
    await restart();
    await press("Add a view");
    await status(ready, view(2));
    await button(commit, view(2)).click();
    await status("Needs approval", view(2));
    await page.clock.fastForward(60_000);
    await status("Needs approval");
  }

  await restart();
  await setHost("forgetful");
  await press("Reopen");
  await view(1).getByText("Loading the details").waitFor();
  await page.clock.fastForward(15_000);
  await button("Load again").click();
  await status("Needs approval");
  expect(await books(sim).posts()).toEqual(Array(7).fill(1));
});
