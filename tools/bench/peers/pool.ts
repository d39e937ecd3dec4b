import { Pool } from "undici";
import type { GetJson } from "./catalogue.ts";

let pool: Pool | undefined;

export const getWithPool: GetJson = async (origin, path, headers) => {
  pool ??= new Pool(origin, { connections: 128 });
  const { statusCode, body } = await pool.request({ method: "GET", path, headers });
  if (statusCode !== 200) throw new Error(`The provider answered ${statusCode}`);
  return body.json();
};
