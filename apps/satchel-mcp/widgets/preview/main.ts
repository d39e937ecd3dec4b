import { mountPreview } from "@fintech-mcp/cards/preview";

/** An identical transfer is refused as a duplicate, so each example gets an amount of its own. */
const amount = (): string => `${100 + Math.floor(Math.random() * 400)}.00`;

mountPreview({
  provider: "Satchel",
  examples: {
    Transfer: () => ({
      name: "satchel_move_money",
      arguments: { from_account_id: 1001, to_account_id: 1002, amount: amount() },
    }),
  },
});
