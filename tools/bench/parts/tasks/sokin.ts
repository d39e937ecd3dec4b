import { type Call, cents, isIn, type Json, type Period, type Provider, type Task, tally, whole } from "./task.ts";

const TRADING = "Northwind Trading";
/** For the right answers only. A script finds its own references. */
const LEDGER = { corporates: ["CORP-8842", "CORP-9110"], tradingGbp: "CCA-1001" };
const COUNTED = /^(deposit|withdrawal|sokin_direct_|manual_adjustment_)/;
const RECALL = "manual_adjustment_fraud_recall";
const BILLS = ["Alder Freight", "Birch Print", "Cedar Tooling", "Elm Freight", "Alder Packaging"].flatMap((name, at) =>
  [1, 2].map((each) => ({
    beneficiary: `${name} Ltd`,
    amount: `${at + 2}${each}7.40`,
    sender_reference: `B-${at}${each}9${at}`,
  })),
);

/** A ledger row with its account. */
type Row = Json;

const signed = ({ amount, direction }: Row): number => cents(amount) * (direction === "credit" ? 1 : -1);
const partyOf = (row: Row): string | null => row.beneficiary ?? row.sourceReference;
const isOut = (row: Row): boolean => row.direction === "debit" && row.type !== RECALL;
const counted = (rows: Row[]): Row[] => rows.filter(({ type }) => COUNTED.test(type));

/** Follows a list's pages, newest first, until one reaches a row that `isEnough`. */
async function pages(read: (token?: string) => Promise<Json>, isEnough = (_row: Json) => false): Promise<Json[]> {
  const rows: Json[] = [];
  for (let token: string | undefined; ; ) {
    const { data, pagination } = await read(token);
    rows.push(...data);
    if (!pagination.hasMore || data.some(isEnough)) return rows;
    token = pagination.nextToken;
  }
}

async function corporatesOf(call: Call, name = ""): Promise<string[]> {
  const { items } = (await call("list_corporates")).data;
  return items.filter((each: Json) => each.corporateName.includes(name)).map((each: Json) => each.corporateReference);
}

async function accountsOf(call: Call, name?: string): Promise<Json[]> {
  const lists = (await corporatesOf(call, name)).map((corporate_reference) =>
    call("list_accounts", { corporate_reference }),
  );
  return (await Promise.all(lists)).flatMap(({ data }) => data);
}

async function tradingGbp(call: Call): Promise<Json> {
  return (await accountsOf(call, TRADING)).find(({ currencyCode }) => currencyCode === "GBP");
}

async function ledgersOf(
  call: Call,
  accounts: Json[],
  { from, to }: Partial<Period>,
  isEnough?: (row: Row) => boolean,
): Promise<Row[]> {
  const ledgers = accounts.map(async ({ corporateCurrencyAccountReference: account, currencyCode: currency }) => {
    const query = { account_reference: account, from_date: from, to_date: to, limit: 100 };
    const rows = await pages((next_token) => call("get_account_ledger", { ...query, next_token }), isEnough);
    return rows.map((row) => ({ ...row, account, currency }));
  });
  return (await Promise.all(ledgers)).flat();
}

async function instructionsOf(call: Call, completed: string, isEnough?: (row: Json) => boolean): Promise<Json[]> {
  const lists = (await corporatesOf(call)).map((corporate_reference) =>
    pages(
      (next_token) => call("list_instructions", { corporate_reference, completed, limit: 100, next_token }),
      isEnough,
    ),
  );
  return (await Promise.all(lists)).flat();
}

async function trueRows({ read, send }: Provider, period: Period): Promise<Row[]> {
  const lists = LEDGER.corporates.map((each) => read(`/corporate-currency-accounts?corporateReference=${each}`));
  const ledgers = (await Promise.all(lists))
    .flatMap(({ data }) => data)
    .map(async ({ corporateCurrencyAccountReference: account, currencyCode: currency }) =>
      (await send("GET", `accounts/${account}/rows`)).map((row: Row) => ({ ...row, account, currency })),
    );
  return (await Promise.all(ledgers)).flat().filter(({ effectiveDate }) => isIn(period, effectiveDate));
}

async function trueGbpRows(provider: Provider, period: Period): Promise<Row[]> {
  return (await trueRows(provider, period)).filter(({ account }) => account === LEDGER.tradingGbp);
}

