import { post, rpc } from "@fintech-mcp/mcp-core/testing";
import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { until } from "@fintech-mcp/test-support/until";
import axe from "axe-core";
import { parse } from "csv-parse/sync";
import { expect, it } from "vitest";
import { invoices } from "../batches/rows.ts";
import { newAccount } from "../payees/fixtures.ts";
import { startPayments } from "../payments/fixtures.ts";
import { assistant, openBrowser, POLICY, press, see } from "./people.ts";

async function start() {
  const sandbox = await startPayments({
    POLICY_FILE: await policyFile(POLICY),
    DEMO_APPROVER: "CORP-8842,CORP-9110,*",
  });
  const pages = `${sandbox.url.replace("127.0.0.1", "localhost")}/approvals`;
  return { ...sandbox, pages, owner: await assistant(sandbox.url), page: await openBrowser() };
}

/** Set `SCREENSHOTS` to a folder to look at the pages too. */
async function expectUsable(page, name) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    for (const width of [320, 900]) {
      await page.setViewportSize({ width, height: 500 });
      expect(await page.evaluate("document.documentElement.scrollWidth"), name).toBe(width);
      const { SCREENSHOTS } = process.env;
      if (SCREENSHOTS)
        await page.screenshot({ path: `${SCREENSHOTS}/${name}-${width}-${colorScheme}.png`, fullPage: true });
    }
    expect(await page.evaluate("axe.run().then((report) => report.violations.map(({ id }) => id))"), name).toEqual([]);
  }
}

it("takes a newcomer from a large payment to its page, and on to a real passkey, on pages that all can use", async () => {
  const { url, pages, owner, page, posts, pay } = await start();
  await pay({ amount: "480.00", beneficiary_reference: "BEN-3405", sender_reference: "INV-2207" });
  const { link } = await owner.ask({ sender_reference: "INV-2291" });
  const held = await owner.ask({ amount: "480.00", beneficiary_reference: "BEN-3405", sender_reference: "INV-2207-2" });
  const others = { queue: `${url}/approvals`, held: held.link, missing: `${pages}/none` };
  for (const [name, address] of Object.entries({ ...others, review: link })) {
    await page.goto(address);
    expect(page.url()).toContain("//localhost:");
    await expectUsable(page, name);
  }
  await see(page, /\b\d{8}\b/);
  await press(page, "Approve as the demo approver");
  await see(page, "Decided by");
  expect(await posts()).toEqual([1, 1]);
  await expectUsable(page, "outcome");

  await page.getByRole("link", { name: "Try a real passkey" }).click();
  await see(page, "Become an approver");
  await expectUsable(page, "invitation");
  await press(page, "Create a passkey");
  await see(page, "Signed in as Demo approver");
  await page.goto(held.link);
  await press(page, "Approve with your passkey");
  await see(page, "Decided by");
  expect(await posts()).toEqual([1, 1, 1]);
  for (const name of ["activity", "connections"]) {
    await page.goto(`${pages}/${name}`);
    await expectUsable(page, name);
  }
  await page.goto(`${(await startPayments()).url}/approvals`);
  await see(page, "Sign in to approve");
  await expectUsable(page, "sign-in");
}, 240_000);

it("tells the assistant why a request was declined, and keeps that text as text on the page and in the CSV", async () => {
  const { pages, owner, page, posts } = await start();
  const { review, link } = await owner.ask();
  const reason = "=SUM(A1);@x <b>Wrong</b> supplier";
  const { headers } = await fetch(link);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';.* script-src 'sha256-[^']+'; /);
  expect(headers.get("cache-control")).toBe("no-store");
  await page.goto(link);
  await page.getByText("Decline instead").press("Enter");
  await page.getByLabel("Your reason").fill(reason);
  await press(page, "Decline");
  await see(page, reason);
  expect(await owner.submit(review)).toMatchObject({ isError: true, text: expect.stringContaining("supplier") });
  expect(await posts()).toEqual([]);

  const rows = parse(await (await fetch(`${pages}/activity.csv`)).text(), { columns: true, bom: true });
  expect(rows).toMatchObject([
    { Amount: "12500.00", Approval: "declined", Reason: "'=SUM(A1);'@x <b>Wrong</b> supplier" },
  ]);
  for (const query of ["from=2030-02-30", "from=2001-01-01", "from=2999-01-01"]) {
    expect((await fetch(`${pages}/activity.csv?${query}`)).status).toBe(400);
  }
});

it("shows each app's last use, revokes one of them, and stops and resumes all writes", async () => {
  const { url, pages, owner, page, posts } = await start();
  const [colleague, stranger] = [await assistant(url, "colleague"), await assistant(url, "stranger")];
  await owner.prepare();
  const review = await colleague.prepare({ amount: "7.00", sender_reference: "SMALL-1" });
  const row = page.getByRole("listitem").filter({ hasText: "sandbox-owner" });
  await until(
    "the use is noted",
    async () => (await page.goto(`${pages}/connections`)) && /Last used/.test(await row.innerText()),
  );
  await row.getByRole("button", { name: "Revoke" }).click();
  await row.waitFor({ state: "detached" });
  const statusOf = async ({ accessToken }) =>
    (await post(`${url}/mcp`, rpc("ping"), { authorization: `Bearer ${accessToken}` })).status;
  expect(await Promise.all([owner, colleague, stranger].map(statusOf))).toEqual([401, 200, 200]);

  await press(page, "Stop all writes");
  await see(page, "All writes are stopped");
  await expectUsable(page, "stopped");
  expect(await colleague.submit(review)).toMatchObject({ isError: true, text: expect.stringContaining("stopped") });
  expect(await posts()).toEqual([]);
  await press(page, "Allow writes again");
  await page.getByText("All writes are stopped").waitFor({ state: "detached" });
  await colleague.submit(review);
  expect(await posts()).toEqual([1]);
});

it("shows a batch's rows, each in full, and sends them all on one approval", async () => {
  const { owner, page, posts } = await start();
  const rows = invoices(3).map((row) => ({ ...row, amount: "750.00" }));
  await page.goto(await owner.linkIn(await owner.send(await owner.create(rows))));
  await expectUsable(page, "batch");
  await page.getByRole("link", { name: "Alder Print" }).click();
  await see(page, /\b\d{4}1003\b/);
  await expectUsable(page, "row");
  await page.getByRole("link", { name: "Back to the batch" }).click();
  await press(page, "Approve as the demo approver");
  await see(page, "3 submitted");
  expect(await posts()).toEqual([1, 1, 1]);
});

it("shows a payee's new bank details in full, and then says that the change needs its code", async () => {
  const { owner, page } = await start();
  await page.goto(await owner.linkIn(await owner.call("update_beneficiary", newAccount("87654321"))));
  await see(page, "87654321");
  await expectUsable(page, "change");
  await press(page, "Approve as the demo approver");
  await see(page, "one-time code");
  await page.getByRole("link", { name: "Waiting" }).click();
  await see(page, "CORP-9110");
  expect(await page.getByRole("heading", { level: 2 }).allInnerTexts()).toEqual(["CORP-8842", "CORP-9110"]);
});
