import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { parse } from "csv-parse/sync";
import { Redis } from "ioredis";
import { describe, expect, it, onTestFinished } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

const ARGS = { account_reference: "CCA-1005", from: "2020-01-01", to: "2020-12-31" };
const LEDGER = "/corporate-currency-accounts/CCA-1005/ledger";

const download = async (url: string) => parse(await (await fetch(url)).text(), { columns: true });

async function withRows(count: number, environment = {}) {
  const sandbox = await startSandbox(environment);
  await sandbox.sim.post("accounts/CCA-1005/rows", { count, from: ARGS.from, to: ARGS.to });
  return sandbox;
}

describe("export_statement", () => {
  it.each([100, 5500])("writes each of %i rows once, oldest first, and keeps them out of the result", async (count) => {
    const { call, sim } = await withRows(count);
    let rows = [];
    let continuation: string | undefined;
    do {
      const { data, content } = await call("export_statement", { ...ARGS, continuation });
      expect(JSON.stringify([data, content]).length).toBeLessThan(2500);
      rows = [...(await download(data.downloadUrl)).filter((row) => row.Currency), ...rows];
      continuation = data.incomplete?.continuation;
    } while (continuation);

    const stored = (await sim.get("accounts/CCA-1005/rows")).map((row) =>
      [
        row.effectiveDate,
        row.type,
        row.sourceReference ?? row.beneficiary,
        row.description,
        row.transactionReference,
        "USD",
      ]
        .concat(row.direction === "credit" ? [row.amount, "", ""] : ["", row.amount, ""])
        .join("|"),
    );
    expect(rows.map((row) => Object.values(row).slice(0, 9).join("|"))).toEqual(stored);
  });

  it("lets no text become a formula, whichever separator the spreadsheet expects", async () => {
    const { call, sim } = await startSandbox();
    const texts = ["=1+1", " +1+1", "-1+1", "@SUM(1)", "\t=1+1", "a\r\n=1+1", "a;=1+1", 'a; "=1+1', "＝1+1"];
    const entry = { amount: "1.5", direction: "credit", type: "deposit", effectiveDate: "2020-05-01" };
    const data = texts.map((text) => ({
      ...entry,
      type: text,
      sourceReference: text,
      description: text,
      transactionReference: text,
    }));
    await sim.fault({ path: LEDGER, times: 2, status: 200, body: { data, pagination: { hasMore: false } } });
    const csv = await (await fetch((await call("export_statement", ARGS)).data.downloadUrl)).text();
    expect(
      csv.split(/[,;\t\r\n]/).filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell) && !/^-\d+\.\d\d$/.test(cell)),
    ).toEqual([]);
    expect(parse(csv, { columns: true }).map((row) => row["Money in"])).toEqual(texts.map(() => "1.50"));
  });

  it("puts an amount of unknown direction in neither column, and leaves out rows beyond the period", async () => {
    const { call, sim } = await startSandbox();
    const entry = { amount: 7, direction: "hold", type: "deposit", effectiveDate: "2020-12-31" };
    const data = [{ ...entry, effectiveDate: "2021-01-01" }, entry];
    await sim.fault({ path: LEDGER, times: 2, status: 200, body: { data, pagination: { hasMore: false } } });
    expect(await download((await call("export_statement", ARGS)).data.downloadUrl)).toMatchObject([
      { "Money in": "", "Money out": "", Note: "Amount 7.00 with unknown direction: hold" },
    ]);
  });

  it("does not guess what a negative amount means", async () => {
    const { call, sim } = await startSandbox();
    const data = [{ amount: "-9", direction: "debit", type: "withdrawal", effectiveDate: "2020-12-31" }];
    await sim.fault({ path: LEDGER, times: 3, status: 200, body: { data, pagination: { hasMore: false } } });
    expect(await download((await call("export_statement", ARGS)).data.downloadUrl)).toMatchObject([
      { "Money in": "", "Money out": "", Note: expect.stringContaining("-9.00") },
    ]);
    const { text } = await call("get_account_ledger", { account_reference: ARGS.account_reference });
    expect(text).toContain("| -9.00 (direction debit) |");
  });

  it("says in the result, the file and its name that it was cut short", async () => {
    const { call, sim } = await withRows(250);
    await sim.fault({ path: LEDGER, skip: 2, times: null, status: 429, headers: { "retry-after": "120" } });
    const first = await call("export_statement", ARGS);
    await sim.clearFaults();
    expect(first.text).toMatch(/^INCOMPLETE: .*100 ledger entries.* In 120 seconds/);
    const second = await call("export_statement", { ...ARGS, continuation: first.data.incomplete.continuation });
    expect(second.text).toMatch(/^INCOMPLETE: .*150 ledger entries.*last part/);
    for (const { data } of [first, second]) {
      expect([data.complete, data.fileName]).toEqual([false, expect.stringContaining("incomplete")]);
      expect((await download(data.downloadUrl))[0].Date).toMatch(/^INCOMPLETE/);
    }
  });

  it("waits out a short rate limit", async () => {
    const { call, sim } = await withRows(250);
    await sim.fault({ path: LEDGER, skip: 1, times: 3, status: 429, headers: { "retry-after": "0" } });
    expect((await call("export_statement", ARGS)).data).toMatchObject({ complete: true, rows: 250 });
  });

  it("serves the file from any replica, to its owner or its link alone, and stores nothing readable", async () => {
    const server = await startRedis();
    const redis = new Redis(server.url);
    onTestFinished(async () => {
      redis.disconnect();
      await server.stop();
    });
    const first = await withRows(20, { REDIS_URL: server.url });
    const second = await startSandbox({ REDIS_URL: server.url, PROVIDER_URL: first.providerUrl });
    const { data, content } = await first.call("export_statement", ARGS);
    const resource = { uri: data.resourceUri };
    expect(content[1]).toMatchObject({ type: "resource_link", ...resource });

    const response = await fetch(data.downloadUrl.replace(first.url, second.url));
    expect(response.headers.get("content-disposition")).toBe(
      'attachment; filename="sample_statement_CCA-1005_2020-01-01_2020-12-31.csv"',
    );
    expect(response.headers.get("cache-control")).toBe("no-store");
    expect((await second.owner.sdk.readResource(resource)).contents).toMatchObject([
      { text: `\uFEFF${await response.text()}` },
    ]);
    await expect((await second.signIn("colleague")).sdk.readResource(resource)).rejects.toThrow(/not found/i);
    const [id, token] = [data.resourceUri, data.downloadUrl].map((address) => address.split("/").at(-1));
    expect((await fetch(`${second.url}/statements/${id}`)).status).toBe(404);

    const keys = await redis.keys("*statement*");
    expect(keys).toHaveLength(3);
    for (const key of keys) {
      expect(key + (await redis.get(key))).not.toMatch(new RegExp(`${id}|${token}|Money in`));
      expect(await redis.pttl(key)).toSatisfy((ms) => ms > 0 && ms <= 600_000);
    }
  });

  it("keeps only a user's latest twenty files", async () => {
    const { call } = await startSandbox();
    const links = [];
    while (links.length < 21) links.push((await call("export_statement", ARGS)).data.downloadUrl);
    expect([(await fetch(links[0])).status, (await fetch(links[1])).status]).toEqual([404, 200]);
  });

  it("gives an error, and no file, for another customer's account or when Sokin is down", async () => {
    const { call, sim } = await startSandbox();
    expect((await call("export_statement", { ...ARGS, account_reference: "CCA-7001" })).text).toMatch(
      /^That reference is not available/,
    );
    await sim.fault({ path: LEDGER, status: 500 });
    expect((await call("export_statement", ARGS)).text).toMatch(/^API error \(500\)/);
  });
});
