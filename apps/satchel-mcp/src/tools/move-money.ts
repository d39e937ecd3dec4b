import { defineTool, MOVES_MONEY, table } from "@fintech-mcp/mcp-core";
import { notPreviewed } from "@fintech-mcp/mcp-core/attempts";
import { readMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import { hostCards } from "../host-cards.ts";
import { TRANSFERS } from "../scopes.ts";
import { type Outcome, outcomeFields, outcomeOf } from "../transfers/outcomes.ts";
import { preview } from "../transfers/preview.ts";
import { identityOf } from "../transfers/transfer-draft.ts";
import { transferWrite, voiceOf } from "../transfers/transfer-write.ts";
import { inMode, modeField, moneyData, moneyOutput } from "../wording/results.ts";

const AMOUNT_RULE = "must be a plain decimal in a string, such as '1250.50', with no sign, separator or symbol";

export const moveMoney = defineTool({
  name: "satchel_move_money",
  title: "Move money between own accounts",
  description:
    "Moves money between two of the customer's own accounts in one currency, in two calls. Without confirmation_key " +
    "it only previews. Show the preview to the user, and once they agree call again with its key. Repeating a call " +
    "never moves money twice, and is how to check an unknown outcome.",
  annotations: MOVES_MONEY,
  toolset: "plus",
  scope: TRANSFERS,
  card: { uri: hostCards.uri("review") },
  input: {
    from_account_id: z.int().min(1).describe("The account to take the money from, by its id in satchel_list_accounts"),
    to_account_id: z.int().min(1).describe("The account to put it in"),
    amount: z
      .string({ error: (issue) => (issue.input === undefined ? undefined : AMOUNT_RULE) })
      .regex(/^\d{1,12}(\.\d{1,8})?$/, AMOUNT_RULE)
      .describe('In the accounts\' currency, as a plain decimal such as "1250.50"'),
    confirmation_key: z
      .string()
      .max(64)
      .optional()
      .describe("From the preview, and only after the user has agreed to it"),
    repeat_of: z
      .int()
      .min(1)
      .optional()
      .describe(
        "For a preview, when the user wants an identical transfer once more: the completed one's transaction id",
      ),
  },
  output: outcomeFields.extend({ fromAccountId: z.int(), toAccountId: z.int(), ...moneyOutput.shape, mode: modeField }),
  async run(args, context: SatchelContext) {
    const order = { fromAccountId: args.from_account_id, toAccountId: args.to_account_id, amount: args.amount };
    const step = args.confirmation_key
      ? transferWrite.confirm(context, args.confirmation_key, identityOf(order)).then(outcomeOf)
      : preview(order, args.repeat_of, context);
    const { transfer, ...outcome } = await step.catch((error) => {
      throw notPreviewed(error, context, voiceOf(context));
    });
    const { fromAccountId, toAccountId, amount, currency } = transfer;
    const data = { ...outcome, fromAccountId, toAccountId, ...moneyData(readMoney(amount, currency)) };
    return inMode(context.mode, [outcome.message, balancesTable(outcome)], data);
  },
});

function balancesTable({ from, to }: Pick<Outcome, "from" | "to">): string | false {
  if (!from || !to) return false;
  const rows = [from, to].map(({ id, name, balance, balanceAfter }) => [
    id === from.id ? "From" : "To",
    id,
    { quote: name },
    balance.currency,
    balance.amountExact,
    balanceAfter.amountExact,
  ]);
  return table(["", "Id", "Account", "Currency", "Balance now", "Balance after"], rows);
}
