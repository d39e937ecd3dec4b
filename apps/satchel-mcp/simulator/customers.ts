import type { Account, Bank, Card, Currency, Customer } from "./bank.ts";

export const CUSTOMER_BY_KEY = new Map<string, keyof Bank["customers"]>([
  ["satchel-demo-owner", "demo"],
  ["satchel-demo-colleague", "demo"],
  ["satchel-demo-limited", "demo"],
  ["satchel-demo-stranger", "other"],
]);

/** The check digits are 00, which no real IBAN has. */
function account(id: number, name: string, currency: Currency, balanceMinor: number): Account {
  return { id, name, iban: `LT00999990000731${id}`, master: id % 1000 === 1, currency, balanceMinor };
}

function card(id: number, name: string, number: string, currency: Currency, status: string): Card {
  return { id, name, number, provider: "Mastercard", currency, status };
}

/** Both customers, with their opening balances and no history. */
export function openCustomers(): { demo: Customer; other: Customer } {
  return {
    demo: {
      accounts: [
        account(1001, "Main account", "EUR", 9_500_000),
        account(1002, "Tax reserve", "EUR", 1_250_000),
        account(1003, "US clients", "USD", 1_800_000),
        account(1004, "東京オフィス", "JPY", 4_500_000),
        account(1005, "Dormant GBP", "GBP", -1250),
      ],
      cards: [
        card(3001, "Everyday", "553012******7781", "EUR", "ACTIVE"),
        // The provider is not trusted to mask.
        card(3002, "Online tools", "5555555555554444", "USD", "ACTIVE"),
        card(3003, "出張用", "553012******0420", "JPY", "INACTIVE"),
        card(3004, "Replacement", "553012******9034", "EUR", "ACTIVATION_PENDING"),
        card(3005, "Old travel card", "553012******1156", "EUR", "BLOCKED"),
      ],
      rows: [],
      transfers: [],
    },
    other: {
      accounts: [account(2001, "Bakery takings", "EUR", 900_000), account(2002, "Oven fund", "EUR", 150_000)],
      cards: [card(4001, "Shop card", "553012******2208", "EUR", "ACTIVE")],
      rows: [],
      transfers: [],
    },
  };
}
