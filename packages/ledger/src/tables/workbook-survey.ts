/// <reference path="./saxen.d.ts" />
import { Parser } from "saxen";
import { requireWithin, type TableLimits } from "./limits.ts";

/** What a person sees on a sheet that its cells' values do not say. */
export interface SheetSurvey {
  isHidden: boolean;
  hiddenRows: Set<number>;
  /** By `placeOf`: the number formats that show a currency or leading zeros. */
  formats: Map<number, string>;
  /** By `placeOf`: errors such as `#N/A`, and formulas saved with no result. Both would read as blank. */
  faults: Map<number, string>;
}

type Attributes = Record<string, string | undefined>;

export const placeOf = (row: number, column: number): number => row * 1000 + column;

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);
const isOn = (flag: string | undefined): boolean => flag === "1" || flag === "true";

const STEP_BYTES = 65_536;
/** No tag or cell comes near this many steps, and the parser holds all of a tag's attributes at once. */
const MAX_STEPS_IN_ONE_TAG = 8;
const MAX_DEPTH = 64;
/** The reader keeps an object for each of these. A spreadsheet allows about 65,000 styles. */
const KEPT_TAGS = new Set(["xf", "numFmt", "sheet", "Relationship"]);
const MAX_KEPT_TAGS = 200_000;

function walk(
  part: Uint8Array | undefined,
  onOpen: (name: string, attributes: Attributes) => void,
  onClose: (name: string, text: string) => void = () => {},
): void {
  let text = "";
  let [depth, kept, steps] = [0, 0, 0];
  const parser = new Parser();
  parser.on("openTag", (name, read, decode) => {
    steps = 0;
    if (KEPT_TAGS.has(localName(name))) kept++;
    if (++depth > MAX_DEPTH || kept > MAX_KEPT_TAGS) throw new Error("No spreadsheet writes such XML.");
    const attributes: Attributes = {};
    for (const [key, value] of Object.entries(read())) attributes[localName(key)] = decode(value);
    text = "";
    onOpen(localName(name), attributes);
  });
  parser.on("text", (each) => {
    text = each;
  });
  parser.on("closeTag", (name) => {
    depth--;
    onClose(localName(name), text);
  });
  const decoder = new TextDecoder();
  for (let at = 0; part && at < part.length; at += STEP_BYTES) {
    if (++steps > MAX_STEPS_IN_ONE_TAG) throw new Error("A tag is too long.");
    parser.write(decoder.decode(part.subarray(at, at + STEP_BYTES), { stream: true }));
  }
  parser.end();
}

/** By sheet name. It also bounds every sheet, since the reader fills in each empty cell up to the furthest full one. */
export function surveyWorkbook(parts: Record<string, Uint8Array>, limits: TableLimits): Map<string, SheetSurvey> {
  const paths = new Map<string | undefined, string>();
  walk(parts["xl/_rels/workbook.xml.rels"], (name, { Id, Target = "" }) => {
    if (name === "Relationship") paths.set(Id, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`);
  });
  const formats = numberFormats(parts["xl/styles.xml"]);
  const sheets = new Map<string, SheetSurvey>();
  const others = new Set(Object.values(parts));
  const used = { rows: 0, cells: 0, bytes: 0 };
  walk(parts["xl/workbook.xml"], (tag, { name = "", id, state = "visible" }) => {
    if (tag !== "sheet") return;
    const part = parts[paths.get(id) ?? ""];
    if (!part || sheets.has(name)) throw new Error("A sheet is missing or repeated.");
    others.delete(part);
    used.bytes += part.length;
    requireWithin("unpackedBytes", used.bytes, limits);
    sheets.set(name, { ...surveySheet(part, formats, used, limits), isHidden: state !== "visible" });
  });
  // Any other part may be named as the styles or the shared strings.
  for (const part of others) walk(part, () => {});
  return sheets;
}

/** By style number. */
function numberFormats(styles: Uint8Array | undefined): (string | undefined)[] {
  const codes = new Map<string | undefined, string>();
  const formats: (string | undefined)[] = [];
  let isInCellStyles = false;
  walk(
    styles,
    (name, { numFmtId, formatCode = "" }) => {
      if (name === "numFmt" && formatCode.length < 256) codes.set(numFmtId, formatCode);
      if (name === "cellXfs") isInCellStyles = true;
      if (name === "xf" && isInCellStyles) formats.push(codes.get(numFmtId));
    },
    (name) => {
      if (name === "cellXfs") isInCellStyles = false;
    },
  );
  return formats.map((code = "") => {
    if (/^00+$/.test(code)) return code;
    const [, tagged] = /\[\$([^\]-]+)/.exec(code) ?? [];
    return tagged ?? /\p{Sc}|(?<=" ?)[A-Z]{3}(?= ?")/u.exec(code.replace(/\[[^\]]*\]|_./g, ""))?.[0];
  });
}

function surveySheet(
  part: Uint8Array,
  formats: (string | undefined)[],
  used: { rows: number; cells: number },
  limits: TableLimits,
): Omit<SheetSurvey, "isHidden"> {
  const survey = { hiddenRows: new Set<number>(), formats: new Map(), faults: new Map() };
  let [row, lastRow, column, height, width] = [0, 0, 0, 0, 0];
  let cell: Attributes = {};
  let isUncalculated = false;
  walk(
    part,
    (name, attributes) => {
      if (name === "row") {
        row = attributes.r === undefined ? row + 1 : Number(attributes.r);
        if (isOn(attributes.hidden)) survey.hiddenRows.add(row);
      } else if (name === "c") {
        const [, letters = "", digits] = /^([A-Z]{1,3})(\d+)$/.exec(attributes.r ?? "") ?? [];
        if (!digits) throw new Error("A cell has no address.");
        column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
        [row, cell, isUncalculated] = [Number(digits), attributes, false];
      } else if (name === "f") isUncalculated = cell.t !== "str";
      lastRow = Math.max(lastRow, row);
      // A spreadsheet writes rows that have only a style, as far down as its last.
      requireWithin("cells", used.rows + lastRow);
    },
    (name, text) => {
      const place = placeOf(row, column - 1);
      if (name === "c" && isUncalculated) survey.faults.set(place, "#UNCALCULATED");
      if (name !== "is" && (name !== "v" || !text)) return;
      [height, width, isUncalculated] = [lastRow, Math.max(width, column), false];
      requireWithin("rows", height, limits);
      requireWithin("columns", width);
      requireWithin("cells", used.cells + height * width, limits);
      if (cell.t === "e") survey.faults.set(place, text);
      const format = formats[Number(cell.s)];
      if (format) survey.formats.set(place, format);
    },
  );
  used.rows += lastRow;
  used.cells += height * width;
  return survey;
}
