export interface LedgerRow {
  id: string;
  source: string;
  direction: string;
  amountCents: number;
  reference: string | null;
  transferGroup: string | null;
  cardId: string | null;
  postedAt: string | null;
  createdAt: string;
  state: string;
  kind: string;
}

/** Any other record. Its fields are the seed's business: the routes only page them. */
export type Listed = { id: string } & Record<string, unknown>;

export interface Authorization {
  id: string;
  cardId: string;
  merchantName: string;
  mcc: string;
  amountCents: number;
  currency: string;
  decision: string;
  reason: string | null;
  createdAt: string;
}

/** Every list is newest first. */
export interface Workspace {
  id: string;
  ledger: LedgerRow[];
  cards: Listed[];
  agents: Listed[];
  sessions: Listed[];
  cardholders: Listed[];
  authorizations: Authorization[];
  intents: Listed[];
  payments: Listed[];
  /** The first reply under each idempotency key. */
  replies: Map<string, { request: string | undefined; at: number; status: number; json: string }>;
  /** The most that may be spent while a reconciliation check is open. */
  clampCents: number | null;
  /** Worked out from `ledger`, and dropped whenever that changes. */
  figures?: Figures | undefined;
}

interface Figures {
  month: string;
  monthSpend: number;
  accounts: Record<string, { available: number; incoming: number; held: number }>;
}

const CONFIRMED_EVERY_MS = 5 * 60_000;

/** The balances, as the ledger implies them. */
export function treasuryOf(
  workspace: Workspace,
  now: number,
): { workspaceId: string; snapshot: object; balances: { source: string; available: { cents: number } }[] } {
  const month = new Date(now).toISOString().slice(0, 7);
  if (workspace.figures?.month !== month) workspace.figures = figuresOf(workspace.ledger, month);
  const { accounts, monthSpend } = workspace.figures;
  const asOf = new Date(now - (now % CONFIRMED_EVERY_MS)).toISOString();
  const balances = Object.entries(accounts).map(([source, { available, incoming, held }]) => {
    const cents = source === "column_fiat" ? Math.min(available, workspace.clampCents ?? available) : available;
    return { source, available: { cents, asOf, ...(cents < available && { clamped: true }) }, incoming, held };
  });
  const [fiatUsdCents = 0, stablecoinUsdCents = 0] = balances.map((balance) => balance.available.cents);
  return {
    workspaceId: workspace.id,
    snapshot: {
      fiatUsdCents,
      stablecoinUsdCents,
      // The REST API adds stablecoins in, although they cannot be spent.
      totalUsdCents: fiatUsdCents + stablecoinUsdCents,
      monthSpendUsdCents: monthSpend,
    },
    balances,
  };
}

export function availableCents(workspace: Workspace, account: string, now: number): number {
  return treasuryOf(workspace, now).balances.find(({ source }) => source === account)?.available.cents ?? 0;
}

/** Cards draw on the USD account. An entry may be added under an account's plain name. */
export function accountOf(source: string): string {
  if (source === "stablecoin") return "reap_stablecoin";
  return source === "fiat" || source.startsWith("card_") ? "column_fiat" : source;
}

function figuresOf(ledger: LedgerRow[], month: string): Figures {
  const empty = { available: 0, incoming: 0, held: 0 };
  const figures: Figures = {
    month,
    monthSpend: 0,
    accounts: { column_fiat: { ...empty }, reap_stablecoin: { ...empty } },
  };
  for (const { source, direction, amountCents, state, createdAt } of ledger) {
    const account = figures.accounts[accountOf(source)];
    if (!account || (state !== "posted" && state !== "pending")) continue;
    if (direction === "credit") account[state === "posted" ? "available" : "incoming"] += amountCents;
    else account.available -= amountCents;
    if (direction === "debit" && state === "pending") account.held += amountCents;
    if (source === "card_settlement" && direction === "debit" && state === "posted" && createdAt.startsWith(month)) {
      figures.monthSpend += amountCents;
    }
  }
  return figures;
}
