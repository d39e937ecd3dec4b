import { perMinuteLimit } from "@fintech-mcp/mcp-core/simulator";
import type { Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import {
  type Account,
  type Bank,
  book,
  type Currency,
  type Customer,
  DECIMAL_PLACES,
  ownTransfer,
  type Row,
} from "./bank.ts";
import { CUSTOMER_BY_KEY } from "./customers.ts";
import { everydayRows } from "./history.ts";

const pageQuery = z.strictObject({
  page: z.coerce.number().int().min(1).default(1),
  limit: z.coerce.number().int().min(1).max(200).default(20),
});

const transferBody = z.strictObject({
  fromAccountId: z.int(),
  toAccountId: z.int(),
  amount: z.string().regex(/^\d{1,12}(\.\d+)?$/),
  currency: z.string(),
});

export function addRoutes(app: Hono, bank: Bank): void {
  const authorise = authoriser(bank);

  app.get("/accounts", (c) =>
    c.json({
      accounts: authorise(c).accounts.map(({ currency, balanceMinor, ...account }) => ({
        ...account,
        balance: money(balanceMinor, currency),
      })),
    }),
  );

  app.get("/cards", (c) =>
    c.json({ cards: authorise(c).cards.map((card) => ({ ...card, processorToken: `ptok_${card.id}` })) }),
  );

  app.get("/transactions", (c) => {
    const customer = authorise(c);
    const { page, limit } = pageQuery.parse(c.req.query());
    const totalRecords = customer.rows.length;
    const end = Math.max(0, totalRecords - (page - 1) * limit);
    const transactions = customer.rows
      .slice(Math.max(0, end - limit), end)
      .reverse()
      .map(listed);
    const { arrivalsPerPage } = bank.settings;
    if (arrivalsPerPage > 0) {
      const now = bank.now();
      book(bank, customer, everydayRows(customer, arrivalsPerPage, { fromMs: now, toMs: now }, bank.lastRowId));
    }
    // An empty list has zero pages.
    const totalPages = Math.ceil(totalRecords / limit);
    return c.json({ transactions, page: { page, records: transactions.length, totalRecords, totalPages } });
  });

  app.get("/transactions/:id", (c) => {
    const id = Number(c.req.param("id"));
    const row = authorise(c).rows.find((candidate) => candidate.id === id);
    if (row) return c.json(detailed(row));
    const foreign = Object.values(bank.customers).some(({ rows }) => rows.some((other) => other.id === id));
    throw foreign ? refusal(403, "This transaction is another customer's") : refusal(404, "No such transaction");
  });

  // Nothing here recognises a repeat: the same request twice moves the money twice.
  app.post("/transfers", async (c) => {
    const customer = authorise(c);
    const body = transferBody.parse(await c.req.json());
    const [from, to] = [accountOf(customer, body.fromAccountId), accountOf(customer, body.toAccountId)];
    if (from === to) throw refusal(422, "The accounts must differ");
    if (from.currency !== body.currency || to.currency !== body.currency) throw refusal(422, "Currency mismatch");
    const [whole, fraction = ""] = body.amount.split(".");
    const places = DECIMAL_PLACES[from.currency];
    const amountMinor = Number(whole + fraction.padEnd(places, "0"));
    if (fraction.length > places || amountMinor === 0) throw refusal(422, "Invalid amount");
    if (amountMinor > from.balanceMinor) throw refusal(422, "Insufficient funds");

    const date = new Date(bank.now()).toISOString();
    const legs = ownTransfer(from, to, amountMinor, {
      date,
      narrative: "Own transfer",
      state: bank.settings.transferState,
    });
    const [debit, credit] = book(bank, customer, legs) as [Row, Row];
    customer.transfers.push([debit, credit]);
    return c.json(detailed(debit), 201);
  });
}

/** Finds the customer behind a request's API key, and counts the request against that key's limit. */
function authoriser(bank: Bank): (c: Context) => Customer {
  const countRequest = perMinuteLimit(bank.now);
  return (c) => {
    const key = c.req.header("authorization")?.match(/^Bearer (.+)$/)?.[1] ?? "";
    const name = CUSTOMER_BY_KEY.get(key.replace(NUMBERED, "$1"));
    if (!name) throw refusal(401, "Invalid API key");
    const waitMs = countRequest(key, bank.settings.rateLimitPerMinute);
    if (waitMs === undefined) return bank.customers[name];
    const headers = { "retry-after": `${Math.ceil(waitMs / 1000)}` };
    throw new HTTPException(429, { res: Response.json({ message: "Too many requests" }, { status: 429, headers }) });
  };
}

/** `satchel-demo-colleague-1` and so on are as many further users as a load test needs. */
const NUMBERED = /^(satchel-demo-colleague)-\d{1,4}$/;

function refusal(status: 401 | 403 | 404 | 422, message: string): HTTPException {
  return new HTTPException(status, { message });
}

function accountOf(customer: Customer, id: number): Account {
  const account = customer.accounts.find((candidate) => candidate.id === id);
  if (!account) throw refusal(404, "No such account");
  return account;
}

/** Amounts travel as JSON numbers, the form in which a careless client loses cents. */
function money(minor: number, currency: Currency): { amount: number; currency: Currency } {
  return { amount: Number(`${minor}e-${DECIMAL_PLACES[currency]}`), currency };
}

function listed({ id, accountId, date, amountMinor, currency, type, state, narrative, partner }: Row): object {
  return {
    id,
    accountId,
    date,
    ...money(Math.abs(amountMinor), currency),
    type,
    state,
    narrative,
    partner: partner && { ...partner, role: amountMinor < 0 ? "RECIPIENT" : "SENDER" },
  };
}

function detailed(row: Row): object {
  return {
    ...listed(row),
    bankReference: `STL${row.date.slice(0, 10).replaceAll("-", "")}${String(row.id).padStart(8, "0")}`,
    balanceAfter: row.balanceAfterMinor === null ? null : money(row.balanceAfterMinor, row.currency),
    fee: row.feeMinor === 0 ? null : money(row.feeMinor, row.currency),
    rejectReason: row.rejectReason,
  };
}
