const NUMBER = /[-+]?\d*\.?\d+/g;
const QUOTED = /"[^"]*"/g;
const PLOT = /(?:^|;)[ \t]*(bar|line)\b[^[\n]*\[([^\]]*)\]/gm;
const Y_AXIS = /(?:^|;)[ \t]*y-axis\b(?:"[^"]*"|[^\n;"%])*/m;
const RANGE = /[-+\d.]{1,30} *--> *[-+\d.]{1,30}\s*$/;

/**
 * Gives an XY chart with bars a range that includes zero. Mermaid starts at the least value and has no setting for it,
 * so 5 beside 8 would be drawn as nothing beside everything.
 */
export function withZeroBaseline(source: string): string {
  const plots = [...source.replace(QUOTED, "").matchAll(PLOT)];
  if (!plots.some(([, kind]) => kind === "bar")) return source;
  const axis = Y_AXIS.exec(source)?.[0];
  const figures = [RANGE.exec(axis ?? "")?.[0], ...plots.map(([, , points]) => points)];
  const values = figures.join().match(NUMBER)?.map(Number) ?? [];
  const range = `${Math.min(0, ...values)} --> ${Math.max(0, ...values)}`;
  return axis ? source.replace(Y_AXIS, () => `${axis.replace(RANGE, "")} ${range}`) : `${source}\ny-axis ${range}`;
}
