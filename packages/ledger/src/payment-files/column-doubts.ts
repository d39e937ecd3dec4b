import { readAmount, readDate, wordsOf } from "../tables/index.ts";
import { cautionsRow } from "./cautions.ts";
import type { ReadColumn } from "./layout.ts";
import { isNotABill, isPaidOtherwise, stopNamedBy, yesOrNo } from "./statuses.ts";

/** What the other columns have settled. */
interface Known {
  today: string;
  hasReferences: boolean;
  isNetPayKnown: boolean;
}

/** Headings that are not read, although what stands under them can change a payment. */
const MARKED: [heading: RegExp, doubt: string, answers: string[]][] = [
  [/^(?:when|wann|quand|cuando|wanneer|timing)$/, "It may say when to pay.", ["payment_date", "due_date", "ignore"]],
  [
    /^(?:s h|soll haben\b.*|d c|dr cr|debit credit|sens|af bij|debe haber)$/,
    "It may tell bills from credits. Remove any line that is not a bill, and then ignore the column.",
    ["ignore"],
  ],
  [
    /^(?:che(?:que|ck) (?:no|num|number)|paid (?:by|with|via)|done|processed|erledigt)$/,
    "It may show that the rows with something in it are paid.",
    ["hold_if_yes", "ignore"],
  ],
  [
    /^(?:pay(?:ing)? from|(?:from|source|debit|paying) account|auftraggeberkonto)$/,
    "It may name the account to pay from, and only the account in this call is used. Remove other accounts' rows, and then ignore the column.",
    ["ignore"],
  ],
];

export const isSomeAmount = (cell: string): boolean => /[1-9]/.test(cell) && "marks" in readAmount(cell);

/** Why a column that has no role cannot simply be ignored, if it cannot. */
export function doubtAbout(
  { meaning, content, cells, heading, order }: ReadColumn,
  { today, hasReferences, isNetPayKnown }: Known,
): [doubt: string, answers: string[], cells?: string[]] | undefined {
  const isLoose = !meaning || meaning === "memo";
  const hints = isLoose || meaning === "paid" ? cells.filter(cautionsRow) : cells.filter(stopNamedBy);
  if (hints.length > 0) {
    return [
      "It may say that some rows are not to be paid as they stand. As remarks, rows with such words are left out.",
      ["remarks", "ignore"],
      hints,
    ];
  }
  const later =
    isLoose || meaning === "some_date" ? cells.filter((cell) => readDate(cell, order).some((day) => day > today)) : [];
  if (later.length > 0) return ["It may say when to pay.", ["payment_date", "due_date", "ignore"], later];
  const mayBeReference = isLoose || meaning === "number" || meaning === "party_reference";
  const isFigures = content === "dates" || content === "amounts";
  if (mayBeReference && !isFigures && !hasReferences && cells.some((cell) => /\d\d/.test(cell))) {
    return [
      "No column of references was found, and without them a bill can be paid twice. Is it this one?",
      ["reference", "ignore"],
    ];
  }
  if (meaning === "payee_id" && /account/i.test(heading) && cells.every((cell) => /^\d{8}$/.test(cell)))
    return ["It may hold bank details.", ["account_number", "ignore"]];
  if (meaning === "payroll_part" && !isNetPayKnown && cells.some(isSomeAmount))
    return ["It may hold another amount.", ["ignore", "amount", "already_paid"]];
  if (meaning) return undefined;
  if (cells.some((cell) => isNotABill(cell) || isPaidOtherwise(cell)))
    return ["It may mark credits, or rows that are paid another way.", ["type", "ignore"]];
  const marked = MARKED.find(([pattern]) => pattern.test(wordsOf(heading)));
  if (marked) return [marked[1], marked[2]];
  if (content === "dates")
    return ["It may say when rows were paid, or are to be.", ["ignore", "paid_date", "payment_date"]];
  if (cells.every((cell) => yesOrNo(cell) !== undefined) && cells.some((cell) => cell !== "0")) {
    return ["It may say which rows to pay.", ["ignore", "pay_if_yes", "hold_if_yes"]];
  }
  if (cells.some((cell) => /^\d\d[- ]\d\d[- ]\d\d$/.test(cell)))
    return ["It may hold bank details.", ["bank_code", "ignore"]];
  const words = wordsOf(heading);
  if (
    /bank|iban|acc|konto|compte|cuenta|rekening/.test(words) &&
    cells.some((cell) => /\d{6}/.test(cell.replace(/[ -]/g, "")))
  ) {
    return ["It may hold bank details.", ["account_number", "bank_code", "ignore"]];
  }
  if (/status|stage|statut|estado|approv|action/.test(words))
    return ["It may say which rows to pay.", ["status", "ignore"]];
  const isId = content === "whole_numbers" && /(?:id|no|number|nr|nummer|code|ref)$/.test(words);
  if ((content === "amounts" || content === "whole_numbers") && !isId && cells.some(isSomeAmount)) {
    return ["It may hold another amount.", ["ignore", "amount", "already_paid"]];
  }
  return undefined;
}
