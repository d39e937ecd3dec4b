export { TableError } from "../tables/index.ts";
export { type BookLine, type BooksFile, type BooksFileOptions, readBooksFile } from "./books-file.ts";
export { type Finding, type ReconcileOptions, type Reconciliation, reconcile, type Status } from "./reconcile.ts";
export { findingsCsv, noteOn, type ReferenceOf } from "./report.ts";
