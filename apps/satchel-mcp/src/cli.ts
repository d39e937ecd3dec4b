#!/usr/bin/env node
import { launch } from "@fintech-mcp/mcp-core/launch";

await launch(() => import("./app.ts"));
