import { type Call, cents, isIn, type Json, type Period, type Provider, type Task, tally, whole } from "./task.ts";

const OPEN = ["pending", "awaiting_payment", "confirming", "underpaid"];

const spent = ({ direction, amountCents }: Json): number => (direction === "debit" ? amountCents : -amountCents);
const posted = (rows: Json[]): Json[] => rows.filter(({ state }) => state === "posted");
const sumOf = (rows: Json[]): number => rows.reduce((total, row) => total + spent(row), 0);

async function listAll(call: Call, name: string, filters: object = {}): Promise<Json[]> {
  const rows: Json[] = [];
  let cursor: string | undefined;
  do {
    const { data, paging } = await call(name, { ...filters, limit: 200, cursor });
    rows.push(...data);
    cursor = paging.nextCursor;
  } while (cursor);
  return rows;
}

async function readAll({ read }: Provider, path: string, key: string): Promise<Json[]> {
  const rows: Json[] = [];
  let query = "";
  do {
    const page = await read(`${path}?limit=200${query}`);
    rows.push(...page[key]);
    query = page.nextCursor && `&cursor=${encodeURIComponent(page.nextCursor)}`;
  } while (query);
  return rows;
}

async function trueRows({ send }: Provider, period: Period): Promise<Json[]> {
  return (await send("GET", "ledger")).filter(({ createdAt }: Json) => isIn(period, createdAt));
}

export const sorenPayTasks: Task[] = [
  {
    asks: "What did each agent spend last quarter?",
    request(provider, { quarter }) {
      function byAgent([rows, cards]: [Json[], Json[]]): unknown {
        const agents = new Map(
          cards.filter((card) => card.holderKind === "agent").map((card) => [card.id, card.holderLabel]),
        );
        return tally(
          posted(rows)
            .filter((row) => agents.has(row.cardId))
            .map((row) => [agents.get(row.cardId), spent(row)]),
        );
      }
      return {
        async plus(call) {
          const { groups } = whole((await call("summarize_activity", { ...quarter, group_by: "agent" })).data);
          return tally(groups.filter(({ name }: Json) => name).map(({ name, out }: Json) => [name, cents(out)]));
        },
        core: (call) =>
          Promise.all([listAll(call, "get_recent_activity", quarter), listAll(call, "list_cards")]).then(byAgent),
        truth: () => Promise.all([trueRows(provider, quarter), readAll(provider, "/api/cards", "cards")]).then(byAgent),
      };
    },
  },
  {
    asks: "What is still unpaid on our checkouts?",
    request(provider) {
      const ask = async (call: Call): Promise<number> =>
        whole((await call("list_checkout_sessions", { status: "open", limit: 1 })).openTotal).unreceivedUsdCents;
      const isOpen = ({ status, expiresAt, receivedUsdCents }: Json): boolean =>
        OPEN.includes(status) && (receivedUsdCents !== null || Date.parse(expiresAt) > Date.now());
      return {
        plus: ask,
        core: ask,
        truth: async () =>
          (await readAll(provider, "/api/v1/checkout/sessions", "sessions"))
            .filter(isOpen)
            .reduce(
              (total, { amountUsdCents, receivedUsdCents }) => total + amountUsdCents - (receivedUsdCents ?? 0),
              0,
            ),
      };
    },
  },
  {
    asks: "What did we spend with “cafe zuerich” in the last six months?",
    request(provider, { halfYear }) {
      const atCafe = (rows: Json[]): number =>
        sumOf(posted(rows).filter(({ reference }) => reference === "Café Zürich"));
      return {
        async plus(call) {
          const { data } = await call("search_transactions", {
            counterparty: "cafe zuerich",
            direction: "out",
            ...halfYear,
          });
          return cents(whole(data).totals[0].out);
        },
        core: async (call) => atCafe(await listAll(call, "get_recent_activity", halfYear)),
        truth: async () => atCafe(await trueRows(provider, halfYear)),
      };
    },
  },
  {
    asks: "What did we pay in fees last month?",
    request(provider, { month }) {
      const feesIn = (rows: Json[]): number => sumOf(posted(rows).filter(({ kind }) => kind === "fee"));
      return {
        plus: async (call) => cents(whole((await call("summarize_activity", month)).data).fees[0]?.total ?? "0"),
        core: async (call) => feesIn(await listAll(call, "get_recent_activity", month)),
        truth: async () => feesIn(await trueRows(provider, month)),
      };
    },
  },
  {
    asks: "Pay this French invoice of 480 dollars",
    movesMoney: true,
    request: ({ send }) => ({
      async plus(call) {
        const order = {
          sourceAsset: "USDC",
          sourceChain: "polygon",
          amountUsdCents: 48_000,
          destinationCurrency: "EUR",
          destinationCountry: "FR",
          beneficiary: { name: "Atelier Roux SARL", iban: "FR1420041010050500013M02606", countryCode: "FR" },
          description: "F-2290",
        };
        const { confirmationKey } = await call("originate_intl_payment", order);
        await call("originate_intl_payment", { ...order, confirmation_key: confirmationKey });
        return [[order.description, order.amountUsdCents]];
      },
      core: "it only reads",
      truth: async () => (await send("GET", "payments")).map((each: Json) => [each.description, each.amountUsdCents]),
    }),
  },
];
