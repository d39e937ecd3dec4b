import { Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { type Grid, type Line, tidyCell } from "./grid.ts";
import { requireWithin, TableError, type TableLimits } from "./limits.ts";
import { placeOf, type SheetSurvey, surveyWorkbook } from "./workbook-survey.ts";

/** Deflate expands about a thousandfold at most, so one step cannot pass the limit by much. */
const STEP_BYTES = 4096;
const MAX_PARTS = 2000;
const MAX_CELL_LENGTH = 32_767;
/** A spreadsheet keeps and shows this many digits. The rest of a stored number is rounding noise. */
const DIGITS_KEPT = 15;

/** The sheets that a person sees, in their order. */
export async function readWorkbook(bytes: Uint8Array, limits: TableLimits): Promise<Grid[]> {
  try {
    const parts = unpack(bytes, limits);
    const surveys = surveyWorkbook(parts, limits);
    if ([...surveys.values()].every(({ isHidden }) => isHidden)) throw new Error("There is no sheet.");
    // Packed again so that the reader sees only what was measured, whatever the archive's directory claims.
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>]), {
      trim: false,
    });
    const budget = { characters: 0 };
    return sheets.flatMap(({ sheet, data }) => {
      const survey = surveys.get(sheet);
      return survey && !survey.isHidden ? { sheet, lines: linesOf(data, survey, budget, limits) } : [];
    });
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError(
      "unreadable",
      "The file is not an XLSX workbook, or is damaged. Save it again as XLSX or CSV.",
    );
  }
}

/** Counts the bytes as they come out, because the sizes that an archive states can be false. */
function unpack(bytes: Uint8Array, limits: TableLimits): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let [size, count, open] = [0, 0, 0];
  const archive = new Unzip((file) => {
    if (++count > MAX_PARTS) throw new Error("There are too many parts.");
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    open++;
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      requireWithin("unpackedBytes", size, limits);
      chunks.push(chunk);
      if (!isLast) return;
      parts[file.name] = Buffer.concat(chunks.splice(0));
      open--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  if (open > 0) throw new Error("A part is cut short.");
  return parts;
}

function linesOf(data: unknown[][], survey: SheetSurvey, budget: { characters: number }, limits: TableLimits): Line[] {
  return data.flatMap((values, at) => {
    const line = at + 1;
    const cells = values.map((value, column) => {
      const place = placeOf(line, column);
      const text = survey.faults.get(place) ?? textOf(value, survey.formats.get(place));
      // One long shared string can stand in any number of cells.
      budget.characters += text.length;
      requireWithin("unpackedBytes", budget.characters, limits);
      return tidyCell(text.slice(0, MAX_CELL_LENGTH));
    });
    return cells.some(Boolean) ? { line, cells, ...(survey.hiddenRows.has(line) && { isHidden: true }) } : [];
  });
}

function textOf(value: unknown, format: string | undefined): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "#DATE" : value.toISOString().slice(0, 10);
  if (typeof value !== "number") return String(value ?? "");
  if (Math.abs(value) >= 10 ** DIGITS_KEPT) return value.toExponential(5).toUpperCase();
  const shown = String(Number(Number(value.toPrecision(DIGITS_KEPT)).toFixed(10)));
  // A fourth place keeps the number 1.125 from being taken for text that means 1125.
  const digits = shown.replace(/^-?[1-9]\d{0,2}\.\d{3}$/, "$&0");
  if (format?.startsWith("0")) return digits.padStart(format.length, "0");
  return format ? `${digits} ${format}` : digits;
}
