import { fitPage, type ToolResult, withinBudget } from "@fintech-mcp/mcp-core";
import { MAX_ROWS } from "./batch-record.ts";

/** How much of a batch a result shows. */
export interface Room {
  detailBytes: number;
  nameBytes: number;
  textRows: number;
  dataRows: number;
}

const AMPLE: Room = { detailBytes: 6000, nameBytes: 40, textRows: MAX_ROWS, dataRows: MAX_ROWS };
const TIGHT: Room = { ...AMPLE, detailBytes: 1500, nameBytes: 24 };
/** So that someone who sees only the text always gets on. */
const MIN_TEXT_ROWS = 20;
const BUDGET = { jsonBlock: false };

/**
 * The fullest result that a host will not cut. Details give way first, then the text's rows, and the data's rows last,
 * since programs and the card read those.
 */
export function fitResult<Data>(render: (room: Room) => ToolResult<Data>): ToolResult<Data> {
  for (const room of [AMPLE, TIGHT]) {
    const result = render(room);
    if (withinBudget(result, BUDGET)) return result;
  }
  const hasRoomForData = withinBudget(render({ ...TIGHT, textRows: MIN_TEXT_ROWS }), BUDGET);
  const renderRows = ({ length }: unknown[]): ToolResult<Data> =>
    render({ ...TIGHT, textRows: length, dataRows: hasRoomForData ? MAX_ROWS : length });
  return fitPage(Array.from({ length: MAX_ROWS }), renderRows, BUDGET).result;
}
