import { defineTool, inline, READS } from "@fintech-mcp/mcp-core";
import { formatMoney, fromMinorUnits } from "@fintech-mcp/money";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { shortenToFit } from "../lists/shorten.ts";
import { cents } from "../provider/fields.ts";
import { roleOf } from "../provider/sources.ts";
import { balance, readTreasury, type Treasury } from "../provider/treasury.ts";

const MINUTE_MS = 60_000;

const snapshot = z.object({
  fiatUsdCents: cents.describe("Spendable now"),
  stablecoinUsdCents: cents.nullable().describe("Unverified and not spendable. Null when not given"),
  totalUsdCents: cents.describe("The same as fiatUsdCents: stablecoins are never added in"),
  monthSpendUsdCents: cents.nullable().describe("Card spend this month. Null when not given"),
});

export const getTreasury = defineTool({
  name: "get_treasury",
  title: "Get treasury balances",
  description:
    'Reads what the workspace can spend now, money incoming and on hold, the stablecoin balance (never spendable) and this month\'s card spend. Use it for "how much do we have?". Amounts in the data are US cents; null means not given, never zero.',
  annotations: READS,
  scope: "read:treasury",
  input: {},
  output: z.object({
    data: z.object({ snapshot, balances: z.array(balance).nullable().describe("Null when not given") }),
    notes: z.array(z.string()),
  }),
  async run(_args, { request }: SorenPayContext) {
    return shortenToFit(await readTreasury(request), (treasury, cuts) => {
      const spendable = treasury.usd.available.cents;
      const { stablecoinUsdCents, monthSpendUsdCents } = treasury.snapshot;
      const figures = { fiatUsdCents: spendable, stablecoinUsdCents, totalUsdCents: spendable, monthSpendUsdCents };
      const notes = [...notesOn(treasury, Date.now()), ...cuts];
      return {
        text: [figuresText(treasury), ...notes].join("\n"),
        data: { data: { snapshot: figures, balances: treasury.balances }, notes },
      };
    });
  },
});

function figuresText({ workspaceId, usd, snapshot }: Treasury): string {
  const dollars = (amount: number | null): string =>
    amount === null ? "not given" : formatMoney(fromMinorUnits(amount, "USD"), { symbol: "$" });
  return [
    `Treasury for ${workspaceId ? inline(workspaceId) : "this workspace"}`,
    `USD available (spendable): ${dollars(usd.available.cents)}${usd.available.clamped ? " (clamped)" : ""}`,
    `USD incoming: ${dollars(usd.incoming)}`,
    `USD held: ${dollars(usd.held)}`,
    `Stablecoin ledger (unverified, not spendable): ${dollars(snapshot.stablecoinUsdCents)}`,
    `Card spend, month to date: ${dollars(snapshot.monthSpendUsdCents)}`,
  ].join("\n  ");
}

function notesOn({ usd, balances }: Treasury, now: number): string[] {
  const { asOf, clamped } = usd.available;
  return [
    clamped && "An open reconciliation check is limiting the spendable figure, so the account may hold more.",
    !clamped &&
      balances?.some((entry) => roleOf(entry) === undefined && entry.available.clamped) &&
      "An open reconciliation check is limiting one of the balances, which may be the spendable figure.",
    (usd.incoming === null || usd.held === null) && "A figure that is not given is unknown, not zero.",
    usd.held === null && "SorenPay did not say whether card holds are already taken off the spendable figure.",
    asOf
      ? `The spendable figure was last confirmed at ${asOf}, ${age(now - Date.parse(asOf))} ago.`
      : "SorenPay did not say when the spendable figure was last confirmed.",
    "totalUsdCents is the spendable figure alone: it leaves out incoming, held and stablecoin money.",
    "The month is assumed to be the calendar month in UTC; SorenPay does not name its time zone.",
  ].filter((note) => typeof note === "string");
}

function age(elapsedMs: number): string {
  const minutes = Math.floor(elapsedMs / MINUTE_MS);
  if (minutes < 2) return "under 2 minutes";
  if (minutes < 120) return `${minutes} minutes`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / (24 * 60))} days`;
}
