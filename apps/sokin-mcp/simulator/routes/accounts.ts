import type { Hono } from "hono";
import { z } from "zod";
import { requireAccount, requireCorporate, requireUser } from "../access.ts";
import { envelope, page, pageQuery } from "../envelope.ts";
import { dateRange } from "../ledger.ts";
import { fundingRoutes } from "../seed/funding.ts";
import { wireDecimal } from "../wire.ts";
import type { Account, LedgerRow, User, World } from "../world.ts";

const listQuery = z.strictObject({ corporateReference: z.string().optional() });
const ledgerQuery = z.strictObject({
  fromDate: z.iso.date().optional(),
  toDate: z.iso.date().optional(),
  ...pageQuery,
});

export function addAccountRoutes(app: Hono, world: World): void {
  app.get("/corporates", (c) => {
    const items = [...requireUser(world, c).assignments].map(([corporateReference, assignmentType]) => ({
      corporateReference,
      corporateName: world.corporates.get(corporateReference)?.name,
      assignmentType,
      activeFrom: "2024-01-01T00:00:00Z",
      features: { paymentAcceptance: assignmentType === "direct" },
    }));
    return c.json(envelope({ items }));
  });

  app.get("/corporate-currency-accounts", (c) => {
    const user = requireUser(world, c, "account_read");
    const { reference, accounts } = requireCorporate(world, user, listQuery.parse(c.req.query()).corporateReference);
    const view = (account: Account): object => ({
      corporateReference: reference,
      corporateCurrencyAccountReference: account.reference,
      currencyCode: account.currency,
      balance: wireDecimal(world, account.balance, account.currency),
      availableBalance: availableBalance(world, user, account),
    });
    return c.json(page(accounts, { limit: accounts.length, scope: "accounts", view }));
  });

  app.get("/corporate-currency-accounts/:reference", (c) => {
    const user = requireUser(world, c, "account_read");
    const account = requireAccount(world, user, c.req.param("reference"));
    return c.json(
      envelope({
        externalReference: account.reference,
        currency: account.currency,
        currentBalance: wireDecimal(world, account.balance, account.currency),
        availableBalance: availableBalance(world, user, account),
        ...fundingRoutes(account),
        version: account.ledger.length,
      }),
    );
  });

  app.get("/corporate-currency-accounts/:reference/ledger", (c) => {
    const account = requireAccount(world, requireUser(world, c, "account_read"), c.req.param("reference"));
    const { fromDate, toDate, ...paging } = ledgerQuery.parse(c.req.query());
    return c.json(
      page(account.ledger, {
        ...paging,
        scope: `ledger/${account.reference}/${fromDate ?? ""}/${toDate ?? ""}`,
        newestFirst: true,
        range: dateRange(account.ledger, fromDate, toDate),
        view: (row) => viewLedgerRow(world, account, row),
      }),
    );
  });
}

/** Reservations belong to instructions, so only those who may read instructions get this figure. */
function availableBalance(world: World, user: User, account: Account): string | number | null {
  if (!user.permissions.includes("instruction_read")) return null;
  return wireDecimal(world, account.balance - account.reserved, account.currency);
}

export function viewLedgerRow(world: World, account: Account, row: LedgerRow): object {
  return {
    amount: wireDecimal(world, row.amount, account.currency),
    direction: row.direction,
    type: row.type,
    effectiveDate: row.effectiveDate,
    sourceReference: row.direction === "credit" ? row.counterparty : null,
    beneficiary: row.direction === "debit" ? row.counterparty : null,
    description: row.description,
    transactionReference: row.transactionReference,
  };
}
