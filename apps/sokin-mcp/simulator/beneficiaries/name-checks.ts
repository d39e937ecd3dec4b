import { isValidBIC, isValidIBAN } from "ibantools";
import type { Destination, ValidationStatus } from "../payee.ts";
import { UK_RAILS } from "./corridors.ts";

export interface Check {
  validationType: "FORMAT" | "VOP" | "COP" | "DDR";
  status: ValidationStatus;
  details: string;
  actualName?: string;
}

/** What the banks would answer. */
export interface Banks {
  confirmationOfPayee: boolean;
  /** By IBAN or UK account number. `null` is a bank that takes no part. An account not listed matches any name. */
  holders: Map<string, string | null>;
}

export function createBanks(): Banks {
  return {
    confirmationOfPayee: true,
    holders: new Map([
      ["DE66100000000000000101", "Contoso Handels GmbH"],
      ["DE55100000000000000202", null],
      ["10000101", "J Okafor Ltd"],
      ["10000202", null],
    ]),
  };
}

const LEGAL_FORMS = new Set(["ltd", "limited", "plc", "gmbh", "ag", "bv", "sarl", "inc"]);

const wordsOf = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function compareNames(banks: Banks, account: string, name: string): Omit<Check, "validationType"> {
  const holder = banks.holders.get(account);
  if (holder === null) return { status: "check_not_possible", details: "The bank did not take part in the check" };
  const [given, held] = [wordsOf(name), wordsOf(holder ?? name)];
  if (given.join() === held.join()) return { status: "matched", details: "Name matches" };
  return given.some((word) => held.includes(word) && !LEGAL_FORMS.has(word))
    ? { status: "close_match", details: "Name is a close match", actualName: holder }
    : { status: "no_match", details: "Name does not match" };
}

export function checkIban(banks: Banks, iban: string, bic: string, name: string): Check {
  if (!isValidIBAN(iban)) return { validationType: "FORMAT", status: "invalid", details: "Malformed IBAN" };
  if (!isValidBIC(bic)) return { validationType: "FORMAT", status: "invalid", details: "Malformed BIC" };
  return { validationType: "VOP", ...compareNames(banks, iban, name) };
}

export function checkUkAccount(banks: Banks, sortCode: string, accountNumber: string, name: string): Check {
  if (!/^\d{6}$/.test(sortCode.replace(/[ -]/g, "")) || !/^\d{8}$/.test(accountNumber)) {
    return { validationType: "FORMAT", status: "invalid", details: "Malformed sort code or account number" };
  }
  if (!banks.confirmationOfPayee) return { validationType: "COP", status: "not_validated", details: "Not enabled" };
  return { validationType: "COP", ...compareNames(banks, accountNumber, name) };
}

/** Addresses that start with `auto` are enrolled, and the probe is inconclusive for those that start with `unknown`. */
export function autodepositOf(email: string): boolean | undefined {
  return email.startsWith("unknown") ? undefined : email.startsWith("auto");
}

export function checkEmail(email: string): Check {
  const enrolled = autodepositOf(email);
  if (enrolled === undefined) return { validationType: "DDR", status: "check_not_possible", details: "No answer" };
  return enrolled
    ? { validationType: "DDR", status: "matched", details: "Enrolled in auto-deposit" }
    : { validationType: "DDR", status: "not_validated", details: "Not enrolled in auto-deposit" };
}

export function checkDestination(banks: Banks, destination: Destination, name: string): Check {
  const account = String(destination.account_number);
  const { bic = "", routing_code = "" } = (destination.institution ?? {}) as Record<string, string | undefined>;
  if (destination.paymentRail === "e_transfer") return checkEmail(String(destination.email));
  if (UK_RAILS.includes(destination.paymentRail)) return checkUkAccount(banks, routing_code, account, name);
  if (destination.currencyCode === "EUR" && destination.account_number_type === "iban") {
    return checkIban(banks, account, bic, name);
  }
  return { validationType: "FORMAT", status: "not_validated", details: "Not applicable" };
}
