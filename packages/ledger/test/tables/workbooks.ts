import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";

/** A workbook with a sheet for each entry. */
export function workbook(sheets: Record<string, unknown[][]>): Promise<Buffer> {
  return writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data })) as never).toBuffer();
}

/** The workbook with one part's XML changed. */
export function edited(
  bytes: Uint8Array,
  edit: (xml: string) => string,
  part = "xl/worksheets/sheet1.xml",
): Uint8Array {
  const parts = unzipSync(bytes);
  return zipSync({ ...parts, [part]: strToU8(edit(strFromU8(parts[part] as Uint8Array))) }, { level: 1 });
}
