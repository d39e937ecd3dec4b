import { parseArgs } from "node:util";

/** Reads `--name N` for each name in `defaults`, and exits with the usage on anything else. */
export function countOptions<Name extends string>(
  defaults: Record<Name, number>,
  args?: string[],
): Record<Name, number> {
  const names = Object.keys(defaults);
  try {
    const { values } = parseArgs({
      args,
      options: Object.fromEntries(names.map((name) => [name, { type: "string" }])),
    });
    const given = Object.entries(values).map(([name, text]) => {
      if (!/^[1-9]\d{0,6}$/.test(String(text))) throw new Error(`--${name} must be from 1 to 9999999`);
      return [name, Number(text)];
    });
    return { ...defaults, ...Object.fromEntries(given) };
  } catch (error) {
    console.error(`${(error as Error).message}\nOptions: ${names.map((name) => `--${name} N`).join(" ")}`);
    process.exit(2);
  }
}
