export { type BankDetails, fitsSavedAccount } from "./bank-details.ts";
export type { Bill } from "./bills.ts";
export { type FileEntry, readPayable } from "./entries.ts";
export { type LayoutOptions, type Question, ROLES, type Role } from "./layout.ts";
export { type PaymentFile, readPaymentFile, readPaymentTable } from "./payment-file.ts";
