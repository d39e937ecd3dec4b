/** 15 or 16 digits that stand alone, as a card shows them or run together. */
const CARD_SHAPED = /(?<![\w-])[2-6](?:[ -]?\d){14,15}(?![\w-])/g;
/** A PEM header, the start of any Ed25519 key in base64 PKCS #8, and the field that holds a processor's token. */
const KEY_OR_TOKEN = /PRIVATE KEY-----|MC4CAQAwBQYDK2Vw|reapCardToken/;

export const NO_SECRET = "must not hold a card number, a private key or a processor token";

function passesLuhn(number: string): boolean {
  const digits = [...number.replace(/\D/g, "")].reverse();
  const weighted = digits.map((digit, place) => Number(digit) * (1 + (place % 2)));
  return weighted.reduce((total, each) => total + (each > 9 ? each - 9 : each), 0) % 10 === 0;
}

/** A write's arguments are stored, shown and sent on, so a secret that can be recognised is refused before that. */
export function isFreeOfSecrets(value: unknown): boolean {
  const text = JSON.stringify(value) ?? "";
  return !KEY_OR_TOKEN.test(text) && !text.match(CARD_SHAPED)?.some(passesLuhn);
}
