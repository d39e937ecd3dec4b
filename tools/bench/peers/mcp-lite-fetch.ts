import { getWithFetch } from "./catalogue.ts";
import { serveMcpLite } from "./mcp-lite-server.ts";

await serveMcpLite(getWithFetch);
