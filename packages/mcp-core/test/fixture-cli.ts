import { launch } from "../src/cli/launch.ts";

await launch(() => import("./fixture-app.ts"));
