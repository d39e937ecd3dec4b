import "zod/compile";
import { serveMcpLite } from "./mcp-lite-server.ts";
import { getWithPool } from "./pool.ts";

await serveMcpLite(getWithPool);
