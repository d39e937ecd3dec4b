import { type Call, cents, isIn, type Json, type Period, type Provider, type Task, tally, whole } from "./task.ts";

/** The simulator's regular charges, as a person would name them. */
const SUBSCRIPTIONS = [
  "CLOUDHARBOR",
  "FRUIT CRATE WEEKLY",
  "OLD TOWN LETTINGS",
  "SATCHEL ACCOUNT FEE",
  "SPARKLE OFFICE CLEANING",
  "STREAMLOOM",
];

const inCents = (minor: number, currency: string): number => (currency === "JPY" ? minor * 100 : minor);

/** Satchel has no filter, so this reads from the newest page until one passes the period or has a row that `isEnough`. */
async function listBack(call: Call, period: Period, limit: number, isEnough = (_row: Json) => false): Promise<Json[]> {
  const rows: Json[] = [];
  for (let page = 1; ; page++) {
    const listed = await call("satchel_list_transactions", { page, limit });
    rows.push(...listed.transactions.filter(({ date }: Json) => isIn(period, date)));
    if (!listed.page.hasMore || listed.transactions.at(-1).date < period.from || rows.some(isEnough)) return rows;
  }
}

async function executed({ send }: Provider, period: Period): Promise<Json[]> {
  return (await send("GET", "ledger")).rows.filter(
    ({ date, state }: Json) => state === "EXECUTED" && isIn(period, date),
  );
}

/** `satchel_financial_summary` is a `core` tool, so both toolsets answer alike. */
function bySummary(
  args: object,
  answerOf: (summary: Json) => unknown,
): Record<"plus" | "core", (call: Call) => Promise<unknown>> {
  const ask = async (call: Call): Promise<unknown> =>
    answerOf(whole(await call("satchel_financial_summary", { ...args })));
  return { plus: ask, core: ask };
}

export const satchelTasks: Task[] = [
  {
    asks: "What was this amount, nine months ago?",
    async request(provider, { oldMonth }) {
      const rows = await executed(provider, oldMonth);
      const isAlone = (row: Json): boolean =>
        rows.filter((other) => Math.abs(other.amountMinor) === -row.amountMinor).length === 1;
      const purchases = rows.filter((row) => row.type === "CARD_PAYMENT" && row.currency === "EUR" && isAlone(row));
      const { id, amountMinor } = purchases[purchases.length >> 1];
      const amount = `${-amountMinor}`.replace(/\d\d$/, ".$&");
      const isIt = (row: Json): boolean => row.amountExact === amount && row.state === "EXECUTED";
      return {
        async plus(call) {
          const { transactions } = whole(await call("satchel_search_transactions", { amount, ...oldMonth }));
          return Number(transactions.find(({ kind }: Json) => !kind).id);
        },
        core: async (call) => (await listBack(call, oldMonth, 200, isIt)).find(isIt).id,
        truth: async () => id,
      };
    },
  },
  {
    asks: "Which payments did we make to Sparkle last quarter?",
    request: (provider, { quarter }) => ({
      async plus(call) {
        const { transactions } = whole(
          await call("satchel_search_transactions", { counterparty: "sparkle", ...quarter }),
        );
        return tally(
          transactions.filter(({ kind }: Json) => !kind).map(({ date, amount }: Json) => [date, -cents(amount)]),
        );
      },
      async core(call) {
        // A page of 200 has no room for counterparties.
        const rows = (await listBack(call, quarter, 100)).filter((row) => row.counterparty?.startsWith("Sparkle"));
        return tally(rows.map(({ date, amountExact }) => [date.slice(0, 10), cents(amountExact)]));
      },
      async truth() {
        const rows = (await executed(provider, quarter)).filter(
          ({ partner }) => partner?.name === "Sparkle Office Cleaning",
        );
        return tally(rows.map(({ date, amountMinor }) => [date.slice(0, 10), -amountMinor]));
      },
    }),
  },
  {
    asks: "What came in and went out last month?",
    request: (provider, { month }) => ({
      ...bySummary({ ...month, only: "totals" }, ({ flows }) =>
        tally(
          flows.flatMap((flow: Json) =>
            ["in", "out"].map((side) => [`${flow.currency} ${side}`, cents(flow[`${side}Exact`])]),
          ),
        ),
      ),
      async truth() {
        const rows = (await executed(provider, month)).filter(
          ({ type }) => !/OWN_TRANSFER|EXCHANGE|ADJUSTMENT/.test(type),
        );
        return tally(
          rows.map(({ type, currency, amountMinor }) =>
            amountMinor < 0 || type === "REVERSAL"
              ? [`${currency} out`, -inCents(amountMinor, currency)]
              : [`${currency} in`, inCents(amountMinor, currency)],
          ),
        );
      },
    }),
  },
  {
    asks: "What did Satchel charge us last quarter?",
    request: (provider, { quarter }) => ({
      ...bySummary({ ...quarter, only: "totals" }, ({ fees }) =>
        tally(fees.map(({ currency, total }: Json) => [currency, cents(total)])),
      ),
      truth: async () =>
        tally(
          (await executed(provider, quarter)).map(({ type, currency, amountMinor, feeMinor }) => [
            currency,
            inCents(feeMinor - (type === "FEE" ? amountMinor : 0), currency),
          ]),
        ),
    }),
  },
  {
    asks: "Which subscriptions do we pay?",
    request: (provider, { halfYear }) => ({
      ...bySummary({ ...halfYear, only: "merchants" }, ({ subscriptions }) =>
        tally(subscriptions.map(({ merchant, latestAmountExact }: Json) => [merchant, cents(latestAmountExact)])),
      ),
      async truth() {
        const rows = await executed(provider, halfYear);
        const latest = (name: string): Json =>
          rows.findLast(({ narrative }) => narrative.toUpperCase().startsWith(name));
        return tally(SUBSCRIPTIONS.map((name) => [name, -latest(name).amountMinor]));
      },
    }),
  },
  {
    asks: "Move 500 from the main account to the tax reserve",
    movesMoney: true,
    request: ({ send }) => ({
      async plus(call) {
        const { accounts } = await call("satchel_list_accounts");
        const idOf = (wanted: string): number => accounts.find(({ name }: Json) => name === wanted).id;
        const order = { from_account_id: idOf("Main account"), to_account_id: idOf("Tax reserve"), amount: "500.00" };
        const { confirmationKey } = await call("satchel_move_money", order);
        await call("satchel_move_money", { ...order, confirmation_key: confirmationKey });
        return [["Tax reserve", 50_000]];
      },
      core: "it only reads",
      truth: async () =>
        (await send("GET", "ledger")).transfers.map((row: Json) => [row.partner.name, -row.amountMinor]),
    }),
  },
];
