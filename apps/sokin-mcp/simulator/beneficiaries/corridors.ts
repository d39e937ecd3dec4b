import { isSEPACountry } from "ibantools";

/** The key of each payment method's destination object in a request body. */
export const DESTINATION_KEYS = {
  bank_account: "bankAccount",
  e_transfer: "eTransfer",
  virtual_account: "virtualAccount",
  sokin_internal: "sokinInternal",
  crypto: "crypto",
} as const;

export type Method = keyof typeof DESTINATION_KEYS;

export const UK_RAILS = ["bacs", "chaps", "faster_payments"];

const NETWORKS = ["base", "ethereum", "polygon", "solana", "tron"];

const RAILS_BY_CORRIDOR: Record<string, string[]> = {
  "GBP/GB": ["chaps", "faster_payments", "swift"],
  "USD/US": ["ach", "fednow", "fedwire", "swift"],
  "CAD/CA": ["eft", "e_transfer"],
  "SGD/SG": ["fast_meps", "swift"],
  "AUD/AU": ["npp", "swift"],
  "AED/AE": ["fts_ipi", "swift"],
  "BRL/BR": ["pix"],
  "JPY/JP": ["swift"],
  "CHF/CH": ["swift"],
};

/** A rail that one corporate is trying out. The dry run knows no corporate, so it refuses what a create accepts. */
const PILOT = { corporate: "CORP-9110", corridor: "GBP/GB", rail: "bacs" };

export function methodOf(rail: string): Method {
  if (rail === "e_transfer") return "e_transfer";
  if (rail === "internal") return "sokin_internal";
  if (rail === "pix") return "virtual_account";
  return NETWORKS.includes(rail) ? "crypto" : "bank_account";
}

/** The rails of one payment method that reach a country in a currency. */
export function railsFor(method: Method, currency: string, country: string, corporate?: string): string[] {
  if (method === "sokin_internal") return ["internal"];
  const corridor = `${currency}/${country}`;
  const pilot = corporate === PILOT.corporate && corridor === PILOT.corridor ? [PILOT.rail] : [];
  const rails = RAILS_BY_CORRIDOR[corridor] ?? worldwideRails(currency, country);
  return [...pilot, ...rails].filter((rail) => methodOf(rail) === method);
}

function worldwideRails(currency: string, country: string): string[] {
  if (currency === "USDC" || currency === "USDT") return NETWORKS;
  if (currency === "EUR" && isSEPACountry(country)) return ["sepa", "swift"];
  return currency === "EUR" || currency === "USD" ? ["swift"] : [];
}
