import { absolute, type Money, toDecimal } from "@fintech-mcp/money";
import type { IdentifiedEntry } from "../entry.ts";
import { dailyBalances, inBlocks, type ProvedStatement } from "./statement.ts";
import { element, field, idField } from "./xml.ts";

const PROLOG =
  '<?xml version="1.0" encoding="UTF-8"?>\n<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02">';
const MAX_ID_LENGTH = 35;

/** An ISO 20022 camt.053.001.02 statement. `AcctSvcrRef` is the entry's id, by which programs skip what they have. */
export function statementCamt(statement: ProvedStatement, now: Date): Buffer<ArrayBuffer> {
  const { account, currency, from, to, entries, balances, warning } = statement;
  const id = JSON.stringify([account, from, to, entries.length, entries[0]?.id, entries.at(-1)?.id]);
  const made = field("CreDtTm", now.toISOString());
  const amount = (money: Money, isCredit: boolean): string =>
    `<Amt Ccy="${currency.replace(/\W/g, "")}">${toDecimal(absolute(money))}</Amt>${field("CdtDbtInd", isCredit ? "CRDT" : "DBIT")}`;
  const balance = (code: string, money: Money, day: string): string =>
    element(
      "Bal",
      element("Tp", element("CdOrPrtry", field("Cd", code))),
      amount(money, money.units >= 0n),
      dated("Dt", day),
    );

  function entryXml(entry: IdentifiedEntry): string {
    const isCredit = entry.direction === "in";
    const details = element(
      "TxDtls",
      element("Refs", field("TxId", entry.reference, MAX_ID_LENGTH)),
      element("RltdPties", element(isCredit ? "Dbtr" : "Cdtr", field("Nm", entry.counterparty, 140))),
      element("RmtInf", field("Ustrd", entry.description, 140)),
    );
    return `${element(
      "Ntry",
      idField("NtryRef", entry.id, MAX_ID_LENGTH),
      amount(entry.amount, isCredit),
      entry.reverses && field("RvslInd", "true"),
      field("Sts", "BOOK"),
      dated("BookgDt", entry.date),
      dated("ValDt", entry.date),
      idField("AcctSvcrRef", entry.id, MAX_ID_LENGTH),
      element("BkTxCd", element("Prtry", field("Cd", entry.type, MAX_ID_LENGTH) || field("Cd", "OTHR"))),
      element("NtryDtls", details),
    )}\n`;
  }

  const head = [
    `${PROLOG}<BkToCstmrStmt>`,
    element("GrpHdr", idField("MsgId", id, MAX_ID_LENGTH), made),
    `<Stmt>${idField("Id", id, MAX_ID_LENGTH)}${made}`,
    element("FrToDt", field("FrDtTm", `${from}T00:00:00Z`), field("ToDtTm", `${to}T23:59:59Z`)),
    element(
      "Acct",
      element("Id", element("Othr", idField("Id", account, 34))),
      field("Ccy", currency),
      servicer(statement),
    ),
    balance("OPBD", balances.opening, from),
    balance("CLBD", balances.closing, to),
    ...dailyBalances(statement).map((each) => balance("ITBD", each.balance, each.day)),
  ];
  const tail = `${field("AddtlStmtInf", warning, 500)}</Stmt></BkToCstmrStmt></Document>\n`;
  const blocks = inBlocks(entries, (block) => block.map(entryXml).join(""));
  return Buffer.concat([Buffer.from(`${head.join("\n")}\n`), ...blocks, Buffer.from(tail)]);
}

function servicer({ provider }: ProvedStatement): string {
  return element(
    "Svcr",
    element("FinInstnId", field("Nm", provider, 140), element("Othr", field("Id", provider, MAX_ID_LENGTH))),
  );
}

function dated(name: string, day: string): string {
  return element(name, field("Dt", day));
}
