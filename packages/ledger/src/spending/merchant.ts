import type { Entry } from "../entry.ts";

export interface Merchant {
  /** In upper case, and the same however a statement writes it. */
  name: string;
  /** What the merchant wrote after its own name and an asterisk, without any code. */
  product?: string;
}

const MAX_LENGTH = 200;
const CARD_PREFIX = /^(?:CARD (?:PAYMENT|PURCHASE)(?: (?:TO|AT))?|POS|DIRECT DEBIT(?: TO)?)[ :]+/;
const REFUND_PREFIX = /^(?:CARD )?(?:REFUND|REVERSAL|CHARGEBACK)(?: (?:FROM|OF))?[ :-]+/;

/** Firms that collect money for others. */
const PROCESSORS =
  "PAYPAL|SUMUP|SQUARE|I?ZETTLE|PADDLE|STRIPE|KLARNA|MOLLIE|ADYEN|CURVE|FASTSPRING|FSPRG|GOCARDLESS|SHOPIFY|TOAST|" +
  "CLOVER|MYPOS|NAYAX|DOJO|PAYU|PAYONE|WORLDPAY|CLEARPAY|AFTERPAY|2CHECKOUT|2CO|GUMROAD|LEMSQZY|XSOLLA|MERCADOPAGO|" +
  "(?:GOOGLE|APPLE|AMAZON) ?PAY";
const PROCESSOR_TAG = new RegExp(`^(?:${PROCESSORS})(?:_|\\.[A-Z]+)?$`);
/** A processor under its registered name, which a shop such as Square Pizza or Toast Cafe does not fit. */
const PROCESSOR_FIRM = new RegExp(
  `^(?:STICHTING )?(${PROCESSORS})(?:$|[ ,]+\\(?(?:EUROPE|BANK|PAYMENTS|TECHNOLOGY|UK|PTE|LTD|LIMITED|INC|AB|SAS|[BN]\\.?V)\\b)`,
);
const VIA_PROCESSOR = new RegExp(` VIA (?:${PROCESSORS})\\b.*`);
/** There are too many processors to list, and most sign with two or three letters. So do these merchants. */
const SHORT_TAG = /^[A-Z]{2,3}_?$/;
const SHORT_BRANDS = new Set("AWS BP BT DHL DPD EA EE GLS HBO HP IBM KFC KLM NYT SAS SKY TFL UPS WIX WSJ".split(" "));
/** The fixed layouts in which a processor's direct debit names the seller. */
const SELLER_FIELDS = [
  /(?:^|[ /])\. ([^,]+)/,
  /\b(?:EINKAUF BEI|PURCHASE (?:AT|FROM)|ACHAT CHEZ|AANKOOP BIJ|ACQUISTO PRESSO|COMPRA EN) ([^,]+)/,
];

/** A store, order or invoice number, a date, or letters and digits jumbled. STUDIO 54, B2B and 7ELEVEN have none. */
const CODE = /^#|\d(?:[./-]?\d){2}|^(?=.{5}).*(?:[A-Z]\d+[A-Z]|\d[A-Z]+\d)|^(?=.{6})[A-Z]+\d+$/;
const CODE_LABEL = /\b(?:REF|INV|INVOICE|ORDER|NR|ID)[.:]? (?=#?\S*\d)/g;
const BILLING_MONTH =
  / (?:JAN(?:UARY)?|FEB(?:RUARY)?|MAR(?:CH)?|APR(?:IL)?|MAY|JUNE?|JULY?|AUG(?:UST)?|SEPT?(?:EMBER)?|OCT(?:OBER)?|NOV(?:EMBER)?|DEC(?:EMBER)?) ?(?:20)?\d\d\b/;
/** Where a code is joined to the name, as in TUNEBOX-4F2A91 and TUNEBOX20260105. */
const JOINT = /(?<=^\p{L}[\p{L}.]{2,})(?:[-/_#:](?=\S*\d\S*\d)|(?=\d{5}))/u;
const DOMAIN = /^WWW\.|\.(?:COM|NET|ORG|IO|CO\.UK|DE|FR|NL|EU)(?:\/.*)?$/g;

/**
 * The merchant behind an entry's text, if it has any. It errs towards keeping merchants apart.
 * @example merchantOf({ counterparty: "SQ *Copper Kettle #0231" }) // { name: "COPPER KETTLE" }
 * @example merchantOf({ counterparty: "CITYCAB *Pass" }) // { name: "CITYCAB", product: "PASS" }
 */
export function merchantOf(entry: Pick<Entry, "counterparty" | "description" | "reverses">): Merchant | undefined {
  const written = tidy(entry.counterparty) || tidy(entry.description);
  if (!written) return undefined;
  const party = (entry.reverses ? written.replace(REFUND_PREFIX, "") : written).replace(CARD_PREFIX, "");
  const processor = party.includes("*") ? undefined : PROCESSOR_FIRM.exec(party)?.[1];
  const descriptor = processor ? (sellerIn(tidy(entry.description)) ?? processor) : party;
  return readDescriptor(descriptor.replace(VIA_PROCESSOR, "")) ?? { name: written };
}

function tidy(text: string | null | undefined): string {
  const visible = (text ?? "").slice(0, MAX_LENGTH).replace(/\p{Cf}/gu, "");
  return visible.normalize("NFKC").toUpperCase().replace(/\s+/g, " ").trim();
}

function sellerIn(description: string): string | undefined {
  const named = SELLER_FIELDS.map((field) => field.exec(description)?.[1]?.trim()).find(Boolean);
  return named ?? (description.includes("*") ? description.replace(CARD_PREFIX, "") : undefined);
}

/** An asterisk follows a processor's tag or the merchant's name. Tags can be stacked, as in CRV*SQ *COPPER KETTLE. */
function readDescriptor(descriptor: string): Merchant | undefined {
  const parts = descriptor.split("*").map((part) => part.trim());
  while (parts[1] !== undefined && isTagBefore(parts[0] as string, parts[1])) parts.shift();
  const [first = "", ...rest] = parts;
  const name = withoutCodes(first, true);
  const product = withoutCodes(rest.join(" "), false);
  return name ? { name, ...(product && { product }) } : undefined;
}

function isTagBefore(tag: string, next: string): boolean {
  if (tag === "" || PROCESSOR_TAG.test(tag)) return true;
  const isName = /\p{L}{4}/u.test(next) || withoutCodes(next, false) !== "";
  return SHORT_TAG.test(tag) && !SHORT_BRANDS.has(tag) && isName;
}

/** A name's first word may look like a code, as in 365 RETAIL. */
function withoutCodes(text: string, keepFirst: boolean): string {
  return text
    .replace(BILLING_MONTH, "")
    .replace(CODE_LABEL, "")
    .replace(JOINT, " #")
    .split(" ")
    .filter((word, index) => (keepFirst && index === 0) || !CODE.test(word))
    .map((word) => word.replace(DOMAIN, ""))
    .join(" ")
    .replace(/[ ,:/-]+$/, "");
}
