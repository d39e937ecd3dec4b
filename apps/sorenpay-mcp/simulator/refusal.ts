import { HTTPException } from "hono/http-exception";

/** An error with a code of its own, where the status alone does not name the cause. */
export function refusal(status: 400 | 401 | 404 | 409 | 422, error: string, detail?: string): HTTPException {
  const body = { error, detail };
  return new HTTPException(status, { res: Response.json(body, { status }), cause: body });
}

export function found<Row extends { id: string }>(rows: Row[], id: string | undefined): Row {
  const row = rows.find((each) => each.id === id);
  if (!row) throw refusal(404, "not_found");
  return row;
}
