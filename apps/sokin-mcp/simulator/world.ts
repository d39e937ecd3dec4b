import type { SimulatorClock } from "@fintech-mcp/mcp-core/simulator";
import type { Cents } from "./amounts.ts";
import type { Destination, Payee } from "./payee.ts";
import type { Settings } from "./settings.ts";

export const PERMISSIONS = [
  "account_read",
  "instruction_read",
  "instruction_write",
  "beneficiary_read",
  "beneficiary_write",
] as const;

export type Permission = (typeof PERMISSIONS)[number];

export interface User {
  id: string;
  email: string;
  /** By corporate reference. */
  assignments: Map<string, "direct" | "inherited">;
  permissions: Permission[];
  /** An API client, with no Sokin user behind it. */
  isMachine?: boolean;
}

export interface InstructionList {
  /** Oldest first. Rows are only ever appended, so an index is a stable cursor. */
  all: Instruction[];
  open: Set<Instruction>;
}

export interface Corporate {
  reference: string;
  name: string;
  requiresOtp: boolean;
  requiresApproval: boolean;
  accounts: Account[];
  /** By `externalReference`, oldest first. */
  payees: Map<string, Payee>;
  instructions: InstructionList;
}

export interface Account {
  reference: string;
  corporate: Corporate;
  currency: string;
  balance: Cents;
  /** Held for open instructions. */
  reserved: Cents;
  /** Sorted by `effectiveDate`, oldest first. */
  ledger: LedgerRow[];
  instructions: InstructionList;
}

export interface LedgerRow {
  amount: Cents;
  direction: "credit" | "debit";
  type: string;
  effectiveDate: string;
  counterparty: string | null;
  description: string | null;
  transactionReference: string | null;
}

export interface Quote {
  id: string;
  corporate: Corporate;
  sellCurrency: string;
  buyCurrency: string;
  sellAmount: Cents;
  buyAmount: Cents;
  fee: Cents;
  expiresAt: number;
  used: boolean;
}

/** An order that has been priced. */
export interface Terms {
  type: "Payment" | "FX" | "FXPayment";
  account: Account;
  /** As ordered, or the quote's sell amount. */
  amount: Cents;
  totalDebit: Cents;
  received: Cents;
  receivedCurrency: string;
  sokinFee: Cents;
  resellerFee: Cents;
  quote?: Quote;
  payee?: Payee;
  /** Set when the money stays on the platform. */
  destinationAccount?: Account;
  senderReference?: string;
  purpose?: string;
}

export interface Instruction extends Terms {
  reference: string;
  requestReference: string | null;
  status: "ApprovalInitiated" | "PaymentInstructed" | "Processed" | "Failed";
  failureReason: string | null;
  /** Where the money goes, copied from the payee. */
  destination?: Destination;
  decision?: { decision: "Approved" | "Rejected"; decidedBy: string; comment: string | null };
  createdAt: number;
  updatedAt: number;
  version: number;
}

export interface InstructionRequest {
  reference: string;
  type: Terms["type"];
  idempotencyKey: string;
  user: User;
  account: Account;
  body: unknown;
  /** How many POSTs carried this key. */
  posts: number;
  readableAt: number;
  outcome?:
    | { status: "Accepted"; instruction: Instruction; referenceAt: number }
    | { status: "Rejected"; reason: string; category: string };
}

export interface Mail {
  to: string;
  code: string;
}

export interface World {
  clock: SimulatorClock;
  settings: Settings;
  /** By id. */
  users: Map<string, User>;
  /** The id of the API client that a token was issued to, while it lasts. */
  clientOf(token: string): string | undefined;
  corporates: Map<string, Corporate>;
  accounts: Map<string, Account>;
  instructions: Map<string, Instruction>;
  requests: Map<string, InstructionRequest>;
  quotes: Map<string, Quote>;
  /** The instructions made since start-up, without the seeded history. */
  payments: Instruction[];
  /** Work that falls due later, soonest first. */
  agenda: { dueAt: number; run(at: number): void }[];
  /** Oldest first. */
  mail: Mail[];
}
