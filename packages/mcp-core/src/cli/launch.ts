// The settings are parsed once, so compiling their schema would only delay the start.
import "../app/settings.ts";
// It compiles only the schemas that are built after it: the SDKs' as well as ours.
import "zod/compile";
import type { App } from "../app/define-app.ts";

/**
 * Runs an app as a program, with the commands `serve`, `stdio`, `simulator`, `doctor` and its own.
 *
 * @example
 * await launch(() => import("./app.ts"));
 */
export async function launch(load: () => Promise<{ app: App }>): Promise<void> {
  const [{ app }, { main }] = await Promise.all([load(), import("./main.ts")]);
  await main(app);
}
