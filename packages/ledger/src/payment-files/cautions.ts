import { isCurrencyMark, readDate, wordsOf } from "../tables/index.ts";
import { stopHintedBy, stopNamedBy } from "./statuses.ts";

const MAX_LENGTH = 500;
const CREDIT = /\b(?:credit (?:note|memo)|gutschrift|avoir|nota de (?:credito|abono)|creditnota|creditfactuur)\b/;
const LATER =
  /\b(?:wait|later|not (?:yet|before|until)|tomorrow|next (?:week|run|(?:mon|tues|wednes|thurs|fri)day)|month end|end of (?:the )?month|pay (?:\w+ )?(?:on|after|next|when|once|friday|monday)|warten|spater|erst (?:am|ab|nach)|nachste woche|attendre|plus tard|demain|semaine prochaine|esperar|mas tarde|proxima semana|wachten|volgende week)\b/;
const LESS =
  /\b(?:only pay|pay (?:only|half|\d+)|deduct|part payment|teilzahlung|abziehen|nur \d+|seulement|deduire|solo \d+|descontar|slechts|deelbetaling)\b/;
const BANK =
  /\b(?:(?:new|changed|updated) (?:bank|account)|bank details|sort code|\d\d \d\d \d\d (?:[a-z]+ ){0,2}\d{8}|iban|bankverbindung|nouveau rib|nueva cuenta|nieuwe? rekening(?:nummer)?|[a-z]{2}\d\d ?[a-z\d]{4} ?\d{4} ?\d{4}\w*)\b/;
const CURRENCY_NAMES: [RegExp, string][] = [
  [/^eur(?:os?)?$/, "EUR"],
  [/^(?:gbp|pounds?(?: sterling)?|sterling|british pounds?)$/, "GBP"],
  [/^(?:usd|us dollars?)$/, "USD"],
  [/^dollars?$/, "$"],
];
/** Many rarer codes are words too, such as ALL, TOP and PEN. */
const USUAL_CODE = /\b(?:GBP|EUR|USD|CAD|AUD|NZD|CHF|JPY|SEK|NOK|DKK|PLN|SGD|HKD|AED)\b/g;

/** The code of a currency that the cell spells out, as in `Euros`. */
export function currencySpeltBy(cell: string): string | undefined {
  const words = wordsOf(cell.slice(0, 30));
  return CURRENCY_NAMES.find(([name]) => name.test(words))?.[1];
}

/** The currencies that a title names, as in `EUR payments`, `Amounts in euros` or `Supplier run (€)`. */
export function currenciesInTitle(title: string): string[] {
  const text = title.slice(0, MAX_LENGTH);
  const tagged = /(?:\b(?:[Ii]n|[Ee]n|[Cc]urrency|Währung|Devise|Moneda|Valuta):? |\()([A-Z]{3}\b|\p{Sc})/u.exec(text);
  const spelt = /\b(?:in|en) (\w+)|^(\w+) (?:payments|invoices|bills|suppliers|account)$/.exec(wordsOf(text));
  // In a whole sentence, a code may be about anything.
  const codes = text.split(" ").length <= 5 ? (text.match(USUAL_CODE) ?? []) : [];
  const named = [tagged?.[1], currencySpeltBy(spelt?.[1] ?? spelt?.[2] ?? ""), ...codes];
  return [...new Set(named.flatMap((each) => (each && isCurrencyMark(each) ? each : [])))];
}

/** Whether a title sets the whole run for a later day, as `Payment date: 15/04/2026` does. */
export function setsLaterDay(title: string, today: string): boolean {
  const label =
    /\b(?:pay(?:ment)? (?:run )?date|pay on|to be paid on|for payment(?: on)?|(?:zahlungs|ausführungs|betaal)datum|date de paiement|fecha de pago)[: ]+(.+)/i;
  const words = label.exec(title.slice(0, MAX_LENGTH))?.[1]?.split(" ") ?? [];
  return [1, 3, 4].some((count) => readDate(words.slice(0, count).join(" ")).some((day) => day > today));
}

/** A report's own title may well say `Unpaid and on hold`, so only one that says nothing else counts. */
export const titleSaysNotToPay = (title: string): boolean =>
  stopNamedBy(title.replace(/\b(?:bills|invoices|payments)\b/i, "")) !== undefined ||
  /\b(?:do not|don['’]?t) pay\b|^on hold\b/i.test(title.slice(0, MAX_LENGTH));

/** Whether a note has words for not paying, or for paying later, less or elsewhere. */
export function urgesCaution(note: string): boolean {
  const words = wordsOf(note.slice(0, MAX_LENGTH));
  return stopHintedBy(note) !== undefined || [CREDIT, LATER, LESS, BANK].some((pattern) => pattern.test(words));
}

/** As `urgesCaution`, for a note on one row, where a currency is also a reason to stop. */
export const cautionsRow = (note: string): boolean =>
  urgesCaution(note) || /\b(?:in|en) (?:euros?|dollars|eur|usd)\b/i.test(note.slice(0, MAX_LENGTH));

/** Packages that list credit notes as positive amounts tell them apart by their numbers. */
export const isCreditNoteNumber = (reference: string): boolean =>
  /^(?:CN|CRN|GS|credit note)[-/ #]*\d/i.test(reference);
