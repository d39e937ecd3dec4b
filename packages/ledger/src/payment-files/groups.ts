import type { Row, Table } from "../tables/index.ts";

/**
 * QuickBooks names each supplier once, on a line of its own above that supplier's bills, in a first column that has no
 * heading. This gives such a table a payee column. Any other table comes back as it is.
 */
export function withGroupsAsPayees(table: Table): Table {
  const { header, rows } = table;
  const isTitle = (row: Row, at: number): boolean =>
    row.kind === "text" && Boolean(row.cells[0]) && rows[at + 1]?.kind === "data";
  if (header.cells[0] || !rows.some(isTitle) || rows.some(({ kind, cells }) => kind === "data" && cells[0]))
    return table;

  const grouped: Table = {
    ...table,
    header: { ...header, cells: ["Supplier", ...header.cells.slice(1)] },
    rows: [],
    passedOver: [...table.passedOver],
  };
  let payee = "";
  for (const [at, row] of rows.entries()) {
    if (isTitle(row, at)) {
      payee = row.cells[0] ?? "";
      grouped.passedOver.push({ ...row, why: "group_title" });
      continue;
    }
    if (row.kind !== "data") payee = "";
    grouped.rows.push(payee ? { ...row, cells: [payee, ...row.cells.slice(1)] } : row);
  }
  return grouped;
}
