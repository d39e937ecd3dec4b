import { type Bill, fitsSavedAccount, type PaymentFile } from "@fintech-mcp/ledger/payment-files";
import { ArgumentError, inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import { PAYMENT_PURPOSES, readPaymentFields, refuseFraction } from "../../payments/fields.ts";
import { type PaymentFields, subjectOf } from "../../payments/order.ts";
import { paymentOrder } from "../../payments/parties.ts";
import { accountOf, bankCodesOf, maskDestination } from "../../provider/destinations.ts";
import { amountText } from "../../wording/figures.ts";
import type { Row } from "../batch-record.ts";
import { type Note, ranges } from "../notes.ts";
import type { PayeeDirectory } from "./payee-directory.ts";
import type { Payer, PayingAccount } from "./paying-accounts.ts";

/** What one account is to pay. */
export interface Share {
  account: PayingAccount;
  rows: Row[];
  notes: Note[];
  /** The amounts of its refused rows, which the balance must also cover once they are put right. */
  refusedAmounts: string[];
}

const LEFT_OUT: Record<NonNullable<Bill["leftOut"]>["why"], string> = {
  paid: "Left out: the file shows it as paid, or as collected another way.",
  on_hold: "Left out: the file shows it as on hold, or not approved.",
  void: "Left out: the file shows it as void.",
  later: "Left out: it is to be paid on a later date, and payments are not scheduled. Bring it again on that day.",
  hidden: "Left out: the row is hidden or filtered out in the workbook.",
};

const OTHER_LINES: Record<PaymentFile["otherLines"][number]["why"], string> = {
  above_header: "Above the header, so not a payment.",
  header_again: "The header again, so not a payment.",
  outside_table: "Outside the table, so not a payment.",
  group_title: "Read as the payee of the lines under it.",
  total: "A total, so not a payment.",
  text: "It has no amount and names no saved payee, so it is not a payment.",
};

/** Notes are stored with the batch. */
const MAX_NOTES_WITH_DETAIL = 400;

const refusal = (line: number, detail: string): Note => ({ kind: "refusal", line, gist: "Refused.", detail });

/** Every line ends as a payment or in a note, which either refuses it or says why it is not paid. */
export function readRows(
  file: PaymentFile,
  payer: Payer,
  purpose: string | undefined,
): { shares: Share[]; notes: Note[] } {
  const shares = new Map<PayingAccount, Share>();
  const firstLines = new Map<string, number>();
  const notes = file.otherLines.map(({ line, why, text, problem }): Note => {
    const detail = why === "total" || why === "header_again" ? undefined : quote(text, 60);
    return problem ? refusal(line, problem) : { kind: "info", line, gist: OTHER_LINES[why], detail };
  });

  function take(entry: Bill): void {
    const { line, amount } = entry;
    const problems = [...entry.problems];
    /** Goes on past a fault, so that the row's others are found too. */
    function attempt<Value>(read: () => Value): Value | undefined {
      try {
        return read();
      } catch (error) {
        if (!(error instanceof ToolError)) throw error;
        problems.push(error instanceof ArgumentError ? argumentProblem(error, entry) : error.message);
        return undefined;
      }
    }
    const account = attempt(() => payer.accountFor(entry.currencies));
    const payee = attempt(() => readPayee(entry, payer.directory));
    const payment_purpose = entry.purpose ? attempt(() => readPurpose(entry.purpose)) : purpose;
    const payable = amount && account && attempt(() => readSum(amount, account.currency));
    // Stand-ins let the reference be checked even when the rest is at fault.
    const fields = attempt(() =>
      readPaymentFields({
        corporate_currency_account: account?.reference ?? "-",
        beneficiary_reference: payee ?? "-",
        amount: payable || "1",
        sender_reference: entry.reference,
        payment_purpose,
      }),
    );
    const share = account && (shares.get(account) ?? { account, rows: [], notes: [], refusedAmounts: [] });
    if (share) shares.set(share.account, share);
    const bank = share && payee ? compareBank(entry, payee, share.account.currency, payer.directory) : undefined;
    if (bank) (bank.kind === "not_sent" ? notes : share?.notes)?.push(bank);
    if (bank?.kind === "not_sent") return;
    if (fields && problems.length === 0) attempt(() => requireNew(fields, line, firstLines));
    if (problems.length > 0) {
      notes.push(refusal(line, problems.slice(0, 4).join(" ")));
      if (payable && fields) share?.refusedAmounts.push(payable);
    } else if (share && fields && payable) {
      share.rows.push({ line, fields });
      share.notes.push(...remarksOn(entry, share.account));
    }
  }

  for (const entry of file.entries) {
    const { line, moreLines, leftOut } = entry;
    if (leftOut) {
      const detail = `${nameOf(entry)}${leftOut.cell && ` (${quote(leftOut.cell, 40)})`}.`;
      for (const each of [line, ...moreLines])
        notes.push({ kind: "not_sent", line: each, gist: LEFT_OUT[leftOut.why], detail });
    } else if (entry.payees.length > 0 || !entry.isInQuestion) take(entry);
  }
  const kept = notes.map((note, at) =>
    at < MAX_NOTES_WITH_DETAIL || note.kind === "refusal" ? note : { ...note, detail: undefined },
  );
  return {
    shares: [...shares.values()].filter(({ rows, refusedAmounts }) => rows.length + refusedAmounts.length > 0),
    notes: kept,
  };
}

function nameOf({ payees, amount, reference }: Bill): string {
  return [quote(payees.join(" "), 40), amount, reference && quote(reference, 30)].filter(Boolean).join(", ");
}

/** A single payment's refusals name the parameter, and not always its value. */
function argumentProblem({ argument, problem }: ArgumentError, { reference, amount = "" }: Bill): string {
  return `${quote(argument === "sender_reference" ? reference : amount, 40)}: ${problem}`;
}

function readPayee({ payees }: Bill, directory: PayeeDirectory): string {
  if (payees.length === 0) throw new ToolError("The payee is missing. Fill it in, or remove the line.");
  return directory.resolve(payees);
}

function readSum(amount: string, currency: string): string {
  if (amount.startsWith("-")) {
    throw new ToolError(
      `The amount ${amount} is negative, and a batch pays only positive amounts. Take a credit off its bill, and remove the line.`,
    );
  }
  if (/\.\d\d\d*[1-9]/.test(amount)) {
    throw new ToolError(
      `The amount ${amount} has more than two decimal places, and nothing is rounded. Write it like 1250.50.`,
    );
  }
  refuseFraction("amount", amount, currency);
  return amountText(amount, currency).replace(/(\.\d\d)0+$/, "$1");
}

function readPurpose(written: string): string {
  const code = written.toUpperCase().replace(/[\s/-]+/g, "_");
  if (PAYMENT_PURPOSES.some((each) => each === code)) return code;
  throw new ToolError(
    `The purpose ${quote(written, 40)} is not one of Sokin's. Use one such as SUPPLIER_PAYMENT, or none. If the column only describes the bills, give it the meaning ignore in columns.`,
  );
}

function requireNew(fields: PaymentFields, line: number, firstLines: Map<string, number>): void {
  const identity = JSON.stringify(subjectOf(paymentOrder(fields)));
  const first = firstLines.get(identity);
  if (first !== undefined) {
    throw new ToolError(
      `The same payee, amount and reference as line ${first}. Remove one or, if both are owed, give each its own reference.`,
    );
  }
  firstLines.set(identity, line);
}

/** A changed account in a bill is how invoice fraud arrives. */
function compareBank(entry: Bill, payee: string, currency: string, directory: PayeeDirectory): Note | undefined {
  const { bank, line } = entry;
  if (!bank) return undefined;
  const saved = directory.destinationsOf(payee)?.filter(({ currencyCode }) => currencyCode === currency);
  if (!saved) {
    return {
      kind: "not_sent",
      line,
      gist: "Left out: the saved payee's bank details could not be read, to compare with the file's.",
      detail: `${nameOf(entry)}.`,
    };
  }
  const fitting = saved.filter((destination) => {
    const { routingCode, bic } = bankCodesOf(destination);
    const some = (text: string): string[] => (text ? [text] : []);
    return fitsSavedAccount(bank, {
      accounts: some(accountOf(destination)),
      bankCodes: some(routingCode),
      bics: some(bic),
    });
  });
  // A payee with no account in this currency fails the dry run, which says so.
  if (fitting.length === saved.length) return undefined;
  if (fitting.length > 0) {
    return {
      kind: "warning",
      line,
      gist: "The file names one of this payee's several accounts, and a payment cannot choose among them.",
    };
  }
  const ending = bank.accounts[0]?.replace(/\s/g, "").slice(-4);
  const written = [ending && `••••${ending}`, bank.bankCodes[0] ?? bank.bics[0]].filter(Boolean).join(" at ");
  return {
    kind: "not_sent",
    line,
    gist: "Left out: the file's bank details are not the saved payee's, which can be invoice fraud. Ask the payee, on a number that you already have, before changing anything.",
    detail: `${nameOf(entry)}: the file has ${quote(written, 40)}, and ${inline(saved.slice(0, 2).map(maskDestination).join(" or "))} is saved.`,
  };
}

function remarksOn({ line, moreLines, dueOn, sourceCurrency }: Bill, { currency }: PayingAccount): Note[] {
  const notes: Note[] = [];
  if (moreLines.length > 0) {
    notes.push({
      kind: "info",
      line,
      gist: "One payment for a bill of several lines.",
      detail: `They are ${ranges([line, ...moreLines])}.`,
    });
  }
  if (dueOn) notes.push({ kind: "info", line, gist: "Not due yet, and sent on approval all the same." });
  if (sourceCurrency && sourceCurrency.toUpperCase() !== currency) {
    notes.push({
      kind: "warning",
      line,
      gist: `The file would fund it from another currency. It is paid from the ${currency} account, with no conversion.`,
    });
  }
  return notes;
}
