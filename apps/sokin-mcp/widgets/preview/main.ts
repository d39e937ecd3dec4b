import { mountPreview, type ToolCall } from "@fintech-mcp/cards/preview";

const REPORT = `## Where a payment goes

\`\`\`mermaid
flowchart TD
  A[Prepared in chat] --> B{You approve?}
  B -->|Yes| C[Portal approval]
  B -->|No| D[Cancelled]
  C --> E[Processed]
\`\`\`

| Supplier | Invoices | Spent (GBP) |
|---|--:|--:|
| Packaging | 12 | 18,420.00 |
| Freight | 7 | 9,310.50 |

- [x] Payee's name checked
- [ ] Second approver in the portal
`;

/** An identical payment is refused as a duplicate, so each example gets an invoice number of its own, unlike the sample history's. */
const invoice = (): string => `INV-${10_000 + Math.floor(Math.random() * 90_000)}`;

const INVOICES = {
  "Alder Freight Ltd": "2480.00",
  "Birch Packaging Ltd": "912.40",
  "Cedar Print Ltd": "356.75",
  "Jane Okafor": "1250.00",
};

/** What an assistant would call to show each card, on the sandbox's sample data. */
const examples: Record<string, () => ToolCall> = {
  Payment: () => ({
    name: "create_payment_instruction",
    arguments: {
      corporate_currency_account: "CCA-1001",
      beneficiary_reference: "BEN-3406",
      amount: "1250.00",
      sender_reference: invoice(),
      payment_purpose: "SUPPLIER_PAYMENT",
    },
  }),
  "FX payment": () => ({
    name: "create_fx_payment_instruction",
    arguments: {
      corporate_currency_account: "CCA-1001",
      beneficiary_reference: "BEN-3301",
      sell_currency: "GBP",
      buy_currency: "EUR",
      amount: "4800.00",
      fixed_side: "BUY",
      corporate_reference: "CORP-8842",
      sender_reference: invoice(),
    },
  }),
  "FX quote": () => ({
    name: "get_fx_quote",
    arguments: {
      sell_currency: "GBP",
      buy_currency: "USD",
      amount: "10000.00",
      corporate_reference: "CORP-8842",
      corporate_currency_account: "CCA-1001",
    },
  }),
  Batch: () => ({
    name: "create_payment_batch",
    arguments: {
      corporate_currency_account: "CCA-1001",
      payments: Object.entries(INVOICES).map(([beneficiary, amount]) => ({
        beneficiary,
        amount,
        sender_reference: invoice(),
      })),
    },
  }),
  Upload: () => ({ name: "upload_file", arguments: {} }),
  Visualize: () => ({ name: "visualize", arguments: { title: "Supplier payments", markdown: REPORT } }),
  "Cheetah Dash": () => ({ name: "play_cheetah_dash", arguments: {} }),
};

mountPreview({ provider: "Sokin", examples, simulatorLink: "Approve payments in the simulator's portal" });
