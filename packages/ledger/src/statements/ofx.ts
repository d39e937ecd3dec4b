import { type Money, toDecimal } from "@fintech-mcp/money";
import { type IdentifiedEntry, signedAmount } from "../entry.ts";
import { dailyBalances, inBlocks, type ProvedStatement } from "./statement.ts";
import { element, field, idField } from "./xml.ts";

const PROLOG =
  '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n' +
  '<?OFX OFXHEADER="200" VERSION="220" SECURITY="NONE" OLDFILEUID="NONE" NEWFILEUID="NONE"?>\n';
const SUCCESS = element("STATUS", field("CODE", "0"), field("SEVERITY", "INFO"));

/** Noon, so that a program which converts to local time keeps the day. */
const noon = (day: string): string => `${day.replaceAll("-", "")}120000`;

/** A bank statement in OFX 2.2. `FITID` is the entry's id, by which programs skip what they have imported. */
export function statementOfx(statement: ProvedStatement, now: Date): Buffer<ArrayBuffer> {
  const { account, currency, from, to, entries, balances, warning } = statement;
  const made = field("DTSERVER", now.toISOString().replace(/\D/g, "").slice(0, 14));
  const head = [
    `${PROLOG}<OFX>`,
    element("SIGNONMSGSRSV1", element("SONRS", SUCCESS, made, field("LANGUAGE", "ENG"))),
    `<BANKMSGSRSV1><STMTTRNRS>${field("TRNUID", "0")}${SUCCESS}<STMTRS>${field("CURDEF", currency)}`,
    element(
      "BANKACCTFROM",
      field("BANKID", "000000000"),
      idField("ACCTID", account, 22),
      field("ACCTTYPE", "CHECKING"),
    ),
    `<BANKTRANLIST>${field("DTSTART", noon(from))}${field("DTEND", noon(to))}\n`,
  ];
  // Neighbouring parts may share a day, so a balance is placed by this file's entries, and not by the clock.
  const opening = listedBalance("Opening balance", `Before this file's entries, from ${from}`, balances.opening);
  const running = dailyBalances(statement).map(({ day, balance }) =>
    listedBalance("Running balance", `After this file's entries up to ${day}`, balance, day),
  );
  const tail = [
    "</BANKTRANLIST>",
    element("LEDGERBAL", field("BALAMT", toDecimal(balances.closing)), field("DTASOF", noon(to))),
    element("BALLIST", opening, running.join("")),
    `${field("MKTGINFO", warning, 360)}</STMTRS></STMTTRNRS></BANKMSGSRSV1></OFX>\n`,
  ];
  const blocks = inBlocks(entries, (block) => block.map(transaction).join(""));
  return Buffer.concat([Buffer.from(head.join("\n")), ...blocks, Buffer.from(tail.join("\n"))]);
}

/** `DOLLAR` is the standard's word for an amount in any currency. */
function listedBalance(name: string, description: string, amount: Money, day?: string): string {
  return `${element(
    "BAL",
    field("NAME", name),
    field("DESC", description),
    field("BALTYPE", "DOLLAR"),
    field("VALUE", toDecimal(amount)),
    day && field("DTASOF", noon(day)),
  )}\n`;
}

function transaction(entry: IdentifiedEntry): string {
  const { direction, fee, treatment } = entry;
  const usual = direction === "in" ? "CREDIT" : fee ? "FEE" : "DEBIT";
  return `${element(
    "STMTTRN",
    field("TRNTYPE", treatment === "own_transfer" ? "XFER" : usual),
    field("DTPOSTED", noon(entry.date)),
    field("TRNAMT", toDecimal(signedAmount(entry) as Money)),
    idField("FITID", entry.id, 255),
    field("REFNUM", entry.reference, 32),
    field("NAME", entry.counterparty, 32),
    field("MEMO", entry.description),
  )}\n`;
}
