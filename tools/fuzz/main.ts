import { countOptions } from "../confined/options.ts";
import { APPS } from "../confined/server.ts";
import { fuzz } from "./fuzz.ts";

const options = countOptions({ seed: 1, rounds: 1000 });
for (const app of APPS) {
  const { requests, tools, signIns, findings } = await fuzz(app, options);
  console.log(`${app}: ${requests} requests, ${tools} tools, ${signIns} sign-ins, ${findings.length} findings`);
  for (const finding of findings) console.log(finding);
  if (findings.length > 0) process.exitCode = 1;
}
