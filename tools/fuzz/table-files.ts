import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";

export type File = string | Uint8Array;
/** A whole number from 0 up to, and not including, `bound`. */
export type Below = (bound: number) => number;

const ROWS = [
  ["Supplier", "Invoice no.", "Total", "Paid", "Status", "Pay date", "Description", "IBAN"],
  ["Ash Ltd", "A-1", "1,250.50", "0.50", "Approved", "", "Oak", "GB29NWBK60161331926819"],
  ["Ash Ltd", "A-1", "20.00", "", "", "01/02/2026", "Elm", ""],
  ["Bo Lind", "A-2", "£3,000", "", "On hold", "2099-01-01", "", ""],
  ["Total", "", "4,270.50", "0.50", "", "", "", ""],
];
const TEXTS = [
  ...[",", ";", "\t"].map((separator) =>
    ROWS.map((row) => row.map((cell) => `"${cell}"`).join(separator)).join("\r\n"),
  ),
  `Run\n\`\`\`\n${ROWS.map((row) => `| ${row.join(" | ")} |`).join("\n")}\n\`\`\`\n`,
];
const PIECES = [
  ..."\"',;|\t\n\r\0-.(£€*`[\\<>&9 \u202e\ud800",
  "```",
  "sep=;\n",
  "|---|",
  '="',
  "Total",
  "1e999",
  "__proto__",
  "9".repeat(30),
  ' r="99999999"',
  "</row>",
  "<c>",
  "<!--",
];
const SHEET = "xl/worksheets/sheet1.xml";
const PARTS = unzipSync(await writeXlsxFile(ROWS).toBuffer());

function mutate(text: string, below: Below): string {
  let changed = text;
  for (let edits = 1 + below(4); edits > 0; edits--) {
    const at = below(changed.length + 1);
    const piece = (PIECES[below(PIECES.length)] as string).repeat(below(20) === 0 ? below(20_000) : below(3));
    changed = changed.slice(0, at) + piece + changed.slice(at + below(4));
  }
  return changed;
}

const withPart = (name: string, edit: (xml: string) => string): Uint8Array =>
  zipSync({ ...PARTS, [name]: strToU8(edit(strFromU8(PARTS[name] as Uint8Array))) }, { level: 1 });

/** A good file with a few slips in its text, in one part's XML, or in its packed bytes. */
export function mutatedFile(below: Below): File {
  const kind = below(6);
  if (kind < 4) return mutate(TEXTS[kind] as string, below);
  const names = Object.keys(PARTS);
  if (kind === 4)
    return withPart(below(2) ? SHEET : (names[below(names.length)] as string), (xml) => mutate(xml, below));
  const bytes = zipSync(PARTS);
  for (let edits = 1 + below(3); edits > 0; edits--) bytes[below(bytes.length)] = below(256);
  return bytes;
}

const lines = (count: number, lineOf: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => lineOf(at)).join("\n");
const withRows = (rows: string): Uint8Array => withPart(SHEET, (xml) => xml.replace("</sheetData>", `${rows}$&`));

/** Files at or past each limit, made one at a time. */
export const EXTREME_FILES: Record<string, () => File> = {
  "most rows": () => `Payee,Amount\n${lines(99_999, (at) => `Ash Ltd,${at}.50${`,é${at}`.repeat(9)}`)}`,
  "most separators": () => `Payee,Amount\n${lines(99, () => ",".repeat(99_000))}`,
  "one long cell": () => `Payee,Amount\n"${lines(99, () => "€".repeat(33_000))}",5`,
  "most Markdown": () => `|Payee|Amount|\n${lines(14_000, (at) => `|**Ash**|${at}|${"*a*|".repeat(12)}`)}`,
  "most fences": () => `Payee,Amount\n${"```\n".repeat(99_000)}`,
  "fullest sheet": () =>
    withRows(
      lines(
        99_000,
        (at) =>
          `<row r="${at + 9}">${[..."ABCDEFGHIJKL"].map((letter) => `<c r="${letter}${at + 9}"><v>${at}</v></c>`).join("")}</row>`,
      ),
    ),
  "far corner": () => withRows('<row r="99999"><c r="IP99999"><v>1</v></c></row>'),
  "most empty rows": () => withRows("<row/>".repeat(6_000_000)),
  "most shared strings": () =>
    withPart("xl/sharedStrings.xml", (xml) => xml.replace("</sst>", `${"<si><t>ab</t></si>".repeat(2_100_000)}$&`)),
  "most styles": () =>
    withPart("xl/styles.xml", (xml) =>
      xml.replace("<cellXfs", `<cellStyleXfs>${"<xf/>".repeat(7_000_000)}</cellStyleXfs>$&`),
    ),
  "deepest nesting": () => withRows("<a>".repeat(12_000_000)),
  "most attributes": () => withRows(`<row ${lines(3_000_000, (at) => `a${at}=""`)}/>`),
};
