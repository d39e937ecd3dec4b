export interface BankDetails {
  /** Account numbers and IBANs. */
  accounts: string[];
  /** Sort codes, routing numbers and the like. */
  bankCodes: string[];
  bics: string[];
}

const MASKED = /^(?:ending(?: in)?|[*•x…. ]{2,})\s*(\d{3,})$/i;
const IBAN = /^[A-Z]{2}\d\d[A-Z\d]{11,}$/;

/** A spreadsheet drops leading zeros. */
const plain = (text: string): string =>
  text
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/^0+(?=.)/, "");

/** A British or Irish IBAN ends in the sort code and the account number. */
function partsOf(account: string): { number: string; bankCode?: string } {
  const [, bankCode, number] = /^(?:GB|IE)\d\d[A-Z]{4}(\d{6})(\d{8})$/.exec(plain(account)) ?? [];
  return bankCode && number ? { number: plain(number), bankCode: plain(bankCode) } : { number: plain(account) };
}

/**
 * Whether the details that a file gives are those of one saved destination. An account that the destination cannot
 * confirm counts as different. A BIC is compared only if one was saved, since it does not say whose the account is.
 */
export function fitsSavedAccount(written: BankDetails, saved: BankDetails): boolean {
  const savedParts = saved.accounts.map(partsOf);
  const savedCodes = [...saved.bankCodes.map(plain), ...savedParts.flatMap(({ bankCode }) => bankCode ?? [])];
  const savedIbans = saved.accounts.map(plain).filter((account) => IBAN.test(account));
  const hasCode = (code: string): boolean =>
    savedCodes.includes(code) || savedIbans.some((iban) => code.length >= 4 && iban.slice(4, 14).includes(code));
  const hasAccount = (account: string): boolean => {
    const ending = MASKED.exec(account)?.[1];
    if (ending) return saved.accounts.some((each) => each.replace(/\W/g, "").endsWith(ending));
    const { number, bankCode } = partsOf(account);
    if (bankCode && !hasCode(bankCode)) return false;
    return savedParts.some((each) => each.number === number);
  };
  const head = (bic: string): string => plain(bic).slice(0, 8);
  return (
    written.accounts.every(hasAccount) &&
    written.bankCodes.map(plain).every(hasCode) &&
    (saved.bics.length === 0 || written.bics.every((bic) => saved.bics.map(head).includes(head(bic))))
  );
}
