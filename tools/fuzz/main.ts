import { countOptions } from "../confined/options.ts";
import { APPS } from "../confined/server.ts";
import { fuzz } from "./fuzz.ts";

const options = countOptions({ seed: 1, rounds: 1000 });
for (const app of APPS) {
  const { requests, successes, signIns, findings } = await fuzz(app, options);
  const onlyRefused = [...successes].flatMap(([name, count]) => (count === 0 ? [name] : []));
  console.log(
    `${app}: ${requests} requests, ${successes.size} tools, ${signIns} sign-ins, ${findings.length} findings`,
  );
  if (onlyRefused.length > 0) console.log(`  Called, and refused every time: ${onlyRefused.join(", ")}`);
  for (const finding of findings) console.log(finding);
  if (findings.length > 0) process.exitCode = 1;
}
