import { launch } from "../../src/cli/launch.ts";
import { app } from "../fixture-app.ts";

await launch(async () => ({ app: { ...app, tools: [...app.tools, app.tools[0]] } }));
