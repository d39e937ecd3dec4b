import { countOptions } from "../confined/options.ts";
import { isOver } from "./case.ts";
import { CASES } from "./cases.ts";

const args = process.argv.slice(2);
const named = CASES.filter(({ name }) => args.includes(name));
const options = args.filter((arg) => !named.some(({ name }) => name === arg));
const { calls } = countOptions({ calls: 200_000 }, options);

for (const { name, run } of named.length > 0 ? named : CASES) {
  console.log(name);
  for (const figure of await run({ isShort: false, calls })) {
    const value = `${Number(figure.value.toFixed(1))} ${figure.unit}`.trim();
    const limit = figure.max === undefined ? "" : ` (${isOver(figure) ? "OVER" : "at most"} ${figure.max})`;
    console.log(`  ${figure.name}: ${value}${limit}`);
    if (isOver(figure)) process.exitCode = 1;
  }
}
