/** A sum as a plain decimal. The currency is absent when the source account could not be read. */
export interface Amount {
  value: string;
  currency?: string;
}

/** Something that a person should know, and that stops nothing. */
export interface Warning {
  code: string;
  message: string;
}

/** What an app knows of an action. Text in it is a third party's, unescaped, and no account number is whole. */
export interface ReviewFacts {
  /** Whose money it is. Absent where the provider does not say. */
  customer?: string;
  /** The account that pays. */
  source?: string;
  /** Absent for a move between the customer's own accounts. */
  payee?: { id?: string; name?: string };
  /** Where the money may arrive, masked. */
  destinations?: string[];
  /** What was ordered, in the source's currency. */
  amount?: Amount;
  received?: Amount;
  fees?: Amount;
  /** All that leaves the source, fees included. */
  debit?: Amount;
  reference?: string;
  /** The batch in which it was reviewed. */
  batchId?: string;
}

/** An action as it was put to a person. It is plain data, so that showing or judging it needs no app code. */
export interface Review extends ReviewFacts {
  /** The write's name, as in `payment`. */
  kind: string;
  requester: { userId: string; clientId: string; grantId?: string };
  /** One inert line in the app's words. */
  summary: string;
  warnings: Warning[];
}
