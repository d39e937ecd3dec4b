import { yesOrNo } from "../payment-files/statuses.ts";
import { headingWords, readDate } from "../tables/index.ts";

/** Only words that strike a line from the books. One that is rejected, a duplicate or written off may still be in their balance. */
const STRUCK = `(?:void(?:ed)?|deleted|cancell?ed|storniert|gel[öo]scht|annul[ée]e?|supprim[ée]e?|anulad[oa]|eliminad[oa]|geannuleerd|verwijderd)`;
const ALONE = `^[*([ ]*${STRUCK}[*)\\]!. ]*$`;
/** As in `VOID: rent` or `Alder (voided)`. `Cancelled: order 12` may describe a refund that was really paid. */
const TAG = "(?:void(?:ed)?|deleted)";
const MARK = new RegExp(`${ALONE}|^${TAG}(?::| [-–—] )|[*([]${TAG}[*)\\]]`, "i");
const STATUS = new RegExp(`^${STRUCK}(?: |$)`, "i");
const FLAG_HEADING = new RegExp(`^(?:is )?${STRUCK}(?: (?:on|at|date))?$`);
const STATUS_HEADING = /(?:status|\bstate|\bstatut|\betat|\bestado)$/;

/** Tells whether the books mark a row as void: in a cell by itself, as a tag, as a status, or under a heading such as `Voided`. */
export function voidMarkReader(headings: string[]): (cells: string[]) => boolean {
  const tests = headings.map(headingWords).map((heading): ((cell: string) => boolean) => {
    if (FLAG_HEADING.test(heading)) return (cell) => yesOrNo(cell) ?? (MARK.test(cell) || readDate(cell).length > 0);
    return STATUS_HEADING.test(heading) ? (cell) => STATUS.test(cell) || MARK.test(cell) : (cell) => MARK.test(cell);
  });
  return (cells) => tests.some((isMark, at) => isMark(cells[at] ?? ""));
}
