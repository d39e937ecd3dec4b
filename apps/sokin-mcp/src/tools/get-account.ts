import { defineTool, inline, quote, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import * as accounts from "../provider/accounts.ts";
import { structured } from "../provider/response-mode.ts";
import { balanceText } from "../wording/balance-text.ts";
import { ACCOUNT_HINT, refuseBlank } from "../wording/refusals.ts";
import { accountReference } from "./parameters.ts";

const ROUTE_STATUSES = new Map([
  ["ACTIVE", "active — ready to receive payments"],
  ["PENDING", "pending — cannot receive payments yet"],
  ["NOT_PROVISIONED", "not yet set up"],
  ["NOT_AVAILABLE", "not available for this account"],
]);

export const getAccount = defineTool({
  name: "get_account",
  title: "Get Account",
  description: "Reads one account's balance and the bank details for paying into it, locally and from abroad.",
  annotations: READS,
  referenceHint: ACCOUNT_HINT,
  input: { account_reference: accountReference },
  output: accounts.accountDetail,
  async run({ account_reference }, context: SokinContext) {
    refuseBlank("account_reference", account_reference);
    const detail = await accounts.getAccount(context, account_reference);
    return { text: describe(detail.data), data: structured(context, detail) };
  },
});

function describe(account: accounts.Account): string {
  const { currency, localPaymentDetails: local } = account;
  const balance = balanceText(account.currentBalance, account.availableBalance, currency);
  return [
    `Account ${inline(account.externalReference)} (${inline(currency)}): ${balance}.`,
    `Local funding: ${describeRoute(account.localAccountStatus, local ? [local] : [])}.`,
    `International funding: ${describeRoute(account.internationalAccountStatus, account.internationalPaymentDetails ?? [])}.`,
  ].join(" ");
}

function describeRoute(given: string | null | undefined, options: accounts.PayInDetails[]): string {
  const status = given ?? "NOT_AVAILABLE";
  const state = ROUTE_STATUSES.get(status) ?? `status ${inline(status)}`;
  // Money sent over a route that is not active may not arrive, so its details are not offered.
  if (status !== "ACTIVE" || options.length === 0) return state;
  return `${state} — pay into ${options.map(describeDetails).join("; or ")}`;
}

function describeDetails(details: accounts.PayInDetails): string {
  const labelled = (label: string, value: string | null | undefined): string | undefined =>
    value ? `${label} ${inline(value)}` : undefined;
  const branch = details.bankBranch ? ` (${quote(details.bankBranch)} branch)` : "";
  return [
    details.accountName && quote(details.accountName),
    labelled("account", details.accountNumber),
    labelled("account type", details.accountType),
    labelled("IBAN", details.iban),
    labelled(inline(details.routingCodeType ?? "routing code"), details.routingCode),
    labelled("BIC", details.bicCode),
    labelled("email", details.email),
    details.bankName && `at ${quote(details.bankName)}${branch}`,
    details.bankCountry && inline(details.bankCountry),
  ]
    .filter(Boolean)
    .join(", ");
}
