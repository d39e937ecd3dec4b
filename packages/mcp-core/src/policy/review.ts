import { formatMoney, readMoney } from "@fintech-mcp/money";

/** A sum as a plain decimal. The currency is absent when the source account could not be read. */
export interface Amount {
  value: string;
  currency?: string;
}

/** `1,250.00 GBP` */
export const sumText = ({ value, currency }: Amount): string =>
  currency ? formatMoney(readMoney(value, currency)) : value;

/** Something that a person should know, and that stops nothing. */
export interface Warning {
  code: string;
  message: string;
}

/** Something that a person must decide before money moves. Its id belongs to one draft and one set of facts. */
export interface Hold extends Warning {
  id: string;
}

/** One more line of a review, as in `Rate: 0.9215`. */
export interface Term {
  label: string;
  value: string;
  /** The value is free text that a user or a third party wrote. */
  isFreeText?: boolean;
}

/** What an app knows of an action. Text in it is a third party's, unescaped, and no account number is whole. */
export interface ReviewFacts {
  /** A heading, as in `New card`. Default: the write's name. */
  title?: string;
  /** What a person must also see, such as a rate or a card's limits. */
  terms?: Term[];
  /** It lets no money out, as a checkout or a lower limit does not, so no limit or approver applies. */
  spendsNothing?: boolean;
  /**
   * It pays nobody, and lets `payee.name` spend `amount` each month, as a card's limit does. A policy judges it as a
   * payment of that sum. It is never shown as one, so `terms` must say whose allowance it is, and how much.
   */
  isAllowance?: boolean;
  /** Whose money it is. Absent where the provider does not say. */
  customer?: string;
  /**
   * Payments within this are compared, and told of each other. Default: `customer`, or else `source`. Give it where
   * `customer` stands for several tenants.
   */
  invoiceScope?: string;
  /** The account that pays. */
  source?: string;
  /** Absent for a move between the customer's own accounts. */
  payee?: {
    id?: string;
    name?: string;
    /** Keyed hashes of its bank accounts. Payees that share one are one party. */
    accounts?: string[];
  };
  /** Where the money may arrive, masked. */
  destinations?: string[];
  /** What was ordered, in the source's currency. */
  amount?: Amount;
  /** With `payee`, this puts the action under the rule that an invoice is paid once. */
  received?: Amount;
  fees?: Amount;
  /** All that leaves the source, fees included. */
  debit?: Amount;
  reference?: string;
  /** When the quote behind it expires, in epoch milliseconds. */
  validUntil?: number;
  /** It only takes a power away, as freezing a card does, so no limit, approver or stop switch keeps it back. */
  protective?: boolean;
  /** The batch in which it was reviewed. */
  batchId?: string;
  /** Its line in that batch. */
  line?: number;
  /** Payments that were made up to this time, in epoch milliseconds, settled an earlier debt. */
  lastTimeUntil?: number;
}

/** An action as it was put to a person. It is plain data, so that showing or judging it needs no app code. */
export interface Review extends ReviewFacts {
  /** The write's name, as in `payment`. */
  kind: string;
  requester: { userId: string; clientId: string; grantId?: string };
  /** One inert line in the app's words. */
  summary: string;
  warnings: Warning[];
  /** As they were last worked out. */
  holds?: Hold[];
  /** Makes the holds' ids unguessable. Never show it. */
  salt?: string;
}
