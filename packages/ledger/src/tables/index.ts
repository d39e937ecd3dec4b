export {
  type DecimalMark,
  decimalMarkOf,
  isCurrencyMark,
  namesCurrency,
  readAmount,
  type WrittenAmount,
} from "./amounts.ts";
export { type Column, type Content, columnNamed, columnsOf } from "./columns.ts";
export { type DateOrder, dateOrderOf, readDate } from "./dates.ts";
export type { Line, Quote } from "./grid.ts";
export { type Heading, headingReader, headingWords, wordsOf } from "./headings.ts";
export { TABLE_LIMITS, TableError, type TableErrorCode } from "./limits.ts";
export { isTotalLabel, type Row, readTable, type Table, type TableOptions } from "./table.ts";
