import type { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { type Account, type Bank, book, execute } from "./bank.ts";
import { openCustomers } from "./customers.ts";
import { everydayRows } from "./history.ts";

const settingsBody = z.strictObject({
  rateLimitPerMinute: z.int().min(1).nullable().optional(),
  arrivalsPerPage: z.int().min(0).max(1000).optional(),
  transferState: z.enum(["EXECUTED", "PROCESSING", "REJECTED"]).optional(),
});

const loadBody = z
  .strictObject({ count: z.int().min(0).max(200_000), from: z.iso.date(), to: z.iso.date(), seed: z.int().default(1) })
  .refine(({ from, to }) => from <= to, "from must not be after to");

const rowsBody = z.array(
  z.strictObject({
    accountId: z.int().default(1001),
    date: z.union([z.iso.date(), z.iso.datetime()]).transform((date) => new Date(date).toISOString()),
    amountMinor: z.int(),
    feeMinor: z.int().min(0).default(0),
    type: z.string().default("TRANSFER"),
    state: z.string().default("EXECUTED"),
    narrative: z.string().default(""),
    partner: z.strictObject({ name: z.string(), accountId: z.int().optional() }).nullable().default({ name: "" }),
    rejectReason: z.string().nullable().default(null),
  }),
);

const settleBody = z.strictObject({ state: z.enum(["EXECUTED", "REJECTED"]) });

/** All of them act on the demo customer. */
export function addControls(app: Hono, bank: Bank): void {
  const accountOf = (id: number): Account => {
    const account = bank.customers.demo.accounts.find((candidate) => candidate.id === id);
    if (!account) throw new HTTPException(404, { message: "No such account" });
    return account;
  };

  app.post("/_sim/settings", async (c) => c.json(Object.assign(bank.settings, settingsBody.parse(await c.req.json()))));

  app.get("/_sim/ledger", (c) => {
    const { accounts, rows, transfers } = bank.customers.demo;
    return c.json({ accounts, rows, transfers: transfers.map(([debit]) => debit) });
  });

  app.put("/_sim/ledger", async (c) => {
    const { count, from, to, seed } = loadBody.parse(await c.req.json());
    const { demo } = openCustomers();
    bank.customers.demo = demo;
    const span = { fromMs: Date.parse(from), toMs: Date.parse(`${to}T23:59:59Z`) };
    return c.json({ loaded: book(bank, demo, everydayRows(demo, count, span, seed)).length });
  });

  app.post("/_sim/ledger", async (c) => {
    const entries = rowsBody.parse(await c.req.json()).map((row) => ({ ...row, account: accountOf(row.accountId) }));
    return c.json({ ids: book(bank, bank.customers.demo, entries).map(({ id }) => id) });
  });

  app.post("/_sim/settle", async (c) => {
    const { state } = settleBody.parse(await c.req.json());
    const waiting = bank.customers.demo.transfers.filter(([debit]) => debit.state === "PROCESSING");
    for (const row of waiting.flat()) {
      row.state = state;
      if (state === "EXECUTED") execute(accountOf(row.accountId), row);
    }
    return c.json({ settled: waiting.length });
  });
}