async function trueInstructions({ read }: Provider): Promise<Json[]> {
  const lists = LEDGER.corporates.map((each) =>
    pages((token) => read(`/instructions?corporateReference=${each}&limit=100${token ? `&nextToken=${token}` : ""}`)),
  );
  return (await Promise.all(lists)).flat();
}

/** What has been sent since the simulator started. */
async function sent({ send }: Provider): Promise<unknown[]> {
  const { requests } = await send("GET", "ledger");
  return requests.map(({ body, posts }: Json) => [body.senderReference, body.amount, posts]).sort();
}

/** Prepares and submits one payment, as a model does once the user has agreed to its review. */
async function payOne(call: Call, account: Json, payee: Json, { amount, sender_reference }: Json): Promise<unknown> {
  const { idempotencyKey, draft } = await call("create_payment_instruction", {
    corporate_currency_account: account.corporateCurrencyAccountReference,
    beneficiary_reference: payee.externalReference,
    amount,
    sender_reference,
  });
  await call("submit_payment_instruction", { idempotency_key: idempotencyKey, ...draft });
  return [draft.sender_reference, draft.amount, 1];
}

export const sokinTasks: Task[] = [
  {
    asks: "What did FX cost us in the last year?",
    request(provider, { year }) {
      const isPaidFx = (row: Json): boolean =>
        row.instructionType.startsWith("FX") && row.displayStatus === "Processed" && isIn(year, row.updatedAt);
      async function costOf(rows: Json[], detailOf: (reference: string) => Promise<Json>): Promise<unknown> {
        const details = await Promise.all(rows.filter(isPaidFx).map((row) => detailOf(row.instructionReference)));
        return tally(
          details.map(({ data }) => [
            data.sourceCurrency,
            cents(data.sokinFxFee) + cents(data.sokinTransactionFee) + cents(data.resellerTransactionFee),
          ]),
        );
      }
      return {
        async plus(call) {
          const { fees } = whole(await call("summarize_period", { ...year, group_by: "account" }));
          return tally(
            fees.map(({ currency, fx = "0", chargedOnFx = "0" }: Json) => [currency, cents(fx) + cents(chargedOnFx)]),
          );
        },
        core: async (call) =>
          costOf(
            await instructionsOf(call, "true", ({ createdAt }) => createdAt < year.from),
            (instruction_reference) => call("get_instruction", { instruction_reference }),
          ),
        truth: async () => costOf(await trueInstructions(provider), (each) => provider.read(`/instructions/${each}`)),
      };
    },
  },
  {
    asks: "What came in and went out of each account last quarter?",
    request(provider, { quarter }) {
      const flowsOf = (rows: Row[]): unknown =>
        tally(
          counted(rows).map((row) =>
            isOut(row) ? [`${row.account} out`, -signed(row)] : [`${row.account} in`, signed(row)],
          ),
        );
      return {
        async plus(call) {
          const { groups } = whole(await call("summarize_period", { ...quarter, group_by: "account" }));
          return tally(
            groups.flatMap((group: Json) => ["in", "out"].map((side) => [`${group.name} ${side}`, cents(group[side])])),
          );
        },
        core: async (call) => flowsOf(await ledgersOf(call, await accountsOf(call), quarter)),
        truth: async () => flowsOf(await trueRows(provider, quarter)),
      };
    },
  },
  {
    asks: "What has “mueller sohne” paid us in the last year?",
    request(provider, { year }) {
      const paidIn = (rows: Row[]): unknown =>
        tally(
          counted(rows)
            .filter((row) => row.sourceReference === "Müller & Söhne KG")
            .map((row) => [row.currency, signed(row)]),
        );
      return {
        async plus(call) {
          const { totals } = whole(
            await call("search_transactions", { counterparty: "mueller sohne", direction: "in", ...year }),
          );
          return tally(totals.map((total: Json) => [total.currency, cents(total.in)]));
        },
        core: async (call) => paidIn(await ledgersOf(call, await accountsOf(call), year)),
        truth: async () => paidIn(await trueRows(provider, year)),
      };
    },
  },
  {
    asks: "Whom did Northwind Trading pay most in pounds last quarter?",
    request(provider, { quarter }) {
      const topOf = (rows: Row[]): unknown =>
        Object.entries(
          tally(
            counted(rows)
              .filter(isOut)
              .map((row) => [partyOf(row) ?? "", -signed(row)]),
          ),
        )
          .sort(([, a], [, b]) => b - a)
          .slice(0, 5);
      return {
        async plus(call) {
          const scope = { corporate_reference: TRADING, account_reference: "GBP", ...quarter };
          const { groups } = whole(
            await call("search_transactions", { ...scope, direction: "out", group_by: "counterparty" }),
          );
          return groups.slice(0, 5).map(({ name = "", out }: Json) => [name, cents(out)]);
        },
        core: async (call) => topOf(await ledgersOf(call, [await tradingGbp(call)], quarter)),
        truth: async () => topOf(await trueGbpRows(provider, quarter)),
      };
    },
  },
  {
    asks: "Did Northwind Trading pay this invoice of last quarter, and how much?",
    async request(provider, { quarter }) {
      const bills = (await trueGbpRows(provider, quarter)).filter(({ description }) => description?.startsWith("INV-"));
      const once = bills.filter(
        (bill) => bills.filter(({ description }) => description === bill.description).length === 1,
      );
      const { description: reference, amount } = once[once.length >> 1];
      const isIt = (row: Row): boolean => row.description === reference;
      return {
        async plus(call) {
          const { payments } = whole(
            await call("search_payments", { corporate_reference: TRADING, reference, ...quarter }),
          );
          return payments.find((each: Json) => each.status === "paid" && each.currency === "GBP").amount;
        },
        core: async (call) => (await ledgersOf(call, [await tradingGbp(call)], quarter, isIt)).find(isIt).amount,
        truth: async () => amount,
      };
    },
  },
  {
    asks: "How much is waiting for approval?",
    request(provider) {
      const waitingIn = (rows: Json[]): unknown =>
        tally(
          rows
            .filter((row) => row.displayStatus === "Approval Initiated")
            .map((row) => [row.currency, cents(row.amount)]),
        );
      return {
        async plus(call) {
          const { byCurrency } = whole((await call("search_payments", { status: "awaiting_approval" })).awaitingTotal);
          return tally(byCurrency.map(({ currency, amount }: Json) => [currency, cents(amount)]));
        },
        core: async (call) => waitingIn(await instructionsOf(call, "false")),
        truth: async () => waitingIn(await trueInstructions(provider)),
      };
    },
  },
  {
    asks: "What was Northwind Trading's pound balance at the end of last quarter?",
    request(provider, { quarter: { to } }) {
      const sumOf = (rows: Row[]): number => rows.reduce((total, row) => total + signed(row), 0);
      return {
        async plus(call) {
          const scope = { corporate_reference: TRADING, account_reference: "GBP" };
          return cents(whole(await call("summarize_period", { ...scope, from: to, to })).balances[0].closing);
        },
        async core(call) {
          const account = await tradingGbp(call);
          const since = await ledgersOf(call, [account], { from: to });
          return cents(account.balance) - sumOf(since.filter(({ effectiveDate }) => effectiveDate > to));
        },
        truth: async () => sumOf(await trueGbpRows(provider, { from: "", to })),
      };
    },
  },
  {
    asks: "Pay Jane Okafor 1,250.50 from Northwind Trading's pounds",
    movesMoney: true,
    request(provider) {
      async function pay(call: Call): Promise<unknown> {
        const account = await tradingGbp(call);
        const search = { corporate_reference: account.corporateReference, search: "Jane Okafor" };
        const [payee] = (await call("list_beneficiaries", search)).data;
        return [await payOne(call, account, payee, { amount: "1250.50", sender_reference: "INV-7781" })];
      }
      return { plus: pay, core: pay, truth: () => sent(provider) };
    },
  },
  {
    asks: "Pay these ten bills from Northwind Trading's pounds",
    movesMoney: true,
    request: (provider) => ({
      async plus(call) {
        const { corporateCurrencyAccountReference: account } = await tradingGbp(call);
        const { batchId, reviewed } = await call("create_payment_batch", {
          corporate_currency_account: account,
          payments: BILLS,
        });
        await call("submit_payment_batch", {
          batch_id: batchId,
          payment_count: reviewed.count,
          total_amount: reviewed.amount,
        });
        return BILLS.map(({ sender_reference, amount }) => [sender_reference, amount, 1]).sort();
      },
      async core(call) {
        const account = await tradingGbp(call);
        const { data } = await call("list_beneficiaries", {
          corporate_reference: account.corporateReference,
          limit: 100,
        });
        const payeeOf = (bill: Json): Json => data.find(({ displayName }: Json) => displayName === bill.beneficiary);
        const paid: unknown[] = [];
        for (const bill of BILLS) paid.push(await payOne(call, account, payeeOf(bill), bill));
        return paid.sort();
      },
      truth: () => sent(provider),
    }),
  },
];
