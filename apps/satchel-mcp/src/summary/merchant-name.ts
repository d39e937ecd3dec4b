const CARD_PREFIX = /^(?:CARD (?:PAYMENT|PURCHASE)(?: (?:TO|AT))?|POS|DIRECT DEBIT(?: TO)?)[ :]+/;
/** A payment processor's tag stands before the merchant. Anything else with an asterisk has the merchant first. */
const PROCESSOR_TAG = /^(?:SQ|PAYPAL|PP|SUMUP|SP|TST|IZ|ZETTLE_?|PADDLE\.NET) ?\* ?/;
/** A store, order or invoice number, or a date. Short numbers stay, because they tell STUDIO 54 from STUDIO 21. */
const NUMBERING = /^#|\d(?:[./-]?\d){2}/;
const DOMAIN = /^WWW\.|\.(?:COM|NET|ORG|IO)$/g;
const MAX_LENGTH = 200;

/**
 * One name for the many ways in which a merchant appears on a statement. It errs towards keeping merchants apart.
 * @example merchantName("SQ *Copper Kettle #0231") // "COPPER KETTLE"
 */
export function merchantName(descriptor: string): string {
  const text = descriptor.slice(0, MAX_LENGTH).normalize("NFKC").toUpperCase().trim();
  const name = text
    .replace(CARD_PREFIX, "")
    .replace(PROCESSOR_TAG, "")
    .replace(/(?<=.)\*.*/s, "");
  const words = name.split(/\s+/).filter((word, index) => word && (index === 0 || !NUMBERING.test(word)));
  return words.map((word) => word.replace(DOMAIN, "")).join(" ") || text;
}
