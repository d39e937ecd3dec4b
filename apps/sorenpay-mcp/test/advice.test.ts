import { describe, expect, it } from "vitest";
import { PAYMENTS_PATH, startWriting } from "./support/writing.ts";

const limited = { status: 429, headers: { "retry-after": "120" } };

describe("when the checks before a send cannot be read", () => {
  it.each([
    [{ status: 500 }, "Try the same call again shortly."],
    [limited, "Try the same call again in 120 seconds."],
    [{ status: 200, body: "<h1>Moved</h1>" }, "Trying again is unlikely to help: tell the server's operator."],
  ])("after %j, nothing is sent, and the advice is: %s", async (fault, advice) => {
    const { preview, confirm, simulator, paid } = await startWriting();
    const shown = await preview();
    await simulator.fault({ method: "GET", path: PAYMENTS_PATH, ...fault });
    expect((await confirm(shown)).text).toContain(`could not be read for the checks before sending. ${advice}`);
    expect(await paid()).toEqual([]);
    await confirm(shown);
    expect(await paid()).toHaveLength(1);
  });
});

describe("when a reconciliation cannot read every entry", () => {
  it.each([
    [{ status: 500 }, "stopped answering. Call again, or ask for a shorter"],
    [limited, "rate limit was reached. In 120 seconds, "],
  ])("after %j, it reconciles nothing, and says: %s", async (fault, advice) => {
    const { call, configure, loadLedger, simulator } = await startWriting();
    await configure({ shape: "spec", paging: true });
    await loadLedger(1000);
    const to = new Date().toISOString().slice(0, 10);
    const reconcile = () => call("reconcile_account", { from: "2020-01-01", to, csv: `Date,Amount\n${to},-12.50` });
    await simulator.fault({ method: "GET", path: "/api/treasury", skip: 3, ...fault });
    expect((await reconcile()).text).toMatch(new RegExp(`nothing was reconciled.*${advice}`));
    expect((await reconcile()).isError).toBeFalsy();
  });
});
