import { z } from "zod";
import { optionalText, timestamp } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";

export const agent = z.object({
  id: z.string(),
  agentName: z.string(),
  status: z.string(),
  protocols: z.array(z.string()),
  keyFingerprint: optionalText,
  createdAt: timestamp,
});

export const agents = pagedList({ route: routes.agents, key: "agents", row: agent });
