export { type GroupBy, PeriodTotals, type Treatment } from "@fintech-mcp/money";
export { DAY_MS, isInPeriod, type Period, utcDay } from "./days.ts";
export { type Figures, periodFigures } from "./figures.ts";
export { type Entry, type Ledger, ledger, type Places, readLedgers } from "./ledger.ts";
export { matchName, type NameIndex, type NameMatch, nameIndex } from "./names.ts";
export { nameKey } from "./read-name.ts";
export { compareReferences, type ReferenceLikeness, referenceKeys } from "./references.ts";
export { compareInvoices, type InvoiceLikeness, type InvoicePayment } from "./same-invoice.ts";
export { StatementCsv } from "./statement-csv.ts";
